title: 道具卡
layout: item
# Food and items are shuffled together, so both sets have this same back.
back: {layout: deck-back}
cards:
  - id: bin
    name: 垃圾箱
    type: 道具 · 二选一
    count: 2
    icon: bin
    image: art/bin.svg
    scene: corner
    choices:
      - "清空**自己**的袋子，\n回复 :morality:**{{ rules.bin_reward }}**。"
      - "清空**所有人**的袋子，\n把你的 :morality: 补至 **{{ rules.morality }}**。"
  - id: magic_bag
    name: 魔法垃圾袋
    type: 道具 · 全镇只有一个
    count: 8
    image: art/magic-bag.svg
    scene: stars
    slots: "{{ rules.magic_slots }}"
    text: 接在袋子下面：**多 {{ slots }} 格**。
    ending: |-
      别人打出新的，你的就不见了。
      **全装满了？**拿走一张 {{ rules.rubbish.small }} 格的。
      **只有 {{ rules.rubbish.large }} 格的？**
      拿走一张，失去 :morality:**{{ rules.magic_penalty }}**。
