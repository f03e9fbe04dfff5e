# The gallery's picture, 300 × 150 mm: `make pictures` draws it as a piece of the template.
let:
  deck: "{{ cards.voyages }}"
draw:
  - {fill: {radial: ["#dfeaf0", "#a9c3d1"]}}
  - repeat: "{{ [deck[0], deck[1], deck[2], deck[0]] }}"
    x: "{{ 42 + 72 * loop.index0 }}"
    y: 75
    width: 66
    height: 92.2
    piece: "{{ item }}"
    side: "{{ 'back' if loop.last else 'front' }}"
    shadow: {color: "#0008", x: 0.6, y: 1, blur: 2}
