fields:
  name: text
scale_from: 18
background: border
direction: fixed # placed on a picture, which is not mirrored
draw:
  - {margin: 1.5, radius: 2, fill: "{{ 'white' if ink != 'color' else seat.color }}", stroke: "{{ seat.color }}", stroke_width: 0.6}
  - {image: art/tokens/flag.svg, margin: 2.3}
  - {icon: "{{ seat.icon }}", color: night, x: 9.7, y: 7.8, width: 6, height: 6}
  - {part: player_mark}
