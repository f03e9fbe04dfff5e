layout: menu
size: mini-euro
back: none
title: 点心
cards: cakes.csv
