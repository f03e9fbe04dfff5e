fields:
  name: text
  icon: icon
  value: number
scale_from: 64x32
background: border
direction: fixed # placed on a picture, which is not mirrored
draw:
  - {image: art/cash/paper.svg, margin: 2.2, fit: stretch, when: "{{ ink == 'color' }}"}
  - {image: art/cash/front.svg, margin: 2.2, fit: stretch}
  - {part: denomination, x: 11, y: 11}
  - {part: denomination, x: 53, y: 21}
  - {icon: "{{ icon }}", x: 11, y: 20.6, width: 5.4, height: 5.4}
  - {text: "{{ name }}", style: tag, color: note_ink, left: 4.6, top: 23.6, width: 12.6, height: 3.6}
  - {part: ribbon}
  - {part: player_mark, bottom: 26.6}
