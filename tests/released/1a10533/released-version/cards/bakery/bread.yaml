title: Bread
cards:
  - {id: loaf, name: Loaf, icon: 🍞, cost: "{{ rules.flour }}", count: 3}
  - {id: roll, name: Roll, icon: 🥖, cost: 1, count: 4}
  - {id: bagel, name: Ring, icon: 🥯, cost: 2}
  - {id: pie, name: Pie, icon: 🥧, cost: 4}
