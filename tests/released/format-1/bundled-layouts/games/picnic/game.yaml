format: 1
title: Picnic
language: en
players: 2-3
rules:
  price: 1
  goal: {2: 8, 3: 6}
box: {text: A game of crumbs, icon: 🧺, color: "#b5432e"}
