scale_from: 197x281
parts:
  heading: {style: title, size: 13, color: accent, height: 6.5}
  line: {height: 1fr, fill: paper, stroke: book_line, radius: 1.2, padding: [0.3, 2], gap: 2}
  cell: {style: small, size: 8.5, min_size: 7.5, line_height: 1.04}
draw:
  - radius: 3
    fill: border
    padding: 4
    gap: 2.4
    column:
      - {part: masthead, height: 19, with: {label: "{{ words.aid }}"}}
      - height: 19
        gap: 2
        row:
          - repeat: "{{ tables.phases }}"
            width: 1fr
            radius: 2
            fill: panel
            stroke: lagoon
            stroke_width: 0.4
            padding: [1.5, 2]
            column:
              - {text: "{{ loop.index }} · {{ item.name }}", style: title, size: 14, align: center, color: accent, height: 7}
              - {part: cell, text: "{{ item.brief }}", size: 9, align: center, color: bright, height: 1fr}
      - height: 47fr
        gap: 0.8
        column:
          - {part: heading, text: "{{ tables.actions.title }}"}
          - part: line
            repeat: "{{ tables.actions }}"
            row:
              - {part: cell, text: "**{{ item.name }}**", width: 28}
              - {part: cell, text: "{{ item.cost }}", width: 21}
              - {part: cell, text: "{{ item.needs }}", width: 9fr}
              - {part: cell, text: "{{ item.effect }}", width: 11fr}
      - {part: heists, height: 32fr}
      - height: 52fr
        gap: 0.8
        column:
          - {part: heading, text: "{{ boards.terrain.title }}"}
          - height: 1fr
            columns: 2
            rows: 1fr
            gap: 0.8
            grid:
              - repeat: "{{ boards.terrain }}"
                fill: paper
                stroke: book_line
                radius: 1.2
                clip: true
                gap: 2
                row:
                  - {part: swatch, width: 10}
                  - {part: cell, text: "**{{ item.name }}**", width: 28}
                  - {part: cell, text: "{{ item.text }}", width: 1fr}
      - height: 56fr
        gap: 0.8
        column:
          - padding: [0, 2, 0, 0]
            gap: 2
            row:
              - {part: heading, text: "{{ cards.police.title }}", width: 1fr}
              - {text: "{{ words.countered_by }}", style: tag, size: 8.5, align: start, color: accent, width: 50}
              - {text: "{{ words.pay_off }}", style: tag, size: 8.5, align: end, color: accent, width: 22}
          - part: line
            repeat: "{{ cards.police }}"
            row:
              - {part: cell, text: "**{{ item.label }}**", width: 33.5}
              - {part: cell, text: "{{ item.text }}", width: 1fr}
              - {part: cell, text: "{{ item.countered_by | map('label') | join(' / ') }}", width: 50}
              - {part: cell, text: "{{ (item.bribe_name or '') ~ ' 💵' ~ item.bribe if item.bribe else '—' }}", align: end, width: 22}
      - height: 17
        gap: 2
        row:
          - {part: warnings, width: 1fr}
          - {text: "👑 ★{{ rules.winning_prestige }}", style: figure, size: 20, color: night, fill: sun, radius: 1.5, width: 34}
