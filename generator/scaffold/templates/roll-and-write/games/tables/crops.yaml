# One crop for each side of a die.
fields: {name: text, icon: icon, color: color}
rows:
  - {id: carrot, name: Carrots, icon: 🥕, color: "#f08a30"}
  - {id: tomato, name: Tomatoes, icon: 🍅, color: "#e0483c"}
  - {id: lettuce, name: Lettuce, icon: 🥬, color: "#62a844"}
  - {id: corn, name: Corn, icon: 🌽, color: "#e9bc2c"}
  - {id: aubergine, name: Aubergines, icon: 🍆, color: "#8a5cb5"}
  - {id: berry, name: Berries, icon: 🫐, color: "#4a7fd0"}
