fields:
  icon: icon
  text: text
  satiety: number
  morality: number
rows:
  - id: hunger
    icon: clock
    text: 这个回合**没有吃东西**
    satiety: "{{ -rules.hunger }}"
  - id: dump
    icon: bag
    text: 把垃圾放进**别人的{{ words.bag }}**（要装得下）
    morality: "{{ -rules.dump_cost }}"
  - id: litter
    icon: peel
    text: 装不下时，从自己的{{ words.bag }}里**每丢掉一张**
    morality: "{{ -rules.litter_cost }}"
  - id: aid
    icon: aid
    text: "**{{ words.aid }}**：跳过进食阶段（{{ words.aid_uses }}）"
    satiety: "{{ rules.aid.satiety }}"
    morality: "{{ -rules.aid.morality }}"
