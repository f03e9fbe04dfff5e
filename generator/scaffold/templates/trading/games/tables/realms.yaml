# What all cards of a realm share. Each id is also a colour of the theme and an icon.
fields: {name: text, motto: text, art: image}
rows:
  - {id: ember, name: Ember, motto: Strike first, art: art/ember.svg}
  - {id: tide, name: Tide, motto: Slip past, art: art/tide.svg}
  - {id: grove, name: Grove, motto: Outlast, art: art/grove.svg}
