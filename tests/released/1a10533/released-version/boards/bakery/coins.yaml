title: Coins
optional: true
substitute: Dry beans
group_by: color
tokens:
  - {id: one, name: One, icon: 🪙, color: peru, count: 4}
  - {id: five, name: Five, icon: 💰, color: steelblue, count: 2}
