format: 1
title: Bazaar
players: 2
rules: {price: 3}
words: {price: Price}
keywords: {fresh: Sell it today.}
