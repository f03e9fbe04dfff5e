title: "{{ boards.map.city.name }}"
layout: city
boards:
  - id: city
    name: 游戏地图
    tiles: terrain
    cell: 40
    border: [76, 28, 114, 28]
    grid: |
      🚶 ⬛ 💵 ⬛ 🚨 ⬛ 🏢
      ⬛ 🔫 ⬛ 🏢 ⬛ 🚨 ⬛
      💵 ⬛ 🛣️ ⬛ 💣 ⬛ 💵
      ⬛ 🚨 ⬛ 🌴 ⬛ 🔫 ⬛
      🏢 ⬛ 💵 ⬛ 🚨 ⬛ 🏢
      ⬛ 💣 ⬛ 🔫 ⬛ 🛣️ ⬛
      💵 ⬛ 🚨 ⬛ 💣 ⬛ 💎
