boards:
  - id: park
    name: The Park
    tiles: ground
    cell: 60
    grid: |
      🌿 🌿 🧺 🌿 🌿
      🌿 .  🌿 🧺 🧺
