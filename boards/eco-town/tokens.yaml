title: 指示物
layout: counter
size: 24
shape: rect
optional: true
substitute: 三种颜色的豆子或纽扣
tokens:
  - id: satiety
    name: "{{ words.satiety }}"
    icon: satiety
    color: honey
    count: "{{ rules.satiety * players }}"
  - id: morality
    name: "{{ words.morality }}"
    icon: morality
    color: lime
    count: "{{ rules.morality * players }}"
  - id: used
    name: 已使用
    layout: used
    size: 14 # a little less than its circles on the cards
    shape: circle
    icon: used
    color: slate
    count: "{{ (rules.ability_uses + rules.aid.uses) * players }}"
