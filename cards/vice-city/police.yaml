title: 警方卡
layout: police
back: {name: "{{ set.title }}", color: police, art: art/backs/police.svg, icon: police}
defaults:
  count: "{{ rules.police_copies }}"
  icon: police
  own_count: "{{ '' if count == rules.police_copies else '\\n' ~ name ~ ' ' ~ count }}"
  scene: art/scenes/sirens.svg
# A new card needs only a `name`. Without `art`, its `icon` is its picture.
cards:
  - id: patrol
    name: 巡逻队
    icon: 🚓
    art: art/police/patrol.svg
    cash: 3
    text: 损失 **💵{{ cash }}**。
    countered_by: [thug]
    bribe: 2
    bribe_name: 贿赂
    flavor: “先生，请打开后备箱。”
  - id: raid
    name: 突袭
    icon: 🔨
    art: art/police/raid.svg
    properties: 1
    cash: 4
    text: 失去 **{{ properties }} 处{{ boards.terrain.property.name }}**；没有就改为损失 **💵{{ cash }}**。
    countered_by: [vest]
    bribe: 4
    bribe_name: 摆平
    flavor: 他们从来不按门铃。
  - id: informant
    name: 线人
    icon: 🕵️
    art: art/police/informant.svg
    steps: 2
    delayed: true
    text: "先留着这张卡：你的下个回合**少走 {{ steps }} 步**。"
    countered_by: [hacker]
    bribe: 2
    bribe_name: 封口
    flavor: 昨晚他还在给你敬酒。
  - id: roadblock
    name: 路障
    icon: 🚧
    art: art/police/roadblock.svg
    turns: 1
    delayed: true
    text: 先留着这张卡：接下来**暂停 {{ turns }} 回合**。
    countered_by: [car]
    bribe: 2
    bribe_name: 绕行
    flavor: 出城的桥，今晚都封了。
  - id: narcotics
    name: 缉毒组
    icon: 💊
    art: art/police/narcotics.svg
    heat: 3
    text: "{{ words.heat }}立即 **+{{ heat }}**。"
    countered_by: [goggles]
    bribe: 3
    bribe_name: 支付
    flavor: 什么都瞒不过这只鼻子。
  - id: sniper
    name: 狙击手
    icon: 🎯
    art: art/police/sniper.svg
    cash: 5
    prestige: 2
    text: 损失 **💵{{ cash }}**，{{ words.prestige }} **−{{ prestige }}**。
    countered_by: [vest, rifle]
    flavor: 衬衫上的红点可不是花纹。
