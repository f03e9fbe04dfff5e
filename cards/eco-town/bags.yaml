title: "{{ cards.bags.bag.name }}卡"
layout: bag
back: {layout: role-back, name: "{{ cards.bags.bag.name }}", image: art/bag.svg, color: river}
cards:
  - id: bag
    name: 垃圾袋
    count: "{{ players }}"
    slots: "{{ rules.bag_slots }}"
    aid: |-
      跳过进食阶段：
      失去 :morality:**{{ rules.aid.morality }}**，回复 :satiety:**{{ rules.aid.satiety }}**。
    below: "{{ cards.items.magic_bag.name }}接在下方"
