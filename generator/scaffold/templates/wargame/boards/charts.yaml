# The player aid. Its numbers come from game.yaml, the tables and the terrain.
title: Charts
layout: charts
stock: Thin card
boards:
  - {id: charts, name: Charts, size: 190x128}
