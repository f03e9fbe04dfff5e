# What every face shares. The slots of bags and food lie on one grid down the left edge, `pitch`
# apart and half of that from a card's top or foot, so they meet when cards are tucked or butted.
fields:
  name: text
background: border
scale_from: poker
let:
  pitch: "{{ min(22, 88 / rules.bag_slots) }}"
  slot: "{{ pitch - 9 }}"
parts:
  panel: {left: 2.5, top: 2.5, right: 2.5, bottom: 2.5, radius: 3}
  # The scene, with the paper rising over its foot at `horizon`. It holds the figure's shadow, so it
  # turns with the card.
  window:
    part: panel
    clip: true
    fill: paper
    stack:
      - {image: "art/scenes/{{ scene }}.svg", mirror: "{{ face.mirrored }}", fit: cover, valign: bottom, top: 0, height: "{{ horizon }}"}
      - {part: veil}
      - {path: M0 0Q29 4 58 0V6H0Z, top: "{{ horizon - 3 }}", height: 6, fill: paper}
  # Stands in for the border where that is left white.
  keyline: {part: panel, when: "{{ ink == 'low' }}", stroke: rim, stroke_width: 0.25}
  # The tab in the top left corner, which shows in a fanned hand and beside a bag.
  tab:
    left: 2.5
    top: 2.5
    width: 17
    radius: [3, 0, 5, 0]
    fill: "{{ tint }}"
    stroke: "{{ 'rim' if ink == 'low' else 'border' }}"
    stroke_width: 0.4
  slot: {x: 11, width: "{{ slot }}", height: "{{ slot }}", radius: 2.5, fill: white, stroke: rim, stroke_width: 0.45}
  empty_slot: {part: slot, dash: [1.3, 0.9], text: "{{ number }}", style: numeral, size: 18, color: muted}
  divider: {shape: line, stroke: book_line, dash: [0.6, 0.8], height: 0.6, margin: [0, 5]}
  # What a bilingual edition adds. The picture gives up `lift` millimetres for it.
  second_name: {text: "{{ name }}", second_language: true, style: subtitle, size: 11, color: muted, height: 5}
  second_text: {second_language: true, style: rule, size: 8.5, min_size: 7, line_height: 1.15, icon_scale: 1.1, color: muted}
  token_spot: {part: disc, dash: [1.1, 0.8], stroke_width: 0.35, width: 15}
