title: 抢劫
fields:
  name: text
  level: text
  stake: number
  equipment: number
  roll: number
  cash: number
  prestige: number
  heat: number
  loss: number
  gear: code
  reward: code
  penalty: code
defaults:
  gear: "{{ '\\n+ ' ~ equipment ~ ' × ' ~ cards.equipment.title if equipment else '' }}"
  reward: 💵+{{ cash }} ★+{{ prestige }} 🔥+{{ rules.heist_heat }}
  penalty: 🔥+{{ heat }}{{ ' 💵−' ~ loss if loss else '' }}
rows:
  - {id: store, name: 便利店劫案, level: 易, stake: 2, equipment: 0, roll: 3, cash: 5, prestige: 4, heat: 2, loss: 0}
  - {id: truck, name: 运钞车劫案, level: 中, stake: 4, equipment: 1, roll: 4, cash: 9, prestige: 7, heat: 3, loss: 3}
  - {id: vault, name: 金库大劫, level: 难, stake: 6, equipment: 2, roll: 5, cash: 15, prestige: 11, heat: 3, loss: 5}
