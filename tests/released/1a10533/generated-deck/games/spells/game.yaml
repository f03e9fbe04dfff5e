format: 1
title: Spells
players: 2-3
rules: {hand: 3, ranks: [1, 2]}
words: {mana: Mana}
symbols:
  F: {icon: 🔥, name: Fire}
  L: {icon: gi-oak-leaf, color: "#2e7d32", name: Leaf}
  T: gi-clockwise-rotation
keywords:
  swift: It acts at once.
  drain: {name: drain | drains, reminder: "Take {{ n }} from a rival.", icon: 🩸}
  ward: {reminder: Nothing harms ~., text: Nothing harms it., remind: true}
checks:
  - {assert: "{{ (cards.deck | total) >= rules.hand * players }}", message: Too few cards.}
