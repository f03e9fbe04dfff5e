# The bundled `divider` layout staggers the tabs by itself.
title: Dividers
layout: divider
size: 68x53  # a card on its side, and 9 mm for the tab
back: same
optional: true
substitute: A rubber band for each deck
defaults: {tabs: 2}
cards:
  - each: {deck: "{{ [cards.tuning, cards.trouble] }}"}
    name: "{{ deck.title }}"
    icon: "{{ deck[0].icon }}"
    color: "{{ deck[0].color }}"
    text: "{{ deck | total }} cards"
