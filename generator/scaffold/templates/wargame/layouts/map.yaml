# The hexes, then rivers, bridges and roads, then the names on top of them all.
fields: {name: text}
background: border
let:
  lettering: "{{ 'ink' if ink == 'low' else 'paper' }}"
parts:
  line: {repeat: "{{ routes | where('kind', kind) }}", path: "{{ item.path }}"}
draw:
  - {cells: true}
  - {part: line, with: {kind: river}, stroke: "{{ 'water' | darken(0.35) }}", stroke_width: 2.8}
  - {part: line, with: {kind: river}, stroke: water, stroke_width: 2.1}
  - {repeat: "{{ routes | where('kind', 'bridge') }}", x: "{{ item.x }}", y: "{{ item.y }}",
     width: 4.6, height: 4.6, shape: ellipse, fill: paper, stroke: ink, stroke_width: 0.5}
  - {part: line, with: {kind: road}, stroke: contour, stroke_width: 1.6}
  - {part: line, with: {kind: road}, stroke: "#fff8e0", stroke_width: 0.9}
  - repeat: "{{ cells }}"
    left: "{{ item.x }}"
    top: "{{ item.y }}"
    width: "{{ item.width }}"
    height: "{{ item.height }}"
    stack:
      - {text: "{{ item.name }}", style: label, size: 7.5, bold: false, tracking: 0.05, top: 0.8, height: 3,
         outline: "{{ item.tile.color }}", outline_width: 0.3}
      - {when: "{{ item.tile.victory }}", text: "★ {{ item.tile.name }}", style: label, size: 9.5, bottom: 2.2, height: 4,
         margin: [0, 3], outline: paper, outline_width: 0.5, lines: 1}
  - top: 3.5
    height: 10
    margin: [0, 7]
    gap: 6
    row:
      - {text: "{{ game.title | upper }}", style: title, size: 24, tracking: 0.08, color: "{{ lettering }}", valign: center}
      - {text: "{{ name }}", style: label, size: 14, bold: false, italic: true, color: "{{ lettering }}",
         align: end, width: 1fr}
