# Everything in the box, each with its count in this edition.
let:
  pawn: "{{ min(14, 64 / players - 1.5) }}"
parts:
  tally: {text: "×{{ number }}", style: figure, size: 9, color: white, fill: rose, stroke: white, stroke_width: 0.3, radius: 2.3, width: 9.5, height: 4.6}
draw:
  - {radius: 3, fill: book_stripe, stroke: book_line}
  - {piece: "{{ boards.map.city }}", left: 3, top: 6, width: 57.2, height: 80}
  - repeat: "{{ [cards.equipment | last, cards.police | first, cards.treasure | first] }}"
    with: {middle: "{{ 44 + loop.index * 37.3 }}"}
    stack:
      - {piece: "{{ item }}", side: back, x: "{{ middle - 2.5 }}", y: 24, width: 28, height: 39.1, rotate: -6}
      - {piece: "{{ item }}", x: "{{ middle + 2 }}", y: 25, width: 28, height: 39.1, rotate: 3}
      - {part: tally, with: {number: "{{ item.set | total }}"}, x: "{{ middle }}", y: 47}
  - {piece: "{{ cards.cash.note }}", x: 79, y: 60, width: 32, height: 16, rotate: -3}
  - {part: tally, with: {number: "{{ cards.cash | total }}"}, x: 92, y: 67}
  - {piece: "{{ cards.dice.five }}", x: 79, y: 79.5, width: 32, height: 16, rotate: 3}
  - {part: tally, with: {number: "{{ cards.dice | total }}"}, x: 91, y: 72.5}
  # Each pawn as it stands: the lower of its two faces.
  - left: 99
    width: 74
    top: 51
    height: 21
    gap: 1.5
    justify: center
    row:
      - repeat: "{{ boards.tokens.pawn.seats }}"
        width: "{{ pawn }}"
        height: "{{ pawn * 1.5 }}"
        radius: 1
        clip: true
        stack:
          - {piece: "{{ item }}", top: "{{ -pawn * 48 / 22 }}", width: "{{ pawn }}", height: "{{ pawn * 96 / 22 }}"}
  - {part: tally, with: {number: "{{ boards.tokens.pawn.seats | total }}"}, x: "{{ 137 + (pawn + 1.5) * players / 2 }}", y: 55}
  - left: 97
    right: 0.6
    gap: 0.5
    top: 74.5
    bottom: 1.5
    row:
      - repeat: [flag, heat, prestige, round]
        width: 1fr
        stack:
          - {piece: "{{ boards.tokens[item] }}", top: 0, left: 1.5, width: 11.5, height: 11.5}
          - {part: tally, with: {number: "{{ tables.components[item].number }}"}, right: 0.5, top: 7.6, width: 8}
          - {text: "{{ boards.tokens[item].name }}", style: tag, size: 6, lines: 2, line_height: 1, color: ink, bottom: -1, height: 4.8, when: "{{ not booklet }}"}
