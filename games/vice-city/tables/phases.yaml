title: 回合流程
fields: {name: text, brief: text}
rows:
  - {id: income, name: 收入, brief: "每处{{ boards.terrain.property.name }} +💵{{ rules.property_income }}，🔥−{{ rules.heat_decay }}"}
  - {id: move, name: 移动, brief: "掷 {{ rules.dice }} 颗骰子，{{ '正好' if rules.exact_steps else '最多' }}走这么多步"}
  - {id: stop, name: 停留, brief: 结算所停格子的效果}
  - {id: act, name: 行动, brief: "可以花 {{ rules.action_points }} 个行动点（AP）"}
