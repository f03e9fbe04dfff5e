fields: {name: text, icon: icon, color: color}
scale_from: 5/8in
background: paper
draw:
  - margin: 1.8
    gap: 0.4
    column:
      - {icon: "{{ icon }}", color: "{{ color }}", height: 1fr}
      - {text: "{{ name }}", style: label, size: 9, color: "{{ color }}", lines: 1}
