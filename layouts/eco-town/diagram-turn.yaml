# The turn in pictures, for a drawing 182 by 44.
parts:
  stage: {fill: cream, stroke: book_line, radius: 4, width: 54}
  name: {style: title, size: 12, color: pine, bottom: 1.5, height: 7, left: 2, right: 2}
  arrow: {points: [[0, 0], [1, 0.5], [0, 1]], fill: book_line, width: 5, height: 10}
draw:
  - part: stage
    left: 0
    stack:
      - {repeat: 3, part: card, with: {of: "{{ cards.items.bin }}"}, side: back, x: "{{ 22 - 0.7 * item }}", y: "{{ 21 - 0.7 * item }}", height: 28, stroke_width: 0.3}
      - {part: card, with: {of: "{{ cards.food.doughnut }}"}, x: 35, y: 18.5, height: 28, rotate: 14}
      - {part: name, text: "{{ words.search }}"}
  - {part: arrow, x: 59}
  - part: stage
    stack:
      - {part: card, with: {of: "{{ cards.food.doughnut }}"}, x: 16.5, y: 19, height: 28, rotate: -7}
      - {part: card, with: {of: "{{ cards.items.bin }}"}, x: 37.5, y: 19, height: 28, rotate: 7}
      - {part: name, text: "{{ words.eat }}"}
  - {part: arrow, x: 123}
  - part: stage
    right: 0
    stack:
      - {piece: "{{ boards.tokens.satiety }}", x: 16, y: 19, width: 19, height: 19, rotate: -7}
      - {piece: "{{ boards.tokens.morality }}", x: 38, y: 19, width: 19, height: 19, rotate: 7}
      - {part: name, text: "{{ words.end_of_turn }}"}
