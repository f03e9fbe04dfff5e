extends: card
fields:
  type: text
  icon: icon
  image: image
  scene: code
  slots: number
  choices: {type: text, list: true}
  text: text
  ending: text
let:
  tint: berry
  horizon: "{{ (31 if choices else 25) if face.bilingual else 50 if choices else 43.5 }}"
draw:
  - {part: window}
  - {image: "{{ image }}", x: "{{ 39 if slots else 37 }}", top: 4, height: "{{ horizon - 6.5 }}", aspect: 1}
  - {part: pastel}
  - {part: keyline}
  - {part: tab, height: "{{ pitch * ((slots or 1) - 0.5) + slot / 2 - 0.5 }}"}
  - {part: disc, icon: "{{ icon }}", x: 11, y: "{{ pitch / 2 }}", width: "{{ slot }}", padding: 1.8}
  - repeat: "{{ slots or 0 }}"
    part: empty_slot
    with: {number: "{{ rules.bag_slots + item }}"}
    y: "{{ pitch * (item - 0.5) }}"
  - {part: banner, y: "{{ horizon + 1 }}"}
  - left: 5
    right: 5
    top: "{{ horizon + 6.2 }}"
    bottom: 4
    justify: center
    gap: 0.3
    column:
      - {part: second_name}
      - {text: "{{ type }}", style: label, align: center, color: muted, height: 4}
      - repeat: "{{ choices or [] }}"
        height: 1fr
        gap: 1.8
        row:
          - {part: option}
          - width: 1fr
            justify: center
            gap: 0.6
            column:
              - {text: "{{ item }}", size: 9.5, line_height: 1.2, icon_scale: 1.15}
              - {part: second_text, text: "{{ choices[loop.index0] }}", align: start}
      - {text: "{{ text }}", style: rule, size: 10, lines: 1, height: "{{ 4.6 if face.bilingual else 6 }}"}
      - {part: second_text, text: "{{ text }}", height: 4}
      - {part: divider, when: "{{ ending }}"}
      - {text: "{{ ending }}", style: rule, size: 8.5, icon_scale: 1.2, height: 1fr}
      - {part: second_text, text: "{{ ending }}", size: 8, height: 1fr}
  - {part: player_mark}
