fields:
  name: text
  text: text
  rubbish: number
  satiety: number
  color: color
  icon: icon # the picture of a food that has none
  sample: piece # shown in illustrations
  unlike_rules: flag
defaults:
  sample: "{{ cards.food | where('kind', id) | first }}"
  satiety: 0
  unlike_rules: "{{ rubbish != (rules.rubbish[id] | default(0)) or satiety != (rules.nutrition if id == 'nutritious' else 0) }}"
rows:
  - id: green
    name: 绿色食品
    text: 吃得干干净净，**没有垃圾**。
    rubbish: 0
    color: meadow
    icon: 🥗
  - id: small
    name: 街头小吃
    text: 垃圾占 **{{ rubbish }} 格**。
    rubbish: "{{ rules.rubbish.small }}"
    color: river
    icon: 🍪
  - id: large
    name: 外卖大餐
    text: 垃圾占 **{{ rubbish }} 格**！
    rubbish: "{{ rules.rubbish.large }}"
    color: brick
    icon: 🥡
  - id: nutritious
    name: 营养食品
    text: 垃圾占 **{{ rubbish }} 格**。回复 :satiety:**{{ satiety }}**。
    rubbish: "{{ rules.rubbish.nutritious }}"
    satiety: "{{ rules.nutrition }}"
    color: honey
    icon: 🍲
