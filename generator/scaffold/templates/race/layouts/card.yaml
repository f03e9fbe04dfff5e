fields: {name: text, icon: icon, color: color, spaces: number, text: text}
scale_from: mini-euro
background: paper
let:
  low: "{{ ink == 'low' }}"
draw:
  - margin: 3
    top: 0
    height: 36
    radius: [2, 2, 0, 0]
    clip: true
    fill: "{{ 'white' if low else color }}"
    stack:
      - {repeat: [[8, 1], [13, 2.5], [19, 0.8], [24, 1.8]], y: "{{ item[0] }}", width: 60, height: "{{ item[1] }}",
         rotate: -12, fill: "{{ color | lighten(0.8 if low else 0.2) }}"}
      - {icon: "{{ icon }}", color: "{{ color if low else 'paper' }}", top: 4.5, width: 22, height: 22,
         shadow: "{{ {'color': color | darken(0.45), 'x': 0.7, 'y': 0.7, 'blur': 0} if not low }}"}
  - {margin: 3, radius: 2, stroke: ink, stroke_width: 0.4}
  - {text: "{{ name | upper }}", style: title, size: 14, lines: 1, align: center, valign: center, left: 2, right: 2,
     top: 34, height: 8, padding: [0, 3], points: [[0.04, 0], [1, 0], [0.96, 1], [0, 1]],
     fill: border, stroke: ink, color: "{{ 'border' | readable }}"}
  - {when: "{{ spaces }}", text: "{{ spaces | signed }}", style: title, size: 14, align: center, valign: center,
     right: 4.2, top: 4.2, width: 9, height: 9, shape: ellipse, fill: yellow, stroke: ink, stroke_width: 0.4}
  - {text: "{{ text }}", size: 8.5, line_height: 1.2, align: center, valign: center, left: 5.5, right: 5.5, top: 43, bottom: 8}
  - {part: chequers, with: {squares: 23}, left: 5, right: 5, bottom: 4.6, height: 3}
