extends: frame
fields: {lines: {type: code, list: true}, greeting: text, shows: piece}
draw:
  - in: safe
    padding: [2, 2, 3, 2]
    gap: 2
    column:
      - {text: "{{ name }}", style: title, align: end}
      - columns: [5, 1fr]
        rows: auto
        gap: [0.4, 1]
        grid:
          - {repeat: "{{ range(0, 2 * (lines | length)) }}", text: "{{ item // 2 + 1 if item % 2 == 0 else lines[item // 2] }}", size: 7, bold: "{{ loop.first or loop.last }}"}
      - {text: "{{ greeting }}", size: 10, line_height: 1.5}
      - when: "{{ shows }}"
        height: 24
        columns: 2
        rows: [1fr]
        grid:
          - {piece: "{{ shows }}"}
          - {piece: "{{ shows }}", side: back}
