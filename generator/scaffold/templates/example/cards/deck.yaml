# A set is one file of pieces. Cards could come from a spreadsheet instead: `cards: deck.csv`.
title: Expedition
size: poker  # or tarot, mini-euro, …, or millimetres such as 50x70
back: {name: Expedition, icon: 🧭, color: "#1f6f78"}

# For cards that do not say otherwise. Quote a value that starts with # or {{, or has ": ".
defaults: {type: Action, color: "#1f6f78"}

cards:
  - id: forage  # stays when you rename the card, and so do its translations
    name: Forage
    icon: 🥥  # an emoji, `gem` from games/GAME/icons, or `gi-anvil` from game-icons.net
    cost: 0
    text: Take 🪙1, or **🪙2** if you are in a jungle 🌴.
    flavor: Breakfast falls from the trees.
    count: "{{ 2 * players }}"

  - id: canoe
    name: Canoe
    icon: 🛶
    cost: 1
    text: Move up to **2** more spaces.
    count: 4

  - id: old_map
    name: Old Map
    type: Treasure
    color: "#a8571b"
    icon: 🗺️  # or a picture: `image: art/map.png`, from games/GAME
    cost: "{{ rules.dig_cost + 2 }}"
    text: "Dig up a :gem: *wherever you stand*."
    flavor: The cross has faded, but not the hope.
    count: {2: 2, 3: 2, 4: 3}  # by number of players

  - id: monkey
    name: Monkey
    type: Trick
    color: "#7b3f8c"
    icon: 🐒
    cost: 0
    text: Take 🪙1 from another player, unless they show a **{{ cards.deck.canoe.name }}**.
    count: 3
    players: 3+  # left out of smaller games
