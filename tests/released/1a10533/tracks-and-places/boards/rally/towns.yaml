shape: circle
size: 28
tiles: [{name: Alder}, {name: Birch}, {name: Cedar}, {name: Dale}]
