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
  lift: "{{ 13 if face.bilingual else 0 }}"
draw:
  - {part: window, with: {horizon: "{{ 53.5 - lift }}"}}
  - {image: "{{ image }}", x: 39.5, top: 5, height: "{{ 46 - lift }}", width: 41.5, valign: bottom}
  - {part: pastel}
  - {part: keyline}
  - {part: tab, height: 33.5}
  - {part: disc, icon: "{{ icon }}", x: 11, y: 11, width: 13, padding: 1.8}
  - {part: token_spot, text: "{{ words.ability_uses }}", style: label, bold: false, lines: 3, align: center, line_height: 1.05, x: 11, y: 26.7, padding: [1, 2.2]}
  - {part: banner, y: "{{ 54.5 - lift }}"}
  - left: 5
    right: 5
    top: "{{ 60.3 - lift }}"
    bottom: 4.2
    column:
      - {part: second_name}
      - {text: "{{ ability }}", style: subtitle, height: 5.6}
      - {text: "{{ text }}", style: rule, size: 9.5, icon_scale: 1.2, height: 1fr}
      - {part: second_text, text: "{{ text }}", height: 8.5}
      - {part: divider}
      - {text: "{{ flavor }}", style: flavor, height: 4.6}
  - {part: player_mark}
