format: 1
title: Harbor
language: en
players: 2-3
sets: [ships, lessons]
rules:
  toll: 4
  rate: 1.25
  tides: {2: 6, 3: 5}
  fog: false
  winds: [north, east, south, east]
  dock: {small: 1, large: 4}
words: {cargo: Cargo}
seats:
  - {name: Gull, color: "#1565c0", icon: 🐦}
  - {name: Crab, color: "#c62828", icon: 🦀}
  - {name: Seal, color: "#546e7a", icon: gi-anchor}
