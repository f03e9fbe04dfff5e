fields:
  name: text
  art: image
scale_from: 16
background: border
direction: fixed # placed on a picture, which is not mirrored
draw:
  - margin: 1.3
    radius: "{{ 6.7 if face.shape == 'circle' else 1.8 }}"
    fill: "{{ 'white' if ink != 'color' else seat.color }}"
    stroke: "{{ seat.color }}"
    stroke_width: 0.5
  - {image: "{{ art }}", margin: 1.9}
  - {icon: "{{ seat.icon }}", color: night, x: 8, y: "{{ 8.4 if face.shape == 'circle' else 9.8 }}", width: 5.6, height: 5.6}
  - {part: player_mark, x: 8, bottom: 0.4}
