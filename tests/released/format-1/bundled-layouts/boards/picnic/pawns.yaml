layout: standee
size: 20x90
shape: rect
back: none
tokens:
  - {id: pawn, name: "{{ seat.name }}", icon: "{{ seat.icon }}", per_seat: true}
