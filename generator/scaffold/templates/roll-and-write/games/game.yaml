# A roll-and-write game. After any change, run `pnpgen build`, or leave `pnpgen preview` open.
format: 1
title: TITLE
language: en
players: 1-4
strict: true  # every warning is an error, so what builds is safe to print
sets: [gardens, dice]

# The sheets draw their boxes from these numbers, and the rulebook quotes them.
rules:
  rounds: 24
  cans: 6
  free_cans: 3
  patch: [1, 3, 6, 10, 15]  # points for a patch of 1, 2, 3, … plots
  full_column: 5
  crows: 4
  crow_points: -2
