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
  scene: meadow
  leftovers: "{{ ['wrapper'] if rubbish else [] }}"
# A new food needs only a `name` and a `kind`. Without `image`, its `icon` or its kind's is its picture.
cards:
  - id: strawberry
    name: 草莓
    image: art/food/strawberry.svg
    mascot: true
    kind: green
    scene: garden
    flavor: 连小籽儿都能吃掉。
  - id: tomato
    name: 番茄
    image: art/food/tomato.svg
    kind: green
    scene: garden
    flavor: 脸红，是因为太阳晒的。
  - id: carrot
    name: 胡萝卜
    image: art/food/carrot.svg
    kind: green
    scene: garden
    flavor: 咔嚓咔嚓，一点不剩。
  - id: broccoli
    name: 西兰花
    image: art/food/broccoli.svg
    kind: green
    scene: meadow
    flavor: 一口吃掉一棵小树。
  - id: blueberries
    name: 蓝莓
    image: art/food/blueberries.svg
    kind: green
    scene: meadow
    flavor: 只留下一条蓝舌头。

  - id: banana
    name: 香蕉
    image: art/food/banana.svg
    kind: small
    count: 1
    scene: park
    leftovers: [peel]
    flavor: 小心，别踩到我的外套！
  - id: watermelon
    name: 西瓜
    image: art/food/watermelon.svg
    mascot: true
    kind: small
    count: 1
    scene: beach
    leftovers: [rind]
    flavor: 夏天最甜的一个笑脸。
  - id: ice_lolly
    name: 冰棍
    image: art/food/ice_lolly.svg
    mascot: true
    kind: small
    count: 1
    scene: beach
    leftovers: [stick]
    flavor: 快点吃，我要化啦！
  - id: crisps
    name: 薯片
    image: art/food/crisps.svg
    kind: small
    count: 1
    scene: park
    leftovers: [wrapper]
    flavor: 半袋是我，半袋是空气。
  - id: soda
    name: 汽水
    image: art/food/soda.svg
    kind: small
    count: 1
    scene: beach
    leftovers: [can]
    flavor: 嗝——不好意思。
  - id: doughnut
    name: 甜甜圈
    image: art/food/doughnut.svg
    mascot: true
    kind: small
    count: 1
    scene: street
    leftovers: [paper]
    flavor: 中间的洞不算垃圾。
  - id: lollipop
    name: 棒棒糖
    image: art/food/lollipop.svg
    kind: small
    count: 1
    scene: park
    leftovers: [stick]
    flavor: 甜到头，只剩一根棍儿。
  - id: chocolate
    name: 巧克力
    image: art/food/chocolate.svg
    kind: small
    count: 1
    scene: street
    leftovers: [wrapper]
    flavor: 说好了，只吃一小块。
  - id: bun
    name: 包子
    image: art/food/bun.svg
    kind: small
    count: 1
    scene: street
    leftovers: [paper]
    flavor: 刚出笼，当心烫！
  - id: hot_dog
    name: 热狗
    image: art/food/hot_dog.svg
    kind: small
    count: 1
    scene: street
    leftovers: [paper]
    flavor: 放心，我不会汪汪叫。

  - id: burger
    name: 汉堡
    image: art/food/burger.svg
    mascot: true
    kind: large
    count: 5
    scene: diner
    leftovers: [box, paper]
    flavor: 里三层，外三层。
  - id: noodles
    name: 方便面
    image: art/food/noodles.svg
    kind: large
    count: 5
    scene: market
    leftovers: [cup, chopsticks]
    flavor: 吃着方便，收拾麻烦。
  - id: pizza
    name: 比萨
    image: art/food/pizza.svg
    kind: large
    count: 4
    scene: diner
    leftovers: [box, paper]
    flavor: 盒子比桌子还大。
  - id: bubble_tea
    name: 珍珠奶茶
    image: art/food/bubble_tea.svg
    mascot: true
    kind: large
    count: 4
    scene: market
    leftovers: [cup, straw]
    flavor: 最后一颗总是吸不到。
  - id: fried_chicken
    name: 炸鸡桶
    image: art/food/fried_chicken.svg
    kind: large
    count: 4
    scene: market
    leftovers: [bone, cup]
    flavor: 吃完还剩一座骨头山。
  - id: cake
    name: 生日蛋糕
    image: art/food/cake.svg
    kind: large
    count: 4
    scene: diner
    leftovers: [box, fork]
    flavor: 许个愿：来个{{ cards.items.bin.name }}吧！

  - id: milk
    name: 牛奶
    image: art/food/milk.svg
    kind: nutritious
    count: 1
    scene: farm
    leftovers: [carton]
    flavor: 喝完长出白胡子。
  - id: egg
    name: 水煮蛋
    image: art/food/egg.svg
    kind: nutritious
    count: 1
    scene: picnic
    leftovers: [shell]
    flavor: 个子小，力气大。
  - id: fish
    name: 烤鱼
    image: art/food/fish.svg
    kind: nutritious
    count: 1
    scene: picnic
    leftovers: [fishbone]
    flavor: 慢慢吃，小心刺。
  - id: corn
    name: 玉米
    image: art/food/corn.svg
    kind: nutritious
    count: 1
    scene: farm
    leftovers: [cob]
    flavor: 一排一排啃，像吹口琴。
