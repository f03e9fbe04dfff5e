title: 配件
fields:
  name: text
  use: text
  stand_in: text
rows:
  - id: map
    name: "{{ boards.map.city.name }}"
    number: "{{ boards.map.city.count }}"
    columns: "{{ boards.map.city.columns }}"
    rows: "{{ boards.map.city.rows }}"
    use: "{{ columns }}×{{ rows }} 格的城市，带{{ words.prestige }}轨和{{ words.heat }}轨"
    stand_in: 不可替代
  - id: pawn
    name: "{{ boards.tokens.pawn.name }}"
    number: "{{ boards.tokens.pawn.seats | total }}"
    use: 你在城里的位置
    stand_in: 硬币、纽扣
  - id: dice
    name: 骰子（自备）
    number: "{{ max(rules.dice, rules.heist_dice) }}"
    use: 决定步数和抢劫的成败
    stand_in: "{{ cards.dice.title }}、手机 App"
  - id: flag
    name: "{{ boards.tokens.flag.name }}"
    number: "{{ boards.tokens.flag.seats | total }}"
    use: 插在你收购的{{ boards.terrain.property.name }}上，每人 {{ boards.tokens.flag.count }} 面
    stand_in: 同色便签
  - id: heat
    name: "{{ boards.tokens.heat.name }}"
    number: "{{ boards.tokens.heat.seats | total }}"
    use: 记录你的{{ words.heat }}
    stand_in: 白板笔
  - id: prestige
    name: "{{ boards.tokens.prestige.name }}"
    number: "{{ boards.tokens.prestige.seats | total }}"
    use: 记录你的{{ words.prestige }}
    stand_in: "{{ words.scores }}"
  - id: round
    name: "{{ boards.tokens.round.name }}"
    number: "{{ boards.tokens.round.count }}"
    use: 还剩多少轮
    stand_in: 豆子、回形针
