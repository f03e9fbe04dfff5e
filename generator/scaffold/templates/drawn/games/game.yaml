# A deck whose layout is a drawing. Open layouts/GAME/card.svg in Inkscape, and save it while
# `pnpgen preview` runs.
format: 1
title: TITLE
language: en
players: 2-4
strict: true  # every warning is an error, so what builds is safe to print
