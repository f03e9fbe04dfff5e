title: 地形
layout: landmark
size: 40
fields:
  color_name: text
  label: {type: text, default: "{{ icon }}\_{{ name }}"} # how texts name it
  house: code # what house rules add to `text`
  rule: text # the rulebook's full wording; `text` is the map's short one
defaults:
  color: "{{ id }}_cell"
tiles:
  - id: hideout
    art: art/terrain/hideout.svg
    name: 老巢
    icon: 🚶
    color_name: 金色
    text: 所有人的起点
    rule: 安全屋。所有人从这里出发。
  - id: road
    name: 街区道路
    icon: street
    symbol: ⬛
    layout: street
    color_name: 灰色
    text: 没有效果
    rule: 平安无事，没有效果。
  - id: laundry
    art: art/terrain/laundry.svg
    name: 洗钱点
    icon: 💵
    color_name: 绿色
    text: |-
      +💵{{ rules.laundry_cash }}，可 🔥−{{ rules.laundry_heat }}
      {{ rules.action_cost }} AP：🔥−{{ rules.laundry_cooling }}
    rule: 从银行拿 💵{{ rules.laundry_cash }}，还可以让{{ words.heat }} −{{ rules.laundry_heat }}。
  - id: property
    art: art/terrain/property.svg
    name: 地产
    icon: 🏢
    color_name: 金色
    text: |-
      {{ rules.action_cost }} AP + 💵{{ rules.property_cost }}：收购
      ★+{{ rules.property_prestige }}，收入 +💵{{ rules.property_income }}
    rule: 若无人拥有，可以收购，换来{{ words.prestige }}和永久收入。
  - id: arms
    art: art/terrain/arms.svg
    name: 军火铺
    icon: pistol
    symbol: 🔫
    color_name: 橙色
    text: |-
      {{ rules.action_cost }} AP + 💵{{ rules.equipment_price }}：
      任选一张{{ cards.equipment.title }}
    rule: 可以买{{ cards.equipment.title }}（人手也在其中），每张 💵{{ rules.equipment_price }}。
  - id: police
    art: art/terrain/police.svg
    name: 警局
    icon: 🚨
    color_name: 红色
    house: "{{ ' ★+' ~ rules.police_prestige if rules.police_prestige else '' }}"
    text: |-
      抽 {{ rules.police_cards }} 张{{ cards.police.title }}
      🔥+{{ rules.police_heat }}{{ house or '' }}
    rule: 抽 {{ rules.police_cards }} 张{{ cards.police.title }}，{{ words.heat }} +{{ rules.police_heat }}。
  - id: highway
    art: art/terrain/highway.svg
    name: 高速
    icon: 🛣️
    color_name: 蓝色
    text: 可立即再走 {{ rules.highway_steps }} 步
    rule: 捷径：本回合可以马上再走 {{ rules.highway_steps }} 步。
  - id: heist
    art: art/terrain/heist.svg
    name: 抢劫点
    icon: 💣
    color_name: 紫色
    text: |-
      {{ rules.action_cost }} AP + 本钱：
      启动抢劫
    rule: 可以挑一种难度，启动抢劫。
  - id: beach
    art: art/terrain/beach.svg
    name: 海滩藏身处
    icon: 🌴
    color_name: 青色
    house: "{{ ' +💵' ~ rules.beach_cash if rules.beach_cash else '' }}"
    offshore: true
    text: "{{ rules.action_cost }} AP：🔥−{{ rules.beach_cooling }}{{ house or '' }}"
    rule: 休整：可以花 {{ rules.action_cost }} AP，让{{ words.heat }} −{{ rules.beach_cooling }}。
  - id: mansion
    art: art/terrain/mansion.svg
    name: 群岛豪宅
    icon: 💎
    color_name: 亮金
    house: >-
      {{ ' 🔥+' ~ rules.treasure_heat if rules.treasure_heat else ''
      }}{{ '\n' ~ words.treasure_limit if rules.treasure_limit else '' }}
    offshore: true
    text: 抽 {{ rules.treasure_cards }} 张{{ cards.treasure.title }}{{ house or '' }}
    rule: 抽 {{ rules.treasure_cards }} 张{{ cards.treasure.title }}，获得卡上的 ★。
