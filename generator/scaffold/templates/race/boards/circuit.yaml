# Add or remove spaces, and the track and its board change size. `road*3` is three of them.
title: Circuit
layout: circuit
stock: Thin card
boards:
  - id: circuit
    name: Grand Prix
    tiles: spaces
    track: loop  # or line, or spiral
    across: 10
    gap: 2
    border: 12
    numbering: 0
    spaces: >-
      start road*2 pit road boost road*2 hazard road pit road hazard road
      boost road*2 pit road hazard road boost road pit hazard road*2
