fields:
  name: text
  color: color
  art: image
  icon: icon
scale_from: 63x88
background: border
let:
  band: "{{ color | lighten(0.8) if ink != 'color' else color }}"
draw:
  # The frame stands well in from the cut, where a shift between the sides shows least.
  - {image: "{{ art }}", fit: cover, margin: 4, radius: 2.5, clip: true}
  - {margin: 4, radius: 2.5, stroke: "{{ color }}", stroke_width: 0.5}
  - {part: sign, size: 28, outline_width: 0.4, left: 6, right: 6, top: 8, height: 13}
  - {text: "{{ words.subtitle }}", style: title, size: 10, min_size: 8, tracking: 0.15, align: center, color: accent, left: 6, right: 6, top: 21, height: 5}
  - {icon: "{{ icon }}", x: 31.5, y: 46, width: "{{ 18 if ink != 'color' else 24 }}", aspect: 1}
  - text: "{{ name }}"
    style: title
    size: 16
    align: center
    color: "{{ band | readable }}"
    points: [[0.07, 0], [1, 0], [0.93, 1], [0, 1]]
    fill: "{{ band }}"
    stroke: night
    stroke_width: 0.4
    padding: [0, 3]
    y: 72
    x: 31.5
    width: 42
    height: 10
