extends: card
fields:
  kind: [green, small, large, nutritious]
  rubbish: number
  satiety: number
  leftovers: {type: icon, list: true}
  scene: code
  image: image
  icon: icon
  flavor: text
let:
  group: "{{ tables.kinds[kind] }}"
  tint: "{{ group.color }}"
  lift: "{{ 10 if face.bilingual else 0 }}"
  foot: "{{ pitch * (max(rubbish, 1) - 0.5) + slot / 2 + 2 }}"
draw:
  - {part: window, with: {horizon: "{{ 59 - lift }}"}}
  - {image: "{{ image }}", x: "{{ 39 if rubbish > 1 else 36.5 }}", y: "{{ 34.5 - lift * 0.7 }}", width: "{{ (39 if ink == 'low' else 42 if rubbish > 1 else 45) - lift * 0.7 }}", aspect: 1}
  - {icon: "{{ icon or group.icon }}", when: "{{ not image }}", x: 39, y: "{{ 33 - lift * 0.7 }}", width: 32, aspect: 1}
  - {part: pastel}
  - {part: keyline}
  - {part: tab, height: "{{ foot - 2.5 + (8 if satiety else 0) }}"}
  - {part: disc, when: "{{ not rubbish }}", icon: leaf, x: 11, y: "{{ pitch / 2 }}", width: "{{ slot }}", padding: 2}
  - repeat: "{{ range(1, rubbish) }}"
    text: +
    style: numeral
    size: 16
    color: "{{ tint | readable }}"
    x: 11
    y: "{{ pitch * item }}"
    width: 8
    height: 8
  - repeat: "{{ rubbish }}"
    part: slot
    icon: "{{ leftovers[loop.index0 % (leftovers | length)] }}"
    y: "{{ pitch * (item - 0.5) }}"
    padding: 1.1
  - part: disc
    text: "{{ rubbish }}"
    style: numeral
    size: 10
    fill: ink
    color: white
    stroke: white
    stroke_width: 0.35
    x: 5.9
    y: 5.9
    width: 5.2
  - when: "{{ satiety > 0 }}"
    text: ":satiety:{{ satiety | signed }}"
    style: numeral
    size: 13
    left: 3.2
    width: 15.5
    top: "{{ foot - 1 }}"
    height: 7.5
  - {part: banner, y: "{{ 60 - lift }}"}
  - left: 5
    right: 5
    top: "{{ 65.5 - lift }}"
    bottom: 4.2
    column:
      - {part: second_name}
      - {text: "{{ group.name }}", style: label, align: center, color: muted, height: 4}
      - {text: "{{ group.text }}", style: rule, lines: 1, margin: [0, 1], height: 1fr}
      - {part: second_text, text: "{{ group.text }}", height: 5}
      - {part: divider}
      - {text: "{{ flavor }}", style: flavor, height: 4.6}
  - {part: player_mark}
