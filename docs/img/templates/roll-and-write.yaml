# The gallery's picture, 300 × 150 mm: `make pictures` draws it as a piece of the template.
parts:
  laid: {shadow: {color: "#0007", y: 0.8, blur: 1.5}}
draw:
  - {fill: {radial: ["#b9d996", "#7fb069"]}}
  - {part: laid, piece: "{{ boards.gardens.riverside }}", x: 156, y: 75, width: 91, height: 135, rotate: 3}
  - {part: laid, piece: "{{ boards.gardens.cottage }}", x: 60, y: 75, width: 91, height: 135, rotate: -3}
  - {part: laid, repeat: "{{ boards.dice }}", piece: "{{ item }}", x: 252, y: "{{ 43 + loop.index0 * 64 }}",
     width: 77.4, height: 54, rotate: "{{ 7 - loop.index0 * 13 }}"}
