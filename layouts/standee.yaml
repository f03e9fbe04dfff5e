# A strip that folds into a pawn: foot, figure, figure, foot.
fields:
  name: text
  text: text
  icon: icon
  image: image
  color: color
  focus: {type: code, list: true}
  zoom: code
  fit: [auto, cover, contain, stretch]
scale_from: 20x90
folds_into: pawn
let:
  tint: "{{ color or seat.color or 'accent' }}"
  low: "{{ ink == 'low' }}"
  deep: "{{ tint | darken(0.55) }}"
background: "{{ 'white' if low else tint }}"
parts:
  figure:
    height: 35%
    padding: 1.6
    stack:
      - radius: 2
        clip: true
        fill: paper
        stroke: "{{ tint if low }}"
        stroke_width: 0.6
        stack:
          - {image: "{{ image }}", fit: "{{ fit or 'cover' }}", focus: "{{ focus }}", zoom: "{{ zoom }}"}
          - padding: 1.4
            gap: 1
            justify: end
            column:
              - {icon: "{{ icon or (seat.icon if not image) }}", color: "{{ deep }}", height: 1fr}
              - {text: "{{ text }}", size: 7, min_size: 4, align: center, outline: paper}
              - {text: "{{ name }}", style: title, size: 8, min_size: 4, align: center, color: "{{ deep }}", outline: paper}
draw:
  - {part: figure, top: 15%, rotate: 180, direction: fixed}
  - {part: figure, top: 50%}
  - repeat: [15%, 50%, 85%]
    shape: line
    y: "{{ item }}"
    height: 1
    stroke: "{{ deep if low else tint | readable }}"
    dash: [1.2, 0.8]
  - part: player_mark
