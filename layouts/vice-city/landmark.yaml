fields:
  name: text
  icon: icon
  color: color
  text: text
  art: image
  offshore: flag # no skyline behind it
scale_from: 40
let:
  band: "{{ color | lighten(0.75) if ink != 'color' else color }}"
draw:
  - {part: streets, when: "{{ cell }}"}
  - {margin: 0.8, radius: 4, fill: white, when: "{{ ink == 'color' }}"}
  - margin: 1.6
    radius: 3.2
    clip: true
    fill: paper
    column:
      - height: 20.4
        stack:
          - {fill: {linear: ["{{ color }}", "{{ color | lighten(0.55) }}"], angle: 180}, when: "{{ ink == 'color' }}"}
          - {image: art/terrain/backdrop.svg, color: "{{ color | darken(0.25) }}", fit: cover, when: "{{ ink == 'color' and not offshore }}"}
          - {image: "{{ art }}", fit: cover, valign: top}
      - {text: "{{ name }}", style: title, size: 14.5, min_size: 9, align: center, color: "{{ band | readable }}", fill: "{{ band }}", padding: [0, 1.5], height: 6.4}
      - {text: "{{ text }}", style: small, size: 9.5, min_size: 7, line_height: 1.15, align: center, padding: [0.3, 1, 1, 1], height: 1fr}
  - {margin: 1.6, radius: 3.2, stroke: night, stroke_width: "{{ 0.3 if ink != 'color' else 0.5 }}"}
  - {icon: "{{ icon }}", shape: ellipse, fill: white, stroke: night, stroke_width: 0.4, padding: 1.4, left: 0.7, top: 0.7, width: 9.6, height: 9.6}
  - {text: "{{ cell.name if cell else '' }}", style: figure, size: 7.5, min_size: 7, color: bright, fill: border, radius: 1.8, right: 3, top: 3, width: 6.4, height: 3.8}
