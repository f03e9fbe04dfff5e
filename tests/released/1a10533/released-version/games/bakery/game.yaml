format: 1
title: Bakery
version: 1.1
players: 2
rules: {flour: 2}
