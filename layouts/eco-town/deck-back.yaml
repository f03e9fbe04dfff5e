extends: card
draw:
  - part: panel
    clip: true
    fill: lawn
    stack:
      - {image: art/pattern.svg, color: "{{ '#e3f5dc' if ink == 'low' else '#62c477' }}", fit: cover}
  - {part: keyline}
  - part: disc
    y: 37
    width: 47
    clip: true
    fill: {linear: [sky, haze 70%], angle: 180}
    stack:
      - {image: art/town.svg, left: -19, right: -19, top: 5, height: 56}
      - {part: veil}
  - {part: disc, y: 37, width: 47, fill: none, stroke: "{{ 'book_line' if ink == 'low' else 'paper' }}", stroke_width: 1.4}
  - {image: "{{ tables.kinds.green.sample.image }}", when: "{{ ink != 'low' }}", x: 14.5, y: 49, width: 19, height: 19, rotate: -18}
  - {image: "{{ tables.kinds.small.sample.image }}", when: "{{ ink != 'low' }}", x: 49, y: 48, width: 20, height: 20, rotate: 8}
  - {image: "{{ cards.items.bin.image }}", y: 44, width: "{{ 23 if ink == 'low' else 28 }}", aspect: 1}
  - {part: pastel}
  - {part: banner, with: {name: "{{ game.title }}", tint: paper}, color: pine, bold: true, size: 27, y: 63, width: 53, height: 14, radius: 5}
