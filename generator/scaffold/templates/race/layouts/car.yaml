# The back is for the last lap.
fields: {name: text}
background: "{{ 'paper' if side == 'front' else 'yellow' | lighten(0.45) }}"
direction: fixed
draw:
  - {icon: car, color: "{{ seat.color }}", margin: 1.6}
  - {text: "{{ seat.number }}", style: title, italic: false, size: 7, line_height: 1, x: 17.1, width: 3, height: 3,
     align: center, valign: center}
