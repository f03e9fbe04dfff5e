# One large pip in a seal, with the game's title above and the card's name below.
extends: face
draw:
  - {shape: ellipse, width: 48, height: 48, fill: cream, stroke: gold, stroke_width: 0.6}
  - {shape: ellipse, width: 34, height: 34, fill: paper, stroke: gold, stroke_width: 0.3}
  - {icon: "{{ icon }}", color: "{{ color }}", width: 22, height: 22}
  - {text: "{{ game.title }}", style: title, size: 12, small_caps: true, tracking: 0.12, color: navy,
     width: 45.5, height: 45.5, arc: 160}
  - {text: "{{ name }}", style: title, size: 10, small_caps: true, tracking: 0.12, color: navy,
     width: 45, height: 45, arc: -160}
  - {repeat: [11, 52], shape: ellipse, x: "{{ item }}", width: 1.6, height: 1.6, fill: gold}
