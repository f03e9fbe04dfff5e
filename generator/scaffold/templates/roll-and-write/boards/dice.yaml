# `--skip-optional` leaves these out, and the guide says what to use instead.
title: Dice
layout: die
size: 86x60  # a 20 mm die
back: none
stock: Thick paper, about 160 g/m²
optional: true
substitute: Two ordinary dice
tokens:
  - {id: die, name: Die, each: {color: [leaf, clay]}}
