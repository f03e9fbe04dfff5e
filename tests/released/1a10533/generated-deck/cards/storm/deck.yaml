cards:
  - id: squall
    name: Squall
    icon: 🌧️
    cost: 1WW
    text: "Soak (). {W}: drain {{ rules.gust }} from a {{ cards.deck.golem.name }}."
    count: "{{ base.cards.deck | length }}"
