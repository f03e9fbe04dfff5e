# The gallery's picture, 300 × 150 mm: `make pictures` draws it as a piece of the template.
parts:
  laid: {width: 63, height: 88, shadow: {color: "#000a", y: 1.2, blur: 2.5}}
draw:
  - {fill: {radial: ["#6b5590", "#2b2340"]}}
  - {part: laid, piece: "{{ cards.life.life }}", x: 44, y: 96, rotate: -16}
  - {part: laid, piece: "{{ cards.life.life }}", side: back, x: 258, y: 96, rotate: 16}
  - {part: laid, piece: "{{ cards.core.moonlit_swan }}", x: 75, y: 66, width: 69.3, height: 96.8, rotate: -6}
  - {part: laid, piece: "{{ cards.core.dawn_stag }}", x: 225, y: 66, width: 69.3, height: 96.8, rotate: 6}
  - {part: laid, piece: "{{ cards.core.caldera_wyvern }}", x: 150, y: 72, width: 81.9, height: 114.4}
