title: 宝藏卡
layout: treasure
back: {name: "{{ set.title }}", color: treasure, art: art/backs/treasure.svg, icon: treasure}
fields:
  amount: number
defaults:
  count: "{{ rules.treasure_copies }}"
  icon: treasure
  prestige: 0
  own_count: "{{ '' if count == rules.treasure_copies else '\\n' ~ name ~ ' ' ~ count }}"
  scene: art/scenes/lagoon.svg
# A new card needs only a `name`. Without `art`, its `icon` is its picture.
cards:
  - id: pool
    name: 黄金泳池
    icon: 🏊
    art: art/treasure/pool.svg
    prestige: 8
    amount: 1
    permanent: true
    text: 你每回合的收入 **+💵{{ amount }}**。
    flavor: 连池底的瓷砖都能拿去抵押。
  - id: supercar
    name: 粉色超跑
    icon: 🌸
    art: art/treasure/supercar.svg
    prestige: 5
    amount: 1
    permanent: true
    text: 你每回合**多走 {{ amount }} 步**。
    flavor: 低调？那是什么颜色？
  - id: necklace
    name: 钻石项链
    icon: 💎
    art: art/treasure/necklace.svg
    prestige: 6
    scene: art/scenes/spotlight.svg
    text: 只计{{ words.prestige }}，别无效果。
    flavor: 上一位主人还在找它。
  - id: yacht
    name: 私人游艇
    icon: ⛵
    art: art/treasure/yacht.svg
    prestige: 7
    amount: 2
    permanent: true
    text: 你的**{{ words.heat }}上限 +{{ amount }}**。
    flavor: 搜查令到不了公海。
  - id: villa
    name: 海岛别墅
    icon: 🏝️
    art: art/treasure/villa.svg
    prestige: 8
    text: 地标级资产，只计{{ words.prestige }}。
    flavor: 最近的邻居是一群火烈鸟。
  - id: plate
    name: 传奇车牌
    icon: 🏆
    art: art/treasure/plate.svg
    prestige: 5
    amount: 1
    permanent: true
    scene: art/scenes/spotlight.svg
    text: 你的每处{{ boards.terrain.property.name }}收入 **+💵{{ amount }}**。
    flavor: 全城的门童都认得这块牌。
