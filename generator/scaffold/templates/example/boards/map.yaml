# A board that is larger than the paper is split into parts to glue together.
title: Board
boards:
  - id: island
    name: The Island
    color: "#1f6f78"
    tiles: land
    border: [12, 0, 14, 16]  # millimetres: top, right, bottom, left
    # Typed as it looks: each symbol is a tile's icon in land.yaml, and a dot is a gap.
    grid: |
      .  🗿 🐚 🐚 .
        🐚 🌋 🌴 🐚 .
      🐚 🌴 ⛺ 🌋 🗿
        🐚 🌋 🌴 🐚 .
      .  🗿 🐚 🐚 .
