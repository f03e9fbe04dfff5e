# The gallery's picture, 300 × 150 mm: `make pictures` draws it as a piece of the template.
let:
  deck: "{{ cards.deck }}"
draw:
  - {fill: {radial: ["#2f8a62", "#14503a"]}}
  # Each card is at the end of a long box, which turns about its centre.
  - repeat: "{{ [deck[0], deck.diamonds_10, deck.clubs_jack, deck.hearts_queen, deck.spades_king, deck.joker_red, deck.spades_ace] }}"
    x: 150
    y: 330
    width: 69.3
    height: 626
    rotate: "{{ (loop.index - 4) * 6.8 }}"
    stack:
      - {piece: "{{ item }}", side: "{{ 'back' if loop.first else 'front' }}", top: 0, height: 96.8,
         shadow: {color: "#0008", x: -0.6, y: 1, blur: 2}}
