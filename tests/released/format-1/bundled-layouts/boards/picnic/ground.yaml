tiles:
  - {id: grass, name: Grass, icon: 🌿, color: green}
  - {id: cloth, name: Cloth, icon: 🧺, color: firebrick, count: 1}
