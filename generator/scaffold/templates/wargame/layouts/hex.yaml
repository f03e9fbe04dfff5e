# One hex of the map. `cell` is its place there, and is empty in a chart.
fields: {name: text, image: image, color: color, victory: flag}
background: "{{ color }}"
draw:
  - {image: "{{ image }}", mirror: "{{ cell and cell.row % 2 == 0 }}"}
  - {shape: outline, stroke: "#8d8768", stroke_width: 0.3}
