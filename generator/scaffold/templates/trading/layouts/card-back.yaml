# Every card's back: the realms in a ring, under the game's title.
scale_from: poker
background: border
let:
  low: "{{ ink == 'low' }}"
draw:
  - margin: 3
    radius: 2.5
    clip: true
    fill: {radial: ["{{ 'white' if low else '#54406e' }}", "{{ 'white' if low else '#221b31' }}"]}
    stack:
      - {repeat: 24, width: 0.15, height: 110, rotate: "{{ item * 7.5 }}", fill: gilt, opacity: 0.28}
  - {margin: 3, radius: 2.5, stroke: gilt, stroke_width: 0.4}
  - {margin: 4.4, radius: 1.4, stroke: gilt, stroke_width: 0.15}
  - {repeat: [11, 77], shape: diamond, y: "{{ item }}", width: 3.5, height: 7, fill: gilt}
  - {shape: ellipse, width: 50, height: 50, fill: border, stroke: gilt, stroke_width: 0.6}
  - {shape: ellipse, width: 32, height: 32, stroke: gilt}
  - {text: "{{ game.title }}", style: title, size: 16, tracking: 0.08, color: gilt, width: 47, height: 47, arc: 190}
  - {text: "{{ tables.realms | map('name') | join(' · ') }}", style: title, size: 9, tracking: 0.1, color: gilt,
     width: 45, height: 45, arc: -180}
  - repeat: "{{ tables.realms }}"
    width: 12
    height: 28
    rotate: "{{ loop.index0 * 360 / loop.length }}"
    stack:
      - {icon: "{{ item.id }}", top: 0, height: 12, rotate: "{{ loop.index0 * -360 / loop.length }}"}
