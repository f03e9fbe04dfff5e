scale_from: 64x32
background: border
direction: fixed # placed on a picture, which is not mirrored
draw:
  - {image: art/cash/paper.svg, margin: 2.2, fit: stretch, when: "{{ ink == 'color' }}"}
  - {image: art/cash/back.svg, margin: 2.2, fit: stretch}
  - {part: denomination, x: 10, y: 16}
  - {part: denomination, x: 54, y: 16}
  - {part: ribbon}
