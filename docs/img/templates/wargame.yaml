# The gallery's picture, 300 × 150 mm: `make pictures` draws it as a piece of the template.
parts:
  laid: {shadow: {color: "#0009", y: 0.8, blur: 1.5}}
let:
  units: "{{ boards.units }}"
draw:
  - {fill: {radial: ["#8a6a48", "#54402c"]}}
  - {part: laid, piece: "{{ boards.map.valley }}", x: 98, y: 75, width: 180, height: 136, rotate: -2}
  - {part: laid, piece: "{{ boards.charts.charts }}", x: 237, y: 48, width: 114, height: 76.8, rotate: 3}
  - repeat: [[red_infantry_0102, front], [red_armour_0204, front], [red_armour_0204, back],
             [blue_cavalry, front], [blue_artillery, front], [blue_artillery, back]]
    part: laid
    piece: "{{ units[item[0]] }}"
    side: "{{ item[1] }}"
    x: "{{ 213 + loop.index0 % 3 * 30 }}"
    y: "{{ 105 + loop.index0 // 3 * 27 }}"
    width: 23
    height: 23
    rotate: "{{ [-5, 3, -2, 4, -4, 6][loop.index0] }}"
