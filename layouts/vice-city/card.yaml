# The frame that the three poker decks share. Each gives `tint`, `emblem`, `index` and two badges.
fields:
  name: text
  icon: icon
  art: image
  scene: image
  text: text
  flavor: text
  label: {type: text, default: "{{ icon }}\_{{ name }}"} # how other cards and the rulebook name it
  own_count: code # what the rulebook's table adds for a card whose count differs from its deck's
back: deck-back
scale_from: 63x88
background: border
parts:
  badge:
    height: 10.6
    radius: 1.4
    clip: true
    fill: chip
    stroke: "{{ tint }}"
    stroke_width: 0.3
    bottom: 4.7
    with: {band: "{{ tint | lighten(0.8) if ink != 'color' else tint }}"}
    column:
      - {text: "{{ caption }}", style: tag, size: 7, height: 3.4, padding: [0, 0.6], fill: "{{ band }}", color: "{{ band | readable }}"}
      - {text: "{{ value }}", style: small, size: "{{ points }}", min_size: 8, bold: true, line_height: 1.08, align: center, padding: [0, 0.6], height: 1fr}
  wide_badge: {part: badge, left: 4.7, width: 35.4}
  narrow_badge: {part: badge, right: 4.7, width: 17}
  card:
    with: {band: "{{ tint | lighten(0.8) if ink != 'color' else tint }}"}
    left: 3
    top: 3
    right: 3
    bottom: 3
    stack:
      - radius: 2.5
        clip: true
        fill: paper
        stack:
          - {image: "{{ scene }}", fit: cover, valign: top, top: 0, height: 52.4}
          - {image: "{{ art }}", top: 12.4, height: 40}
          - {icon: "{{ icon }}", when: "{{ not art }}", x: 55%, y: 33, width: 28, height: 28}
          - {fill: "{{ tint }}", top: 52, height: 0.8}
      - {radius: 2.5, stroke: "{{ tint }}", stroke_width: 0.5}
      - {text: "{{ name }}", style: title, left: 15.5, right: 2, top: 1.4, height: 9}
      # On a plate of its own, since the sun may be behind it.
      - left: 15.3
        top: 10
        width: auto
        max_width: 39
        height: 4.4
        radius: 2.2
        fill: border
        padding: [0.4, 1.8, 0.4, 1.2]
        gap: 0.8
        row:
          - {icon: "{{ emblem }}", width: 3.4}
          - {text: "{{ set.title }}", style: tag, size: 7, color: bright}
      - left: 1.6
        top: 0
        width: 12
        height: "{{ 16.6 + 5 * (index | length) }}"
        points: [[0, 0], [1, 0], [1, 0.88], [0.5, 1], [0, 0.88]]
        fill: "{{ band }}"
        stroke: "{{ tint if ink != 'color' else 'paper' }}"
        stroke_width: 0.35
        padding: [1.2, 0.5, 0, 0.5]
        column:
          - {icon: "{{ icon }}", shape: ellipse, fill: white, stroke: night, width: 10, height: 10, padding: 1.4, margin: [0, 0, 1, 0]}
          - {repeat: "{{ index }}", text: "{{ item }}", style: figure, size: 12, color: "{{ band | readable }}", height: 5.2}
      - left: 2
        right: 2
        top: 53.6
        bottom: 13
        column:
          - {text: "{{ text }}", style: rules, height: 1fr}
          - {text: "{{ flavor }}", style: flavor, height: 3.3}
      - {part: player_mark, x: 52, bottom: 31.4}
