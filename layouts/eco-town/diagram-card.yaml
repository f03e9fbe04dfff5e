# A food card at its real size with its parts named, for a drawing 176 by 90.
parts:
  note: {style: note, width: 49, height: 24}
  leader: {stroke: marker, stroke_width: 0.5}
  dot: {shape: ellipse, fill: marker, stroke: white, stroke_width: 0.3, width: 2, height: 2}
draw:
  - {part: card, with: {of: "{{ tables.kinds.nutritious.sample }}"}, height: 88}
  - {part: note, left: 0, top: 1, align: end, text: "**垃圾**\n一个方框占{{ words.bag }}的一格，\n角上的数字是总格数。"}
  - {part: leader, path: M50.5 3.5H53L61 14}
  - {part: dot, x: 61, y: 14}
  - {part: note, left: 0, top: 30, align: end, text: "**额外的{{ words.satiety }}**\n只有{{ tables.kinds.nutritious.name }}才有，\n最多回复到 {{ rules.satiety }}。"}
  - {part: leader, path: M50.5 32.5H53L60.5 26}
  - {part: dot, x: 60.5, y: 26}
  - {part: note, left: 0, top: 66, align: end, text: "**种类和效果**\n不识字也没关系，\n上面的角上都画出来了。"}
  - {part: leader, path: M50.5 68.5H70}
  - {part: dot, x: 70, y: 68.5}
  - {part: note, right: 0, top: 30, text: "**{{ words.food }}**\n不论大小，吃上一份，\n这个回合就不挨饿。"}
  - {part: leader, path: M125.5 32.5H106}
  - {part: dot, x: 106, y: 32.5}
  - {part: note, right: 0, top: 58.5, text: "**名称**\n同一种类的{{ words.food }}，\n颜色和效果都一样。"}
  - {part: leader, path: M125.5 61H110}
  - {part: dot, x: 110, y: 61}
