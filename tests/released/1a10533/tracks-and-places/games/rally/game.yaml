format: 1
title: Rally
players: 2
