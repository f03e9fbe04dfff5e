boards:
  - {id: loop, tiles: spaces, track: loop, spaces: start road*3 oil road*3}
  - {id: line, tiles: steps, track: line, across: 4, numbering: 0, spaces: step*6 goal}
  - {id: spiral, tiles: steps, track: spiral, gap: 2, numbering: none, spaces: step*8 goal}
  - id: roads
    tiles: towns
    places: [alder, birch, cedar, dale]
    routes:
      - alder birch cedar alder
      - {through: cedar dale, label: Ferry, dashed: true}
  - id: coast
    tiles: towns
    size: 140x80
    places: {alder: [20%, 30%], birch: [110mm, 50mm], cedar: }
    routes: [{through: alder cedar birch, color: navy, width: 2}]
  - id: valley
    tiles: land
    numbering: 0101
    grid: |
      c w c
      c c .
    routes:
      - through: 0102 0202
      - along: 0101 ne se
