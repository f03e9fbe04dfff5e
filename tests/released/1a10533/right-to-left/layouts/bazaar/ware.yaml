fields: {name: text, icon: icon, text: text, price: number}
background: ivory
draw:
  - in: safe
    padding: 2
    gap: 3
    column:
      - gap: 2
        row:
          - {icon: "{{ icon }}", width: 12, height: 12}
          - {text: "{{ name }}", size: 16, width: 1fr}
      - {text: "{{ text }}", size: 11, height: 1fr}
      - {text: "{{ words.price }}: {{ price }}", size: 10}
      - {text: Market ware, size: 8, align: end}
