title: Trouble
layout: card
size: mini-euro
back: {layout: card-back, name: Trouble, icon: gi-traffic-cone, color: red}
defaults: {color: red, count: 2}
cards:
  - {id: puncture, name: Puncture, icon: gi-flat-tire, spaces: -3,
     text: "Go back {{ spaces | abs }} spaces."}
  - {id: oil_slick, name: Oil Slick, icon: gi-oil-drum,
     text: Roll only one die on your next turn.}
  - {id: running_dry, name: Running Dry, icon: gi-gas-pump,
     text: "Discard a tuning card, if you have one."}
  - {id: near_miss, name: Near Miss, icon: gi-tire-tracks, spaces: 1,
     text: Nothing breaks. Move one more space.}
