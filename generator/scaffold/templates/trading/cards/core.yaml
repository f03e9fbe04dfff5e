# The cards are the rows of core.csv: open it in any spreadsheet program.
#   id           keep it when you rename a card, so that its translations stay with it
#   cost         1EE is one of any realm and two Ember
#   text         ~ is the card's name, {E} a symbol, and () a keyword's reminder
#   figure       a silhouette from game-icons.net; leave it empty once you have an `image`
#   focus, zoom  which part of the picture shows
title: Core set
layout: card
cards: core.csv
back: {layout: card-back}
defaults:
  image: "{{ tables.realms[realm].art }}"  # add an `image` column for your own pictures
  count: "{{ rules.copies[rarity] }}"
