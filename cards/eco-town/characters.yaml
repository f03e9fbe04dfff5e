title: "{{ words.character }}卡"
layout: character
back:
  layout: role-back
  name: "{{ words.character }}卡"
  color: pumpkin
  image: "{{ cards.characters[1].image }}"
  beside: ["{{ cards.characters[2].image }}", "{{ cards.characters[-2].image }}"]
defaults:
  image: art/characters/{{ id }}.svg
cards:
  - id: sweeper
    name: 清洁工呱呱
    icon: broom
    scene: street
    ability: 大扫除
    text: "在你的回合，**清空自己的{{ words.bag }}**，\n不失去 :morality:。"
    flavor: “扫一扫，呱呱叫！”
  - id: chef
    name: 大厨团团
    icon: pan
    scene: diner
    ability: 光盘行动
    text: "你打出一张{{ words.food }}卡时，\n让它**不产生垃圾**，直接弃置。"
    flavor: “连盘子都不用洗。”
  - id: detective
    name: 侦探阿狐
    icon: lens
    scene: park
    ability: 灵鼻子
    cards_drawn: 2
    text: 在你的找寻阶段，**多摸 {{ cards_drawn }} 张牌**。
    flavor: “我闻到了点心的味道。”
  - id: granny
    name: 绵绵奶奶
    icon: moon
    scene: meadow
    ability: 打个盹儿
    text: "这个回合你不吃东西，\n也**不失去** :satiety:。"
    flavor: “睡着了就不饿啦。”
  - id: mayor
    name: 狮子镇长
    icon: medal
    scene: corner
    ability: 好榜样
    morality: 1
    text: 在你的回合，**回复** :morality:**{{ morality }}**。
    flavor: “小镇干净，人人有份！”
  - id: rascal
    name: 淘气包小浣
    icon: mask
    scene: market
    ability: 不是我干的
    text: "把新垃圾放进**别人的{{ words.bag }}**，\n不失去 :morality:。要装得下才行。"
    flavor: “嘘——你什么都没看见。”
fields:
  cards_drawn: number
  morality: number
