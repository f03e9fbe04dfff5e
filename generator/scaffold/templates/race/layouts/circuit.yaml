# The road is the track's own route, stroked several times: sand, kerbs and asphalt.
fields: {name: text}
direction: fixed
background: grass
let:
  low: "{{ ink == 'low' }}"
  wide: "{{ cells[0].width }}"
parts:
  road: {repeat: "{{ routes }}", path: "{{ item.path }}"}
draw:
  - when: "{{ not low }}"
    in: bleed
    clip: true
    stack:  # mown stripes
      - {repeat: 16, x: "{{ item * 8 - 16 }}%", width: 4%, height: 200%, rotate: 20, fill: white, opacity: 0.09}
  - {part: road, stroke: "{{ 'ink' if low else '#ead9a8' }}", stroke_width: "{{ wide + (7.6 if low else 12) }}"}
  - {part: road, stroke: white, stroke_width: "{{ wide + 7 }}"}
  - {part: road, stroke: red, stroke_width: "{{ wide + 7 }}", dash: [5, 5]}
  - {part: road, stroke: asphalt, stroke_width: "{{ wide + 3.5 }}"}
  - {cells: true}
  # The infield.
  - width: 50%
    height: auto
    rotate: -5
    fill: paper
    stroke: ink
    stroke_width: 0.5
    shadow: "{{ not low }}"
    column:
      - {part: chequers, with: {squares: 36}, height: 7}
      - {text: "{{ game.title | upper }}", style: title, size: 54, color: red, align: center, valign: center,
         height: 24, margin: [2, 6, 0, 6]}
      - {text: "{{ name }} · {{ rules.laps }} laps", style: title, size: 15, tracking: 0.08, align: center}
      - height: 12
        margin: 4
        gap: 3
        row:
          - {repeat: "{{ seats }}", icon: car, color: "{{ item.color }}", width: 1fr}
      - {part: chequers, with: {squares: 36}, height: 7}
