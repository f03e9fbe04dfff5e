# The bundled `die` layout has its own cut outline, fold lines and glue flaps.
title: Dice
layout: die
size: 86x60  # a 20 mm die
back: none
own_sheets: true
stock: Thick paper, about 160 g/m²
optional: true
substitute: An ordinary die, with 1 counted as 3 and 6 as 4
tokens:
  - {id: speed, name: Speed, faces: "{{ rules.die }}", color: red, count: 2}
