# Add a row and an icon for a fifth suit, or give each its own colour for a four-colour deck.
fields: {name: text, icon: icon, color: color, trim: color}
rows:
  - {id: spades, name: Spades, icon: spades, color: navy, trim: red}
  - {id: hearts, name: Hearts, icon: hearts, color: red, trim: navy}
  - {id: clubs, name: Clubs, icon: clubs, color: navy, trim: teal}
  - {id: diamonds, name: Diamonds, icon: diamonds, color: red, trim: teal}
