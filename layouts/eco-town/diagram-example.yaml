# A column for each turn: the card found, what the player is left with, and why.
draw:
  - gap: 2
    row:
      - repeat: "{{ tables.example }}"
        as: turn
        width: 1fr
        fill: cream
        stroke: book_line
        radius: 4
        padding: 1.8
        gap: 1.2
        column:
          - {part: step, with: {number: "{{ loop.index }}"}}
          - {piece: "{{ turn.found }}", height: 40}
          - {text: "{{ turn.text_if_full if turn.full else turn.text }}", size: 9.5, line_height: 1.25, icon_scale: 1.1, align: center, valign: center, height: 1fr}
          - height: 11.5
            fill: white
            stroke: book_line
            radius: 2.5
            padding: [1, 0, 0.5, 0]
            row:
              - repeat: "{{ [['satiety', turn.satiety], ['morality', turn.morality], ['bag', turn.filled ~ '/' ~ rules.bag_slots]] }}"
                width: 1fr
                column:
                  - {icon: "{{ item[0] }}", height: 5.5}
                  - {text: "{{ item[1] }}", style: numeral, size: 11, height: 1fr}
