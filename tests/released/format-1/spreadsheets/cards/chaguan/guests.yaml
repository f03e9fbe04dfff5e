layout: menu
size: mini-euro
title: 客人
cards: guests.csv
