title: Voyages
layout: card.svg  # its elements are named like the fields below, and its page gives the size
back: {name: TITLE, icon: ⛵, color: "#16384a"}
cards:
  - {name: Fair Wind, cost: 1, art: art/day.svg, text: "Sail **two** spaces, then draw a card.", count: 4}
  - {name: Night Crossing, cost: 2, art: art/night.svg, text: "Sail past one ship. Its captain discards a card, or pays you 1 🪙.", count: 3}
  - {name: The Long Way Round the Cape, cost: 3, art: art/day.svg, text: Sail to any harbour that you have not visited yet., count: 2}
