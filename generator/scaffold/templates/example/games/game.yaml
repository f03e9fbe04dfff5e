# Start here. After any change, run `pnpgen build`, or leave `pnpgen preview` open.
format: 1
title: TITLE
language: en
players: 2-4
strict: true  # every warning is an error, so what builds is safe to print

# Each number is written once, here. The cards and the rulebook take it with {{ rules.NAME }}.
rules:
  hand: 3
  dig_cost: 2
  goal: {2: 6, 3: 5, 4: 4}  # by number of players
