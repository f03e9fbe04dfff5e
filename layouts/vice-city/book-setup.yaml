let:
  city: "{{ boards.map.city }}"
  corner: "{{ city.cells | last }}"
  across: "{{ corner.x + corner.width + city.border.right }}"
  foot: "{{ corner.y + corner.height }}"
  zoom: "{{ min(77.2 / across, 108 / (foot + city.border.bottom)) }}"
  home: "{{ city.cells | where('name', rules.start_cell) | first }}"
parts:
  label: {style: tag, size: 8, color: ink, height: 4.5}
draw:
  - {radius: 3, fill: book_stripe, stroke: book_line}
  # The map does not turn, so the pins at its left need room on the other side.
  - left: "{{ 44 if face.mirrored else 47 }}"
    width: "{{ across * zoom }}"
    height: "{{ (foot + city.border.bottom) * zoom }}"
    direction: fixed
    stack:
      - {part: map}
      - {part: pin, with: {number: 1}, x: "{{ (city.border.left + 3.5 * home.width) * zoom }}", y: 100%}
      - {part: pin, with: {number: 2}, x: "{{ (home.x + home.width) * zoom + 1 }}", y: "{{ home.y * zoom }}"}
      - {part: pin, with: {number: 6}, x: -2, y: "{{ (city.border.top - 13) * zoom }}"}
      - {part: pin, with: {number: 2}, x: -2, y: "{{ (foot + 40) * zoom }}"}

  - {part: label, text: "{{ cards.equipment.title }}", left: 126, width: 47, top: 4}
  - left: 126.5
    top: 10
    width: 47
    height: 46
    columns: 3
    rows: 1fr
    gap: 1.5
    grid:
      - {repeat: "{{ cards.equipment }}", piece: "{{ item }}"}
  - {part: pin, with: {number: 4}, x: 128.5, y: 6.2}
  - {repeat: 3, piece: "{{ cards.police | first }}", side: back, left: "{{ 127 + item * 0.6 }}", top: "{{ 80 - item * 0.6 }}", width: 20, height: 28}
  - {repeat: 3, piece: "{{ cards.treasure | first }}", side: back, left: "{{ 150 + item * 0.6 }}", top: "{{ 80 - item * 0.6 }}", width: 20, height: 28}
  - {part: pin, with: {number: 5}, x: 150, y: 73}

  - {part: label, text: 银行, left: 4, width: 39, top: 4}
  - {repeat: 4, piece: "{{ cards.cash.note }}", left: "{{ 5 + item * 0.7 }}", top: "{{ 14 - item * 0.7 }}", width: 32, height: 16}
  - {part: pin, with: {number: 3}, x: 6, y: 11}
  - {radius: 2, stroke: seat_red, dash: [1.4, 1], stroke_width: 0.4, left: 3, top: 44, width: 38, height: 68}
  - {part: label, text: 每位玩家面前, left: 4, width: 36, top: 47}
  - {repeat: "{{ rules.start_cash }}", piece: "{{ cards.cash.note }}", x: 22, y: "{{ 64 + item * 16 / rules.start_cash }}", rotate: "{{ item * 24 / rules.start_cash - 14 }}", width: 28, height: 14}
  - {part: pin, with: {number: 3}, x: 7.5, y: 62}
  - left: 5
    width: 34
    top: 100
    height: 8.5
    gap: 1
    row:
      - {repeat: "{{ boards.tokens.flag.count }}", piece: "{{ boards.tokens.flag }}", width: 1fr}
  - {part: pin, with: {number: 2}, x: 7.5, y: 95.5}
