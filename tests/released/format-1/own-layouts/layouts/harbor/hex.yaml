fields: {icon: icon, color: color}
background: "{{ color }}"
draw:
  - {shape: hex-pointy, margin: 1.5, stroke: white}
  - {icon: "{{ icon }}", width: 45%, height: 45%}
  - {when: "{{ cell }}", text: "{{ cell.name }}", top: 4, height: 4, size: 7, align: center}
