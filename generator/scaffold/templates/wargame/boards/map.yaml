# This map fits one sheet. A larger one is split into parts, with seams that miss the numbers.
title: Map
layout: map
stock: Thin card
boards:
  - id: valley
    name: The Crossings of the Wend
    tiles: terrain
    numbering: 0101  # column, then row
    border: [16, 7, 6, 7]
    # Each word is a tile's symbol or id. Every second column lies half a hex lower.
    grid: |
      W W c c c       M c     c c     W c       H
      W c c H c       c c     c W     W c       c
      c c c H c       c brenn c c     c c       c
      c c c c c       c c     c H     c dunmere c
      c W c c aldwick c c     c H     c c       c
      c W W c c       M M     c corve c W       c
      c c W c c       M M     c c     c W       W
    routes:
      # The river runs along the sides of hexes.
      - {kind: river, along: "0601 ne se, 0602 ne se, 0603 ne se, 0604 ne se, 0605 ne se, 0606 ne se, 0607 ne se"}
      # Roads run from centre to centre.
      - {kind: road, through: 0104 0204 0305 0405 0505 0504 0603 0703 0803 0903 1003 1104 1204}
      - {kind: road, through: 0505 0605 0705 0805 0906 1005 1105 1104}
      - {kind: road, through: 0703 0702 0801 0901}
      # A bridge is drawn on the side that two hexes share.
      - {kind: bridge, along: 0603/0703}
      - {kind: bridge, along: 0605/0705}
