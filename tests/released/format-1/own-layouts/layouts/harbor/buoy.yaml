fields: {worth: number, color: color}
scale_from: 20
background: "{{ color or seat.color }}"
draw:
  - {shape: outline, margin: 2, fill: {radial: [white, "{{ (color or seat.color) | lighten }}"]}, stroke: black, dash: [1, 0.6]}
  - {text: "{{ worth or seat.number }}", style: title, size: 15, align: center, valign: center}
