scale_from: 197x281
parts:
  box: {width: 1fr, stroke: book_line, stroke_width: 0.25}
draw:
  - gap: 3
    column:
      - {part: masthead, with: {label: "{{ words.scores }}"}}
      - height: 1fr
        column:
          - height: 11
            gap: 1.5
            row:
              - {icon: round, width: 11, padding: 2}
              - repeat: "{{ seats }}"
                width: 1fr
                radius: [2, 2, 0, 0]
                stroke: "{{ item.color }}"
                stroke_width: 0.5
                clip: true
                gap: 1.5
                row:
                  - {icon: "{{ item.icon }}", color: "{{ item.color | readable }}", fill: "{{ item.color }}", padding: 1.5, width: 10}
                  - {text: "{{ item.name }}", style: tag, align: start, valign: top, color: muted, padding: [1, 0], width: 1fr}
          - height: 8
            gap: 1.5
            row:
              - {width: 11}
              - repeat: "{{ seats }}"
                width: 1fr
                row:
                  - {part: box, repeat: [💵, 🔥, ★], text: "{{ item }}", style: figure, fill: book_stripe}
          - repeat: "{{ range(0, rules.rounds + 1) }}"
            as: turn
            height: 1fr
            gap: 1.5
            row:
              - {text: "{{ turn or words.start }}", style: figure, size: 10, color: dusk, width: 11}
              - repeat: "{{ seats }}"
                width: 1fr
                fill: "{{ 'white' if turn % 2 == 0 else 'book_stripe' }}"
                stroke: muted
                row:
                  - part: box
                    repeat: "{{ [rules.start_cash, rules.start_heat, ''] }}"
                    stack:
                      - {text: "{{ item }}", style: figure, size: 10, color: muted, when: "{{ turn == 0 }}"}
                      - {}
      - {text: "每轮结束时记下{{ cards.cash.note.name }}、{{ words.heat }}和{{ words.prestige }}。先到 **★{{ rules.winning_prestige }}** 的人获胜。", style: small, size: 9, align: center, height: 7}
