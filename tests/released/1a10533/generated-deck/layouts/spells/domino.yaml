fields: {left: number, right: number}
background: ivory
draw:
  - {text: "{{ left }} : {{ right }}", size: 14, align: center, top: 3}
  - {text: "{{ words.mana }} {{ position }}", size: 8, align: center, top: 11}
