fields: {name: text, icon: icon, color: color}
scale_from: mini-euro
background: paper
let:
  ground: "{{ 'white' if ink == 'low' else color }}"
  mark: "{{ color if ink == 'low' else 'paper' }}"
draw:
  - margin: 3
    radius: 2
    clip: true
    fill: "{{ ground }}"
    stack:
      - {part: chequers, repeat: [9, 53], with: {squares: 16}, y: "{{ item }}", width: 48, height: 6, rotate: -12}
      - {icon: "{{ icon }}", color: "{{ mark }}", y: 26, width: 16, height: 16}
      - {text: "{{ name | upper }}", style: title, size: 20, color: "{{ mark }}", align: center, valign: center,
         y: 40, width: 33, height: 9, rotate: -12}
  - {margin: 3, radius: 2, stroke: ink, stroke_width: 0.4}
