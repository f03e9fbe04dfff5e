fields: {name: text, text: text, cost: value, note: code}
background: "#efe3c8"
draw:
  - in: safe
    padding: 2
    gap: 2
    column:
      - {text: "{{ name }}", font: [Smiley Sans, Nunito Black], size: 16}
      - {text: "价格：{{ cost }}", bold: true}
      - {text: "{{ text }}", size: 10, height: 1fr}
      - {text: "{{ note }}", size: 8}
