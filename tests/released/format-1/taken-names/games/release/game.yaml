format: 1
title: Release
language: en
players: 1-2
rules:
  version: 7
  strict: true
  checks: [north, south]
  extends: nothing
  position: 3
  each: {suit: 2}
words: {source: Spring, optional: If you like}
