title: 行动
fields: {name: text, cost: text, needs: text, effect: text}
rows:
  - id: buy
    name: 收购{{ boards.terrain.property.name }}
    cost: "{{ rules.action_cost }} AP + 💵{{ rules.property_cost }}"
    needs: 停在无主的 {{ boards.terrain.property.label }}
    effect: 插上旗帜，★+{{ rules.property_prestige }}；从此每回合收入 +💵{{ rules.property_income }}
  - id: equip
    name: 雇佣/购买装备
    cost: "{{ rules.action_cost }} AP + 💵{{ rules.equipment_price }}"
    needs: 停在 {{ boards.terrain.arms.label }}
    effect: 从 {{ rules.equipment_kinds }} 种{{ cards.equipment.title }}里任选一张，加入手牌
  - id: heist
    name: 启动抢劫
    cost: "{{ rules.action_cost }} AP + 本钱"
    needs: 停在 {{ boards.terrain.heist.label }}
    effect: 选难度、掷骰子，赢取 💵 和 ★
  - id: cool
    name: 洗钱降温
    cost: "{{ rules.action_cost }} AP"
    needs: 停在 {{ boards.terrain.laundry.label }}或 {{ boards.terrain.beach.label }}
    effect: "{{ words.heat }} −{{ rules.laundry_cooling }}；在 {{ boards.terrain.beach.icon }} 则 −{{ rules.beach_cooling }}"
  - id: bribe
    name: 贿赂脱身
    cost: "{{ rules.action_cost }} AP + 💵{{ rules.bribe_cost }}"
    needs: 手里有尚未生效的{{ cards.police.title }}
    effect: 弃掉那张卡，麻烦就此抵消
