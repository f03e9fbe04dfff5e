title: 数字卡
optional: true
substitute: "{{ rules.dice }} 颗骰子"
layout: die
size: 64x32 # the banknotes' size, so that the two share sheets
back: {layout: die-back}
defaults:
  name: 点数 {{ pips }}
  count: "{{ rules.dice }}"
cards:
  - {id: one, pips: 1}
  - {id: two, pips: 2}
  - {id: three, pips: 3}
  - {id: four, pips: 4}
  - {id: five, pips: 5}
  - {id: six, pips: 6}
