format: 1
extends: spells
title: Storm
players: 2-4
rules: {gust: 2}
symbols: {W: 💧}
keywords: {soak: Put out every fire.}
