title: 装备卡
layout: equipment
back: {name: "{{ set.title }}", color: equipment, art: art/backs/equipment.svg, icon: equipment}
fields:
  amount: number
  discard: number
defaults:
  count: "{{ rules.equipment_copies }}"
  cost: "{{ rules.equipment_cost }}"
  icon: equipment
  own_count: "{{ '' if count == rules.equipment_copies else '\\n' ~ name ~ ' ' ~ count }}"
  scene: art/scenes/sunset.svg
# A new card needs only a `name`. Without `art`, its `icon` is its picture.
cards:
  - id: rifle
    name: 突击步枪
    icon: rifle
    art: art/equipment/rifle.svg
    amount: 1
    text: 抢劫掷骰前打出：成功阈值 **−{{ amount }}**。
    flavor: 有它在场，谈判总是很短。
  - id: car
    name: 跑车
    icon: 🏎️
    art: art/equipment/car.svg
    amount: 3
    scene: art/scenes/boulevard.svg
    text: 掷骰移动时打出：马上多走 **{{ amount }} 步**。
    flavor: 后视镜里的警灯越来越小。
  - id: hacker
    name: 黑客
    icon: 💻
    art: art/equipment/hacker.svg
    amount: 3
    discard: 1
    text: 偷看{{ cards.police.title }}最上面 **{{ amount }} 张**，从里面挑 **{{ discard }} 张**弃掉。
    flavor: 局长的密码是他的生日。
  - id: thug
    name: 打手
    icon: 👥
    art: art/equipment/thug.svg
    amount: 1
    text: 抢劫掷骰后打出：**重掷 {{ amount }} 次**，以较高的点数为准。
    flavor: 话不多，按小时收费。
  - id: vest
    name: 防弹背心
    icon: 🦺
    art: art/equipment/vest.svg
    amount: 1
    text: 即将失去{{ boards.terrain.property.name }}时打出：**免疫 {{ amount }} 次**资产损失。
    flavor: 本季最实用的海滩装。
  - id: goggles
    name: 夜视镜
    icon: 🔦
    art: art/equipment/goggles.svg
    text: 群岛或夜间的行动**不受惩罚**。
    flavor: 霓虹熄灭，生意开张。
