extends: card
fields:
  slots: number
  aid: text
  below: text
let:
  tint: river
  scene: street
  lift: "{{ 15 if face.bilingual else 0 }}"
draw:
  - {part: window, with: {horizon: "{{ 40.5 - lift }}"}}
  - {image: art/bag.svg, x: 40, top: 3.5, height: "{{ 34.5 - lift }}", aspect: 1}
  - {part: pastel}
  - {left: 19.5, right: 2.5, bottom: 2.5, height: 8, radius: [0, 0, 3, 0], fill: berry}
  - {text: "{{ below }}", style: label, size: 8, align: center, color: "{{ 'berry' | readable }}", left: 20.5, right: 3.5, top: 78, height: 4.2}
  - {points: [[0, 0], [1, 0], [0.5, 1]], x: 40, top: 82.4, width: 5, height: 2.3, fill: "{{ 'berry' | readable }}"}
  - {part: keyline}
  - {part: tab, bottom: 2.5, radius: [3, 0, 0, 3]}
  - {part: disc, when: "{{ slots * pitch < 72 }}", icon: bag, x: 11, y: 11, width: 13, padding: 1.8}
  - repeat: "{{ slots }}"
    y: "{{ 88 - pitch * (slots - item + 0.5) }}"
    height: "{{ pitch }}"
    stack:
      - {part: empty_slot, with: {number: "{{ item }}"}}
      - {points: [[1, 0], [1, 1], [0, 0.5]], left: 2.7, width: 3, height: 5, fill: honey, stroke: ink, stroke_width: 0.35}
  - {part: banner, x: 40, y: "{{ 41.5 - lift }}", width: 37, padding: [0, 2]}
  - left: 21.5
    right: 4
    top: "{{ 47 - lift }}"
    bottom: 11.5
    gap: 0.3
    column:
      - {part: second_name}
      - height: 15
        gap: 1.2
        row:
          - {part: token_spot, icon: aid, padding: 3.2}
          - width: 1fr
            justify: center
            column:
              - {text: "{{ words.aid }}", style: subtitle, size: 11.5, min_size: 8, lines: 2, line_height: 1, max_height: 9, align: start}
              - {text: "{{ words.aid_uses }}", style: label, bold: false, lines: 2, line_height: 1.05, color: muted}
      - {text: "{{ aid }}", line_height: 1.2, icon_scale: 1.15, valign: center, height: 1fr}
      - {part: second_text, text: "{{ aid }}", align: start, height: 1fr}
  - {part: player_mark, x: 55.5, bottom: 81.4}
