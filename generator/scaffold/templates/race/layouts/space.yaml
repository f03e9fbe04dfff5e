# A space of the track. An icon that `turns` points the way of the race.
fields: {name: text, icon: icon, color: color, turns: flag}
let:
  low: "{{ ink == 'low' }}"
background: "{{ 'white' if low else color or ('asphalt' | lighten(0.12)) }}"
draw:
  - {shape: outline, margin: 0.3, stroke: "{{ 'ink' if low else 'white' }}", stroke_width: 0.6}
  - icon: "{{ icon }}"
    color: "{{ color | darken(0.25) if low and color != 'white' else color | readable }}"
    width: 12
    height: 12
    rotate: "{{ cell.heading if cell and turns else 0 }}"
  - {when: "{{ not icon }}", text: "{{ cell.name if cell }}", style: title, size: 20, align: center, valign: center,
     color: "{{ 'ink' if low else 'paper' }}"}
