# A tuck box, drawn once for each panel. Sides and ends may be as shallow as 8 mm.
fields:
  name: text
  text: text
  icon: icon
  image: image
  color: color
  focus: {type: code, list: true}
  zoom: code
  fit: [auto, cover, contain, stretch]
background: "{{ 'paper' if ink == 'low' else color or 'accent' }}"
let:
  tint: "{{ color or 'accent' }}"
  low: "{{ ink == 'low' }}"
  deep: "{{ tint | darken(0.55) }}"
  rule: "{{ tint if low else tint | readable }}"
  letters: "{{ deep if low else tint | readable }}"
  title: "{{ name or game.title }}"
  wall: "{{ panel in ['front', 'back'] }}"
draw:
  - when: "{{ wall and not low }}"
    direction: fixed
    in: bleed
    clip: true
    stack:
      - repeat: "{{ range(-16, 17) }}"
        with: {line: "{{ tint | mix(tint | readable, 0.18) }}"}
        stack:
          - {width: 0.35, height: 400, x: "{{ face.width / 2 + 3.175 + item * 9 }}", rotate: 35, fill: "{{ line }}"}
          - {width: 0.35, height: 400, x: "{{ face.width / 2 + 3.175 + item * 9 }}", rotate: -35, fill: "{{ line }}"}
  - {when: "{{ panel == 'front' }}", in: bleed, image: "{{ image }}", fit: "{{ fit or 'cover' }}", focus: "{{ focus }}", zoom: "{{ zoom }}"}
  - {when: "{{ wall }}", margin: 4, radius: 1.5, stroke: "{{ rule }}", stroke_width: 0.4}
  - when: "{{ wall }}"
    left: 11%
    right: 11%
    bottom: "{{ 8 if image and panel == 'front' }}"
    height: auto
    max_height: 84%
    padding: [4, 2.5]
    gap: 2
    radius: 3
    fill: paper
    stroke: "{{ deep }}"
    stroke_width: 0.6
    column:
      - when: "{{ panel == 'front' and not image }}"
        icon: "{{ icon }}"
        color: "{{ deep }}"
        height: "{{ face.height / 4 }}"
      - text: "{{ title }}"
        style: title
        size: "{{ face.width * (0.3 if panel == 'front' else 0.21) }}"
        color: "{{ deep }}"
        align: center
        hyphenate: false
      - {when: "{{ panel == 'back' }}", text: "{{ text }}", align: center}
      - {when: "{{ panel == 'back' }}", text: "👥 {{ players }}", align: center, bold: true}
  - when: "{{ not wall }}"
    margin: [1.2, 4]
    text: "{{ title }}"
    style: title
    size: 18
    color: "{{ letters }}"
    align: center
    valign: center
    hyphenate: false
