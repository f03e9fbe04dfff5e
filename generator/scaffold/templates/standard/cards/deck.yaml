# `each` makes a card for every combination of its lists: 4 aces, 36 numbers and 12 courts.
title: Deck
size: poker  # or bridge, or your own: 2.5x3.5in
back: {layout: card-back}
defaults:
  icon: "{{ suit.icon }}"
  color: "{{ suit.color }}"
cards:
  - each: {suit: "{{ tables.suits }}"}
    id: "{{ suit.id }}_ace"
    layout: ace
    name: Ace of {{ suit.name }}
    index: A

  - each: {suit: "{{ tables.suits }}", pips: "{{ range(2, 11) }}"}
    layout: number
    name: "{{ pips }} of {{ suit.name }}"
    index: "{{ pips }}"

  - each: {suit: "{{ tables.suits }}", court: "{{ tables.courts }}"}
    layout: court
    name: "{{ court.name }} of {{ suit.name }}"
    index: "{{ court.letter }}"
    image: "{{ court.art }}"
    trim: "{{ suit.trim }}"

  - each: {color: [red, navy]}
    id: joker
    layout: court
    name: Joker
    index: ★
    icon: ""
    image: art/joker.svg
    trim: teal
