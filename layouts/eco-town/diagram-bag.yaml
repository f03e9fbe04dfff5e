# Real cards tucked under a bag, at `k` of their size, for a drawing 176 by 83.
let:
  k: 0.46
  small: "{{ tables.kinds.small.sample }}"
  other: "{{ cards.food | where('kind', 'small') | last }}"
  large: "{{ tables.kinds.large.sample if small.rubbish + rules.rubbish.large <= rules.bag_slots else other }}"
  pitch: "{{ min(22, 88 / rules.bag_slots) }}"
  first: "{{ 88 - pitch * rules.bag_slots }}"
  second: "{{ first + pitch * small.rubbish }}"
  third: "{{ second + pitch * large.rubbish }}"
  room: "{{ rules.slots_with_magic - small.rubbish - large.rubbish }}"
parts:
  laid: {part: card, left: "{{ 19.5 * k }}", top: "{{ 1 + down * k }}", height: "{{ 88 * k }}"}
  tucked: {part: laid, left: 0}
  note: {style: note, top: 66, left: 0, right: 0, bottom: 0, align: center}
  first_food: {part: tucked, with: {of: "{{ small }}", down: "{{ first }}"}}
  second_food: {part: tucked, with: {of: "{{ large }}", down: "{{ second }}"}}
  bag: {part: laid, with: {of: "{{ cards.bags.bag }}", down: 0}}
  arrow: {points: [[0, 0], [1, 0.5], [0, 1]], fill: book_line, top: 18, width: 4, height: 9}
draw:
  - left: 0
    width: 39
    stack:
      - {part: first_food}
      - {part: bag}
      - {part: note, text: "**{{ small.name }}**占了 {{ small.rubbish }} 格。"}
  - {part: arrow, x: 43.5}
  - left: 48
    width: 39
    stack:
      - {part: first_food}
      - {part: second_food}
      - {part: bag}
      - {part: note, text: "**{{ large.name }}**又占了 {{ large.rubbish }} 格。"}
  - {part: arrow, x: 91.5}
  - left: 96
    stack:
      - {part: first_food}
      - {part: second_food}
      - repeat: "{{ room // max(1, other.rubbish) }}"
        part: tucked
        with: {of: "{{ other }}", down: "{{ third + pitch * other.rubbish * loop.index0 }}"}
      - {part: bag}
      - {part: laid, with: {of: "{{ cards.items.magic_bag }}", down: 88}}
      - {part: note, left: 42, align: start, text: "有了**{{ cards.items.magic_bag.name }}**，\n一共能装 {{ rules.slots_with_magic }} 格。"}
