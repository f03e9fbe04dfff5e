# Half a figure, drawn twice, so that the card reads the same either way up.
extends: face
fields: {image: image, trim: color}
let:
  pale: "{{ 0.7 if ink == 'low' else 0 }}"
draw:
  - width: 40
    height: 72
    radius: 2
    fill: cream
    stack:
      - repeat: [0, 180]
        rotate: "{{ item }}"
        stack:
          - image: "{{ image }}"
            colors: {robe: "{{ color | lighten(pale) }}", trim: "{{ trim | lighten(pale) }}"}
            top: 0
            height: 50%
            valign: bottom
          - {icon: "{{ icon }}", color: "{{ color }}", left: 2, top: 2.5, width: 8.5, height: 8.5}
      - {height: 2.4, width: 92%, radius: 1.2, fill: gold, stroke: line}
      - {shape: ellipse, width: 7, height: 7, fill: paper, stroke: line}
      - {shape: ellipse, width: 4, height: 4, fill: "{{ color }}"}
  - {width: 40, height: 72, radius: 2, stroke: line, stroke_width: 0.35}
