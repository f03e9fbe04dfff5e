# Tokens are round and the same on both sides, unless you give a `shape` or a `back`.
title: Tokens
size: 20
tokens:
  - {id: coin, name: Coin, icon: 🪙, color: "#e8a317", count: "{{ 4 * players }}"}
  - {id: gem, name: Gem, icon: gem, color: "#c2255c", count: "{{ (rules.goal - 1) * players + 1 }}"}

  # Written once, and printed for each player in the colour of their seat.
  - id: pawn
    name: Pawn
    per_seat: true
    icon: "{{ seat.icon }}"
    color: "{{ seat.color }}"
    size: 24
