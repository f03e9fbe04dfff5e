# The sheets that players write on: two to a page, and one of each garden for every player.
title: Garden sheets
layout: sheet
own_sheets: true
stock: Plain paper that takes a pencil
defaults:
  tiles: plots
  count: "{{ players }}"
  border: [36, 28, 70, 16]  # top, right, bottom, left: room for the rest of the sheet
boards:
  - id: cottage
    name: Cottage Garden
    grid: |
      o o o o w T
      o w o o o o
      o o o P o o
      o o P o o o
      o o o o w o
      T o o o o o
  - id: riverside
    name: Riverside
    grid: |
      o o P o o w
      o o P o o o
      w o o o T o
      o o o o o o
      o o o P o o
      o w o P o o
