title: "{{ words.food }}卡"
layout: food
# Food and items are shuffled together, so both sets have this same back.
back: {layout: deck-back}
fields:
  unlike_kind: flag
  mascot: flag # shown on the cover
defaults:
  count: 2
  rubbish: "{{ tables.kinds[kind].rubbish }}"
  satiety: "{{ tables.kinds[kind].satiety }}"
  unlike_kind: "{{ rubbish != tables.kinds[kind].rubbish or satiety != tables.kinds[kind].satiety }}"
  image: art/food/{{ id }}.svg
cards:
  - id: strawberry
    name: 草莓
    mascot: true
    kind: green
    scene: garden
    flavor: 连小籽儿都能吃掉。
  - id: tomato
    name: 番茄
    kind: green
    scene: garden
    flavor: 脸红，是因为太阳晒的。
  - id: carrot
    name: 胡萝卜
    kind: green
    scene: garden
    flavor: 咔嚓咔嚓，一点不剩。
  - id: broccoli
    name: 西兰花
    kind: green
    scene: meadow
    flavor: 一口吃掉一棵小树。
  - id: blueberries
    name: 蓝莓
    kind: green
    scene: meadow
    flavor: 只留下一条蓝舌头。

  - id: banana
    name: 香蕉
    kind: small
    count: 1
    scene: park
    leftovers: [peel]
    flavor: 小心，别踩到我的外套！
  - id: watermelon
    name: 西瓜
    mascot: true
    kind: small
    count: 1
    scene: beach
    leftovers: [rind]
    flavor: 夏天最甜的一个笑脸。
  - id: ice_lolly
    name: 冰棍
    mascot: true
    kind: small
    count: 1
    scene: beach
    leftovers: [stick]
    flavor: 快点吃，我要化啦！
  - id: crisps
    name: 薯片
    kind: small
    count: 1
    scene: park
    leftovers: [wrapper]
    flavor: 半袋是我，半袋是空气。
  - id: soda
    name: 汽水
    kind: small
    count: 1
    scene: beach
    leftovers: [can]
    flavor: 嗝——不好意思。
  - id: doughnut
    name: 甜甜圈
    mascot: true
    kind: small
    count: 1
    scene: street
    leftovers: [paper]
    flavor: 中间的洞不算垃圾。
  - id: lollipop
    name: 棒棒糖
    kind: small
    count: 1
    scene: park
    leftovers: [stick]
    flavor: 甜到头，只剩一根棍儿。
  - id: chocolate
    name: 巧克力
    kind: small
    count: 1
    scene: street
    leftovers: [wrapper]
    flavor: 说好了，只吃一小块。
  - id: bun
    name: 包子
    kind: small
    count: 1
    scene: street
    leftovers: [paper]
    flavor: 刚出笼，当心烫！
  - id: hot_dog
    name: 热狗
    kind: small
    count: 1
    scene: street
    leftovers: [paper]
    flavor: 放心，我不会汪汪叫。

  - id: burger
    name: 汉堡
    mascot: true
    kind: large
    count: 5
    scene: diner
    leftovers: [box, paper]
    flavor: 里三层，外三层。
  - id: noodles
    name: 方便面
    kind: large
    count: 5
    scene: market
    leftovers: [cup, chopsticks]
    flavor: 吃着方便，收拾麻烦。
  - id: pizza
    name: 比萨
    kind: large
    count: 4
    scene: diner
    leftovers: [box, paper]
    flavor: 盒子比桌子还大。
  - id: bubble_tea
    name: 珍珠奶茶
    mascot: true
    kind: large
    count: 4
    scene: market
    leftovers: [cup, straw]
    flavor: 最后一颗总是吸不到。
  - id: fried_chicken
    name: 炸鸡桶
    kind: large
    count: 4
    scene: market
    leftovers: [bone, cup]
    flavor: 吃完还剩一座骨头山。
  - id: cake
    name: 生日蛋糕
    kind: large
    count: 4
    scene: diner
    leftovers: [box, fork]
    flavor: 许个愿：来个{{ cards.items.bin.name }}吧！

  - id: milk
    name: 牛奶
    kind: nutritious
    count: 1
    scene: farm
    leftovers: [carton]
    flavor: 喝完长出白胡子。
  - id: egg
    name: 水煮蛋
    kind: nutritious
    count: 1
    scene: picnic
    leftovers: [shell]
    flavor: 个子小，力气大。
  - id: fish
    name: 烤鱼
    kind: nutritious
    count: 1
    scene: picnic
    leftovers: [fishbone]
    flavor: 慢慢吃，小心刺。
  - id: corn
    name: 玉米
    kind: nutritious
    count: 1
    scene: farm
    leftovers: [cob]
    flavor: 一排一排啃，像吹口琴。
