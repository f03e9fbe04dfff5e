fields:
  name: text
  icon: icon
  color: color
  text: text
scale_from: 40
draw:
  - {fill: "{{ color | lighten(0.6) }}", radius: 3, when: "{{ not cell }}"}
  - {shape: ellipse, width: 21, height: 21, fill: kerb}
  - {part: streets}
  - {shape: ellipse, fill: asphalt, width: "{{ 20.4 if ink != 'color' else 19 }}", aspect: 1}
  - {shape: ellipse, width: 12, height: 12, fill: "{{ 'white' if ink != 'color' else 'kerb' }}", stroke: lane, stroke_width: 0.4}
  - {text: "{{ cell.name if cell else icon }}", style: figure, size: 12, width: 10, height: 6}
  - {text: "{{ name }}", when: "{{ not cell }}", style: title, size: 14.5, align: center, color: ink, fill: paper, stroke: night, stroke_width: 0.4, radius: 2, left: 4, right: 4, bottom: 2.6, height: 6.4}
