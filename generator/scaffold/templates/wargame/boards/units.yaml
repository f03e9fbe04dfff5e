# `back: same` draws the layout again with `side` set to back, and it shows the reduced strength.
title: Units
layout: counter
shape: rect
size: 5/8in
back: same
stock: Card, or label paper stuck on thick board
group_by: color  # each army is a block of its own,
gutter: 6        # and this far from the next
defaults:
  reduced: "{{ (strength + 1) // 2 }}"  # a unit may give its own
  start: "{{ hexes[n - 1] }}"
fields:
  hexes: {type: code, list: true}
tokens:
  - {id: red_infantry, each: {n: [1, 2, 3, 4, 5, 6]}, name: "{{ n }} Inf", icon: infantry, color: red,
     strength: 4, move: 4, hexes: ["0102", "0103", "0203", "0205", "0105", "0106"]}
  - {id: red_armour, each: {n: [1, 2]}, name: "{{ n }} Arm", icon: armour, color: red,
     strength: 6, move: 6, hexes: ["0204", "0304"]}
  - {id: red_cavalry, each: {n: [1]}, name: "{{ n }} Cav", icon: cavalry, color: red,
     strength: 2, move: 7, hexes: ["0302"]}
  - {id: red_artillery, each: {n: [1]}, name: "{{ n }} Art", icon: artillery, color: red,
     strength: 3, move: 3, hexes: ["0104"]}
  - {id: blue_infantry, each: {n: [1, 2, 3, 4, 5]}, name: "{{ n }} Inf", icon: infantry, color: blue,
     strength: 4, move: 4, hexes: ["0505", "0703", "0705", "0906", "1104"]}
  - {id: blue_armour, each: {n: [1]}, name: "{{ n }} Arm", icon: armour, color: blue,
     strength: 6, move: 6, hexes: ["1204"]}
  - {id: blue_cavalry, each: {n: [1]}, name: "{{ n }} Cav", icon: cavalry, color: blue,
     strength: 2, move: 7, hexes: ["0503"]}
  - {id: blue_artillery, each: {n: [1]}, name: "{{ n }} Art", icon: artillery, color: blue,
     strength: 3, move: 3, hexes: ["0803"]}
