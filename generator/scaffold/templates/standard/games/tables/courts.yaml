# A translation may change the letters: German decks have B, D and K.
fields: {name: text, letter: text, art: image}
rows:
  - {id: jack, name: Jack, letter: J, art: art/jack.svg}
  - {id: queen, name: Queen, letter: Q, art: art/queen.svg}
  - {id: king, name: King, letter: K, art: art/king.svg}
