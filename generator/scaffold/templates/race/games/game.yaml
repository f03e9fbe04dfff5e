# A race around a track. After any change, run `pnpgen build`, or leave `pnpgen preview` open.
format: 1
title: TITLE
language: en
players: 2-4
strict: true  # every warning is an error, so what builds is safe to print
sets: [circuit, cars, dice, tuning, trouble, dividers]

rules:
  laps: 2
  hand: 3
  die: [2, 3, 3, 4, 4, 5]  # the paper die's faces
  boost: 2
  crash: 9  # a total of this much spins you out

seats:
  - {name: Red, color: red, icon: car}
  - {name: Blue, color: "#2b6cb0", icon: car}
  - {name: Yellow, color: "#e8a811", icon: car}
  - {name: Green, color: "#2c8a57", icon: car}
