# What every card has: its index in two corners. The other layouts extend this one.
fields: {name: text, index: value, icon: icon, color: color}
scale_from: poker
direction: fixed  # the index is at the top left in every language
background: paper
draw:
  # A node as large as the card, drawn upright and then upside down.
  - repeat: [0, 180]
    rotate: "{{ item }}"
    stack:
      - {text: "{{ index }}", style: title, size: 21, tracking: -0.05, line_height: 1, color: "{{ color }}",
         left: 3, top: 3.2, width: 8, height: 8.5, align: center, lines: 1}
      - {icon: "{{ icon }}", color: "{{ color }}", x: 7, top: 12.6, width: 5.2, height: 5.2}
