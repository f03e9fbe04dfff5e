extends: card
fields:
  icon: icon
  image: image
  scene: code
  ability: text
  text: text
  flavor: text
let:
  tint: pumpkin
draw:
  - {part: window, with: {horizon: 53.5}}
  - {image: "{{ image }}", x: 39.5, top: 5, height: 46, width: 41.5, valign: bottom}
  - {part: pastel}
  - {part: keyline}
  - {part: tab, height: 33.5}
  - {part: disc, icon: "{{ icon }}", x: 11, y: 11, width: 13, padding: 1.8}
  - {part: token_spot, text: "{{ words.ability_uses }}", style: label, bold: false, lines: 3, align: center, line_height: 1.05, x: 11, y: 26.7, padding: [1, 2.2]}
  - {part: banner, y: 54.5}
  - left: 5
    right: 5
    top: 60.3
    bottom: 4.2
    column:
      - {text: "{{ ability }}", style: subtitle, height: 5.6}
      - {text: "{{ text }}", style: rule, size: 9.5, icon_scale: 1.2, height: 1fr}
      - {part: divider}
      - {text: "{{ flavor }}", style: flavor, height: 4.6}
