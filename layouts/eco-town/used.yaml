fields:
  name: text
  icon: icon
  color: color
background: "{{ color }}"
draw:
  - {part: disc, when: "{{ ink == 'low' }}", margin: 0.6, fill: none, stroke_width: 0.25}
  - {part: disc, icon: "{{ icon }}", y: 4.6, width: 6, padding: 1, stroke_width: 0.25}
  - {text: "{{ name }}", style: label, size: 6.5, min_size: 6, align: center, color: "{{ color | readable }}", y: 9.3, width: 9.6, height: 3.2}
  - {part: player_mark, bottom: 0.5, padding: [0.1, 0.8]}
