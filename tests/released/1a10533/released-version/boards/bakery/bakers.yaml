title: Bakers
layout: standee
size: 30x90
tokens: [{id: baker, name: Baker, icon: 🧑‍🍳, per_seat: true}]
