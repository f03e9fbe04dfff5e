title: "{{ words.item }}卡"
layout: item
# Food and items are shuffled together, so both sets have this same back.
back: {layout: deck-back}
cards:
  - id: bin
    name: 垃圾箱
    type: "{{ words.item }} · 二选一"
    count: 2
    icon: bin
    image: art/bin.svg
    scene: corner
    choices:
      - "清空**自己**的{{ words.bag }}，\n回复 :morality:**{{ rules.bin_reward }}**。"
      - "清空**所有人**的{{ words.bag }}，\n把你的 :morality: 补至 **{{ rules.morality }}**。"
  - id: magic_bag
    name: 魔法垃圾袋
    type: "{{ words.item }} · 全镇只有一个"
    count: 8
    image: art/magic-bag.svg
    scene: stars
    slots: "{{ rules.magic_slots }}"
    text: 接在{{ words.bag }}下面：**多 {{ slots }} 格**。
    ending: |-
      别人打出新的，你的就不见了。
      **全装满了？**拿走一张 {{ rules.rubbish.small }} 格的。
      **满了，又只有 {{ rules.rubbish.large }} 格的？**
      拿走一张，失去 :morality:**{{ rules.magic_penalty }}**。
