# Real cards tucked under a bag, at `k` of their size, for a drawing 176 by 83.
let:
  k: 0.46
  pitch: "{{ min(22, 88 / rules.bag_slots) }}"
  first: "{{ 88 - pitch * rules.bag_slots }}"
  second: "{{ first + pitch * cards.food.banana.rubbish }}"
  third: "{{ second + pitch * cards.food.burger.rubbish }}"
  room: "{{ rules.slots_with_magic - cards.food.banana.rubbish - cards.food.burger.rubbish }}"
parts:
  laid: {part: card, left: "{{ 19.5 * k }}", top: "{{ 1 + down * k }}", height: "{{ 88 * k }}"}
  tucked: {part: laid, left: 0}
  note: {style: note, top: 66, left: 0, right: 0, bottom: 0, align: center}
  banana: {part: tucked, with: {of: "{{ cards.food.banana }}", down: "{{ first }}"}}
  burger: {part: tucked, with: {of: "{{ cards.food.burger }}", down: "{{ second }}"}}
  bag: {part: laid, with: {of: "{{ cards.bags.bag }}", down: 0}}
  arrow: {points: [[0, 0], [1, 0.5], [0, 1]], fill: book_line, top: 18, width: 4, height: 9}
draw:
  - left: 0
    width: 39
    stack:
      - {part: banana}
      - {part: bag}
      - {part: note, text: "**{{ cards.food.banana.name }}**占了 {{ cards.food.banana.rubbish }} 格。"}
  - {part: arrow, x: 43.5}
  - left: 48
    width: 39
    stack:
      - {part: banana}
      - {part: burger}
      - {part: bag}
      - {part: note, text: "**{{ cards.food.burger.name }}**又占了 {{ cards.food.burger.rubbish }} 格。"}
  - {part: arrow, x: 91.5}
  - left: 96
    stack:
      - {part: banana}
      - {part: burger}
      - repeat: "{{ room // max(1, cards.food.soda.rubbish) }}"
        part: tucked
        with: {of: "{{ cards.food.soda }}", down: "{{ third + pitch * cards.food.soda.rubbish * loop.index0 }}"}
      - {part: bag}
      - {part: laid, with: {of: "{{ cards.items.magic_bag }}", down: 88}}
      - {part: note, left: 42, align: start, text: "有了**{{ cards.items.magic_bag.name }}**，\n一共能装 {{ rules.slots_with_magic }} 格。"}
