# What a square of the garden can be.
title: Plots
layout: plot
size: 14
tiles:
  - {id: soil, symbol: o}
  - {id: well, symbol: w, icon: gi-watering-can}
  - {id: pond, symbol: P, icon: 🦆, blocked: true}
  - {id: tree, symbol: T, icon: 🌳, blocked: true}
