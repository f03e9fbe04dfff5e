title: 棋子与标记
optional: true
substitute: "每人一种颜色的纽扣，再加 {{ rules.rounds }} 粒豆子记回合"
assembly: "把每个{{ boards.tokens.pawn.name }}沿虚线折成小帐篷，两端叠起来粘牢，就是底座。"
tokens:
  - id: pawn
    name: 玩家棋子
    layout: pawn
    size: 22x96
    shape: rect
    back: none
    per_seat: true
  - id: flag
    name: 资产旗帜
    layout: flag
    size: 18
    shape: rect
    per_seat: true
    count: "{{ boards.map.city.counts.property }}"
  - id: heat
    name: "{{ words.heat }}标记"
    layout: marker
    art: art/tokens/flame.svg
    size: 12 # four fit on the first space of a track
    shape: rect
    per_seat: true
  - id: prestige
    name: "{{ words.prestige }}标记"
    layout: marker
    art: art/tokens/star.svg
    size: 12
    per_seat: true
  - id: round
    name: 回合标记
    layout: round
    size: 18
    shape: rect
    count: "{{ rules.rounds }}"
