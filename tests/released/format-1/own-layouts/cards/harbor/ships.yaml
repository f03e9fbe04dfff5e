title: Ships
layout: ship
defaults: {kind: sail}
cards:
  - id: sloop
    name: Sloop
    cost: "{{ rules.toll }}"
    art: art/coast.jpg
    icon: ⛵
    code: 010
    count: {2: 1, 3: 2}
    text: "Pay 💵{{ cost }} for **one :gem:**, *or* ***two*** with :gi-anchor:. 2*3 \\*stays\\* ★"
  - id: tug
    name: Old Harbor Tug
    kind: steam
    cost: 2+X
    holds: 3
    armed: yes
    color: "#7b3f61"
    art: art/pier.svg
    code: 1.10
    tows: [sloop, red-skiff]
    text: Uncharacteristically internationalized telecommunications notwithstanding, harbormasters misunderstand responsibilities.
  - {id: red-skiff, name: Skiff, cost: 1, holds: 2, icon: 🚣🏽, color: firebrick, size: bridge, shape: rounded, players: 3}
