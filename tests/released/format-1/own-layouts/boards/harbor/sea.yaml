layout: hex
shape: hex-pointy
size: 30
tiles:
  - {id: water, symbol: w, color: lightblue}
  - {id: isle, icon: 🌴, color: khaki, count: 1}
