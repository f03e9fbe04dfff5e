# A tile, loose or as a board's cell.
fields:
  name: text
  text: text
  icon: icon
  image: image
  color: color
  focus: {type: code, list: true}
  zoom: code
  fit: [auto, cover, contain, stretch]
scale_from: 40
back: tile
let:
  rim: "{{ 0.6 if cell else 1.6 }}"
  title: "{{ name or (set.title if side == 'back' and not icon and not image) }}"
  tint: "{{ color or 'accent' }}"
  low: "{{ ink == 'low' }}"
  deep: "{{ tint | darken(0.6) }}"
  ground: "{{ 'white' if low else tint | lighten(0.72) }}"
background: "{{ 'white' if low else tint }}"
draw:
  - shape: outline
    margin: "{{ rim }}"
    fill: "{{ ground }}"
    stroke: "{{ tint if low }}"
    stroke_width: 0.5
  - {image: "{{ image }}", fit: "{{ fit or 'cover' }}", focus: "{{ focus }}", zoom: "{{ zoom }}", shape: outline, margin: "{{ rim }}", clip: true}
  - margin: "{{ 4 if face.shape in ('rect', 'rounded') else [6.5, 7] }}"
    gap: 0.8
    justify: "{{ 'end' if image else 'center' }}"
    column:
      - {icon: "{{ icon }}", color: "{{ deep }}", height: 1fr, min_height: 3, max_height: 19}
      - {text: "{{ title }}", style: title, size: 10, min_size: 4, align: center, color: "{{ deep }}", outline: "{{ ground if image }}"}
      - {text: "{{ text }}", size: 7.5, min_size: 4, line_height: 1.2, align: center, outline: "{{ ground if image }}"}
  - part: player_mark
