# A duelling card game. After any change, run `pnpgen build`, or leave `pnpgen preview` open.
format: 1
title: TITLE
version: "0.1"
language: en
players: 2
strict: true  # every warning is an error, so what builds is safe to print
sets: [core, life]

rules:
  life: 12
  hand: 4
  fatigue: 2
  copies: {common: 3, uncommon: 2, rare: 1}

# Type {E} in a text, or 1EE as a cost. The drawings are in games/GAME/icons.
symbols:
  E: {icon: ember, name: Ember}
  T: {icon: tide, name: Tide}
  G: {icon: grove, name: Grove}

# These are bold on every card, and make the glossary. `()` after one prints its reminder.
keywords:
  Swift: It can attack on the turn you play it.
  Flying: Only flyers can block it.
  Guard: It can block while tired.
  Mend: Gain {{ n }} life when you play it.

# A build stops if a later edit breaks one of these.
checks:
  - assert: "{{ (cards.core | where('rarity', 'rare') | total) * 5 <= (cards.core | total) }}"
    message: At most one card in five should be rare.

box: {text: "Three realms, two players, one wild duel.", icon: gi-deer, color: grove}
