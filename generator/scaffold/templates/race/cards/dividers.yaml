# The bundled `divider` layout staggers the tabs by itself.
title: Dividers
layout: divider
size: 68x53  # a card on its side, and 9 mm for the tab
back: same
optional: true
substitute: A rubber band for each deck
defaults: {tabs: 2}
cards:
  - each: {deck: [tuning, trouble]}
    name: "{{ cards[deck].title }}"
    icon: "{{ cards[deck][0].icon }}"
    color: "{{ cards[deck][0].color }}"
    text: "{{ cards[deck] | total }} cards"
