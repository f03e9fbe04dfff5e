title: Wares
layout: ware
cards:
  - id: fig
    name: Fig
    icon: 🍇
    price: "{{ rules.price }}"
    text: Fresh (). Pay 💵{{ price }} for a **{{ cards.wares.lamp.name }}**.
    count: 2
  - id: lamp
    name: Lamp
    icon: 🪔
    price: 12
    text: Draw {{ price }} {{ plural(price, one='card', other='cards') }}.
