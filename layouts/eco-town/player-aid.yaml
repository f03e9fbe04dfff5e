scale_from: 197x281
parts:
  box: {fill: paper, stroke: pine, stroke_width: 0.5, radius: 4, padding: [2.5, 3.5], gap: 1.5}
  head: {style: title, size: 17, color: pine, align: start, height: 8}
  line: {size: 11.5, line_height: 1.35, valign: center}
draw:
  - {radius: 6, fill: mint}
  - padding: 6
    gap: 4
    column:
      - height: 20
        gap: 3
        row:
          - {image: "{{ cards.characters[0].image }}", width: 21}
          - {text: "{{ game.title }} · 规则速查", style: title, size: 30, color: pine, width: 1fr}
          - {image: "{{ cards.characters[1].image }}", width: 21}
      - height: 28
        gap: 4
        row:
          - part: box
            width: 2fr
            column:
              - gap: 2
                row: [{part: step, with: {number: 1}}, {part: head, text: "{{ words.search }}", width: 1fr}]
              - {part: line, text: "摸 **{{ rules.draw }} 张牌**。", valign: top}
          - part: box
            width: 3fr
            column:
              - gap: 2
                row: [{part: step, with: {number: 2}}, {part: head, text: "{{ words.eat }}", width: 1fr}]
              - {part: line, text: "可打出 **{{ rules.plays.food }} 张{{ words.food }}**和 **{{ rules.plays.item }} 张{{ words.item }}**，\n先后随你。", valign: top}
          - part: box
            width: 3fr
            column:
              - gap: 2
                row: [{part: step, with: {number: 3}}, {part: head, text: "{{ words.end_of_turn }}", width: 1fr}]
              - {part: line, text: ":satiety: 或 :morality: 一个不剩就**出局**。\n否则轮到右手边的玩家。", valign: top}
      - part: box
        height: 1fr
        padding: [3.5, 3.5, 0.5, 3.5]
        row:
          - repeat: "{{ tables.kinds }}"
            width: 1fr
            gap: 0.5
            column:
              - {piece: "{{ item.sample }}", height: 1fr, margin: [0, 0, 1, 0]}
              - {text: "{{ item.name }}", style: title, size: 12, color: pine, height: 5.5}
              - {text: "{{ item.text }}", align: center, line_height: 1.1, icon_scale: 1.1, height: 10}
      - part: box
        height: 57
        gap: 0.5
        column:
          - {part: head, text: 要付出什么}
          - repeat: "{{ tables.costs }}"
            height: 1fr
            fill: "{{ 'mint' if loop.index % 2 else 'none' }}"
            radius: 3
            padding: [0, 1.5]
            gap: 3
            row:
              - {icon: "{{ item.icon }}", width: 9, margin: [0.6, 0]}
              - {part: line, text: "{{ item.text }}", width: 1fr}
              - repeat: "{{ [['satiety', item.satiety], ['morality', item.morality]] }}"
                as: change
                when: "{{ change[1] }}"
                text: ":{{ change[0] }}: {{ change[1] | signed }}"
                style: numeral
                size: 15
                width: 21
                height: 8.6
                radius: 4.3
                fill: cream
                stroke: book_line
      - height: 50
        gap: 4
        row:
          - part: box
            width: 5fr
            column:
              - gap: 2
                row: [{image: "{{ cards.items.bin.image }}", width: 12, height: 12}, {part: head, text: "{{ cards.items.bin.name }}", width: 1fr}]
              - repeat: "{{ cards.items.bin.choices }}"
                height: 1fr
                gap: 3
                row:
                  - {part: option, margin: [0, 2.7]}
                  - {part: line, size: 11, text: "{{ item }}", width: 1fr}
          - part: box
            width: 6fr
            column:
              - gap: 2
                row: [{image: "{{ cards.items.magic_bag.image }}", width: 12, height: 12}, {part: head, text: "{{ cards.items.magic_bag.name }}", width: 1fr}]
              - {part: line, size: 11, text: "{{ cards.items.magic_bag.text }}\n{{ cards.items.magic_bag.ending }}"}
      - part: box
        height: 20
        padding: [2, 3.5]
        gap: 3
        row:
          - {icon: medal, width: 12}
          - {part: line, width: 1fr, text: "**留到最后的玩家获胜。**牌堆摸完时，先比 :morality:，再比 :satiety:。\n上限：:satiety:{{ rules.satiety }}，:morality:{{ rules.morality }}。{{ words.character }}技能{{ words.ability_uses }}。"}
