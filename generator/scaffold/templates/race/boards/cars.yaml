# One car for each player, in the colour of the seat. Flip it after the first lap.
title: Cars
layout: car
shape: rounded
size: 26x15
back: same
tokens:
  - {id: car, name: "{{ seat.name }}", per_seat: true}
