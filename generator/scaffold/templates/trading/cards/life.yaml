# Each player keeps a coin on one of these.
title: Life cards
layout: life
back: {layout: card-back}
cards:
  - id: life
    name: Life
    count: "{{ players }}"
    text: Ready, draw, add a source, play cards, attack.
    link: https://example.org/rules  # the QR code: put your game's page here
