# The table from your seat, for a drawing 92 by 70.
parts:
  neighbour:
    width: 25
    height: 16
    gap: 1.5
    row:
      - {piece: "{{ cards.bags.bag }}", width: 1fr}
      - {piece: "{{ who }}", width: 1fr}
draw:
  - {fill: cream, stroke: book_line, radius: 7}
  - {part: neighbour, when: "{{ players > 2 }}", with: {who: "{{ cards.characters[-1] }}"}, x: 12, y: 17, rotate: 90}
  - {part: neighbour, with: {who: "{{ cards.characters[-2] }}"}, x: 80, y: 17, rotate: -90}
  - {repeat: 3, part: card, with: {of: "{{ cards.items.bin }}"}, side: back, x: "{{ 47.5 - 0.7 * item }}", y: "{{ 18.5 - 0.7 * item }}", height: 24, stroke_width: 0.3}
  # Anticlockwise in every language.
  - {direction: fixed, path: "M61 27Q68 17 61 7M31 7Q24 17 31 27", stroke: pine, stroke_width: 0.9}
  - {direction: fixed, path: "M59 4.500L64 6L60 9.500ZM33 29.500L28 28L32 24.500Z", fill: pine}
  - {piece: "{{ cards.bags.bag }}", left: 11, top: 35, width: 23, height: 32}
  - {piece: "{{ cards.characters | first }}", left: 36.5, top: 35, width: 23, height: 32}
  - left: 64
    right: 3
    top: 40.5
    height: 26
    gap: 1
    column:
      - repeat: "{{ [[boards.tokens.satiety, rules.satiety], [boards.tokens.morality, rules.morality], [boards.tokens.used, rules.ability_uses + rules.aid.uses]] }}"
        as: pile
        height: 8
        gap: 0.5
        row:
          - {repeat: "{{ pile[1] }}", piece: "{{ pile[0] }}", width: 1fr, max_width: 8}
  - {repeat: [[1, 8, 35], [2, 58.5, 35], [3, 85, 35], [4, 54, 6], [5, 64.5, 17]], part: step, with: {number: "{{ item[0] }}"}, x: "{{ item[1] }}", y: "{{ item[2] }}"}
