# A token of any shape: a ring of its colour around its icon, text and name.
fields:
  name: text
  text: text
  icon: icon
  image: image
  color: color
  focus: {type: code, list: true}
  zoom: code
  fit: [auto, cover, contain, stretch]
scale_from: 20
back: token
let:
  tint: "{{ color or seat.color or 'accent' }}"
  low: "{{ ink == 'low' }}"
  deep: "{{ tint | darken(0.55) }}"
  sign: "{{ icon or (seat.icon if not text and not image) }}"
background: "{{ 'white' if low else tint }}"
parts:
  words:
    style: title
    min_size: 3
    margin: "{{ [0, 1.2] if (sign or text and name) and face.shape not in ('rect', 'rounded') }}"
    align: center
    color: "{{ deep }}"
    outline: "{{ 'paper' if image }}"
draw:
  - shape: outline
    margin: 1.6
    fill: paper
    stroke: "{{ tint if low }}"
    stroke_width: 0.6
  - {image: "{{ image }}", fit: "{{ fit or 'cover' }}", focus: "{{ focus }}", zoom: "{{ zoom }}", shape: outline, margin: 1.6, clip: true}
  - margin: "{{ 2.4 if face.shape in ('rect', 'rounded') else [3.5, 3.4] }}"
    justify: center
    column:
      - {icon: "{{ sign }}", color: "{{ deep }}", height: 1fr, min_height: 2, margin: 0.5}
      - {part: words, text: "{{ text }}", size: "{{ 16 if not sign and text | length < 3 else 7 }}"}
      - {part: words, text: "{{ name }}", size: "{{ 6.5 if sign or text else 8 }}"}
  - part: player_mark
