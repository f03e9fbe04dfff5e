# The gallery's picture, 300 × 150 mm: `make pictures` draws it as a piece of the template.
parts:
  laid: {shadow: {color: "#0008", y: 0.8, blur: 1.5}}
draw:
  - {fill: {radial: ["#f3e2b8", "#d9bd85"]}}
  - {part: laid, piece: "{{ boards.circuit.circuit }}", x: 99, y: 75, width: 184, height: 134, rotate: -2}
  - {part: laid, piece: "{{ boards.dice.speed }}", x: 246, y: 125, width: 60.2, height: 42, rotate: -6}
  - {part: laid, piece: "{{ cards.dividers.tuning }}", x: 246, y: 30, width: 61.2, height: 47.7, rotate: 4}
  - {part: laid, piece: "{{ cards.trouble.puncture }}", side: back, x: 276, y: 74, width: 35.2, height: 54.4, rotate: 12}
  - {part: laid, piece: "{{ cards.tuning.supercharger }}", x: 214, y: 74, width: 35.2, height: 54.4, rotate: -9}
  - {part: laid, piece: "{{ cards.trouble.puncture }}", x: 247, y: 72, width: 35.2, height: 54.4, rotate: 2}
