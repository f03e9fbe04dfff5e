# The kinds of hex. They print only as part of the map.
title: Terrain
layout: hex
shape: hex-flat
size: 22  # across the flats
fields: {move: number, shift: number}
tiles:
  - {id: clear, symbol: c, name: Clear, image: art/clear.svg, color: field, move: 1, shift: 0}
  - {id: woods, symbol: W, name: Woods, image: art/woods.svg, color: forest, move: 2, shift: 1}
  - {id: hills, symbol: H, name: Hills, image: art/hills.svg, color: upland, move: 2, shift: 1}
  - {id: marsh, symbol: M, name: Marsh, image: art/marsh.svg, color: wetland, move: 3, shift: 0}
  # A tile for each town, so that the map can name it.
  - each: {name: [Aldwick, Brenn, Corve, Dunmere]}
    id: "{{ name | lower }}"
    image: art/town.svg
    color: street
    victory: true
    move: 1
    shift: 1
