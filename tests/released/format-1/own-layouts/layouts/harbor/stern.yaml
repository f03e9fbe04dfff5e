fields: {name: text}
background: border
draw:
  - {in: trim, margin: 4, shape: outline, stroke: {linear: [gold, accent], angle: 90}, stroke_width: 0.8}
  - {points: [[0, 1], [0.5, 0], [1, 1]], width: 30, height: 24, top: 12, fill: "{{ piece.color | mix('white', 0.3) }}"}
  - {text: "{{ set.title }} · {{ side }}", style: title, size: 13, color: white, outline: black, outline_width: 0.3, height: 10, align: center, valign: bottom, rotate: -8, y: "{{ face.height * 0.65 }}"}
