draw:
  - {piece: "{{ (cards.police | where('countered_by') | first).countered_by | first }}", left: 3, top: 1, width: 50, height: 69.8}
  - {piece: "{{ cards.police | where('countered_by') | first }}", left: 59, top: 1, width: 50, height: 69.8}
  - repeat: [3, 59]
    stack:
      - {part: pin, with: {number: 1}, x: "{{ item + 0.5 }}", y: 13}
      - {part: pin, with: {number: 2}, x: "{{ item + 49 }}", y: 7}
      - {part: pin, with: {number: 3}, x: "{{ item + 0.5 }}", y: 47}
      - {part: pin, with: {number: 4}, x: "{{ item + 0.5 }}", y: 62}
      - {part: pin, with: {number: 5}, x: "{{ item + 49 }}", y: 62}
  - left: 116
    top: 1
    bottom: 1
    columns: [6, 1fr]
    rows: 1fr
    gap: [0, 2.5]
    grid:
      - {part: pin, with: {number: 1}}
      - {text: "**角标：**图示和最要紧的数字，拿成一把也看得见", style: small, size: 9}
      - {part: pin, with: {number: 2}}
      - {text: "**名称**，下面是所属的牌库", style: small, size: 9}
      - {part: pin, with: {number: 3}}
      - {text: "**效果**；下面的小字只为添点气氛", style: small, size: 9}
      - {part: pin, with: {number: 4}}
      - {text: "**克制：**哪件装备抵消哪种麻烦", style: small, size: 9}
      - {part: pin, with: {number: 5}}
      - {text: "**价钱：**装备的售价，或打发警察的花费；{{ cards.treasure.title }}上是 ★", style: small, size: 9}
