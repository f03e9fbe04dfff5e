# `back: same` draws the layout again with `side` set to back, and it shows the reduced strength.
title: Units
layout: counter
shape: rect
size: 5/8in
back: same
stock: Card, or label paper stuck on thick board
group_by: color  # each army is a block of its own,
gutter: 10       # and this far from the next
fields: {name: text}  # for the guide's checklist
defaults:
  reduced: "{{ (strength + 1) // 2 }}"  # a unit may give its own
tokens:
  # `each` makes a counter for every hex in which such a unit starts.
  - {id: red_infantry, name: Red infantry, color: red, icon: infantry, label: "{{ position }} Inf",
     strength: 4, move: 4, each: {start: ["0102", "0103", "0105", "0106", "0203", "0205"]}}
  - {id: red_armour, name: Red armour, color: red, icon: armour, label: "{{ position }} Arm",
     strength: 6, move: 6, each: {start: ["0204", "0304"]}}
  - {id: red_cavalry, name: Red cavalry, color: red, icon: cavalry, label: "{{ position }} Cav",
     strength: 2, move: 7, start: "0302"}
  - {id: red_artillery, name: Red artillery, color: red, icon: artillery, label: "{{ position }} Art",
     strength: 3, move: 3, start: "0104"}

  - {id: blue_infantry, name: Blue infantry, color: blue, icon: infantry, label: "{{ position }} Inf",
     strength: 4, move: 4, each: {start: ["0505", "0703", "0705", "0906", "1104"]}}
  - {id: blue_armour, name: Blue armour, color: blue, icon: armour, label: "{{ position }} Arm",
     strength: 6, move: 6, start: "1204"}
  - {id: blue_cavalry, name: Blue cavalry, color: blue, icon: cavalry, label: "{{ position }} Cav",
     strength: 2, move: 7, start: "0503"}
  - {id: blue_artillery, name: Blue artillery, color: blue, icon: artillery, label: "{{ position }} Art",
     strength: 3, move: 3, start: "0803"}
