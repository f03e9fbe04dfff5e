# The kinds of space on the board in map.yaml. Give one a `count` to print it loose as well.
title: Land
shape: hex-pointy  # or hex-flat, or rect for a square grid
size: 32  # millimetres across the flats
tiles:
  - {id: camp, name: Camp, icon: ⛺, color: "#f08c00"}
  - {id: beach, name: Beach, icon: 🐚, color: "#e9c046"}
  - {id: jungle, name: Jungle, icon: 🌴, color: "#2f9e44"}
  - {id: ruins, name: Ruins, icon: 🗿, color: "#7048e8"}
  - {id: volcano, name: Volcano, icon: 🌋, color: "#e03131"}
