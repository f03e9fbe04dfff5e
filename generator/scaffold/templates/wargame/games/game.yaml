# A hex-and-counter wargame. After any change, run `pnpgen build`, or leave `pnpgen preview` open.
format: 1
title: TITLE
version: "0.1"
language: en
players: 2
strict: true  # every warning is an error, so what builds is safe to print
sets: [map, charts, units, markers]

rules:
  turns: 8
  towns_to_win: 3
  road_cost: 1
  river_cost: 2
  river_shift: 1
  odds: ["1:2", "1:1", "2:1", "3:1", "4:1"]  # the combat table's columns

words: {town: Town}

# A build stops if a later edit breaks one of these.
checks:
  - assert: "{{ tables.combat | map('results') | map('length') | unique | list == [rules.odds | length] }}"
    message: Each row of the combat table needs one result for each of the odds.
  - assert: "{{ boards.map.valley.legend | where('victory') | length >= rules.towns_to_win }}"
    message: The map has too few towns for Red to win.
