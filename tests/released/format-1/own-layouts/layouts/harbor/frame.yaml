fields: {name: {type: text, required: true}, color: {type: color, default: sea}}
background: border
back: stern
scale_from: poker
let:
  tint: "{{ color }}"
  deep: "{{ tint | darken(0.4) }}"
draw:
  - {in: bleed, fill: {linear: [border, "sea 60%", border], angle: 135}, when: "{{ ink != 'low' }}"}
  - {in: safe, fill: paper, radius: [3, 1, 3, 1], stroke: "{{ deep }}", stroke_width: 1pt}
