# The kinds of space. The rulebook lists those that have a text.
title: Spaces
layout: space
shape: circle
size: 21
fields: {text: text}
tiles:
  - {id: road}
  - {id: start, name: Start, icon: gi-checkered-flag, color: white, text: A lap ends when you reach or pass it.}
  - {id: boost, name: Boost, icon: gi-fast-forward-button, color: yellow, turns: true, text: "Move {{ rules.boost }} more spaces."}
  - {id: pit, name: Pit, icon: gi-auto-repair, color: teal, text: Draw a tuning card.}
  - {id: hazard, name: Hazard, icon: gi-traffic-cone, color: red, text: Draw a trouble card.}
