boards:
  - id: bay
    layout: chart
    tiles: sea
    cell: 38
    border: [6, 6, 22, 6]
    grid: |
      w w 🌴 w w w
       w . w w 🌴 w
