title: Food
back: {name: Food, icon: 🧺, color: "#b5432e"}
fields:
  taste: {type: number, label: Taste}
defaults: {color: "#2e7d32"}
cards:
  - {id: bread, name: Bread, type: Snack, icon: 🍞, cost: "{{ rules.price }}", text: Draw **two** cards., count: "{{ players }}"}
  - id: cheese
    name: Cheese
    icon: gi-cheese-wedge
    cost: 3
    taste: 5
    text: "Pay 💵{{ cost }} and take a :crumb: from the player on your left, who then draws a card."
    flavor: It was here a moment ago.
  - {id: meadow, name: Meadow, type: Place, image: art/meadow.jpg, text: Rest for a turn.}
  - {id: pier, name: Pier, icon: crumb, color: steelblue, players: 3+}
  - {name: House Rule, text: "The first to {{ rules.goal }} crumbs wins."}
