# Square, for straight cuts, with the cards' border to forgive them.
fields:
  name: text
  icon: icon
  color: color
background: border
draw:
  - {margin: 2, radius: 3, fill: "{{ color }}", stroke: "{{ 'rim' if ink == 'low' else 'none' }}"}
  - margin: [3.2, 3, 2.8, 3]
    column:
      - {part: disc, icon: "{{ icon }}", height: 1fr, padding: 1.6, stroke_width: 0.3}
      - {text: "{{ name }}", style: label, size: 8.5, align: center, color: "{{ color | readable }}", height: 4.6}
  - {part: player_mark, x: 5.6, bottom: 18.6}
