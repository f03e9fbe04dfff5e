# The turn track, the combat table and the terrain, on one card.
fields: {name: text}
background: paper
let:
  low: "{{ ink == 'low' }}"
  kinds: "{{ (boards.terrain | rejectattr('victory') | list) + [boards.terrain | where('victory') | first] }}"
parts:
  heading: {style: label, size: 13, align: start, color: olive, height: 6}
  head: {style: label, size: 12, width: 1fr, fill: border, color: "{{ 'border' | readable }}", stroke: olive, stroke_width: 0.15}
  figure: {style: label, size: 12, width: 17}
draw:
  - margin: 6
    gap: 2
    column:
      - {part: heading, text: Turn}
      - height: 18
        gap: 1.5
        row:
          - {repeat: "{{ rules.turns }}", text: "{{ item }}", style: label, size: 22, width: 1fr, radius: 1.5,
             color: "{{ 'red' if loop.last else 'olive' }}", fill: white, stroke: olive}
      - height: 1fr
        margin: [2, 0, 0, 0]
        gap: 7
        row:
          - width: 1fr
            direction: fixed  # a shift is to the left in every language
            column:
              - {part: heading, text: Combat}
              - height: 7
                row:
                  - {part: head, text: Die}
                  - {part: head, repeat: "{{ rules.odds }}", text: "{{ item }}"}
              - repeat: "{{ tables.combat }}"
                as: roll
                height: 7.5
                row:
                  - {part: head, text: "{{ loop.index }}"}
                  - {repeat: "{{ roll.results }}", text: "{{ tables.results[item].code }}", style: label, size: 12, width: 1fr,
                     fill: "{{ tables.results[item].color | lighten(0.7 if low else 0) }}", stroke: olive, stroke_width: 0.15}
              - height: 1fr
                margin: [2, 0, 0, 0]
                column:
                  - {repeat: "{{ tables.results }}", text: "**{{ item.code }}** {{ item.text }}", size: 8, height: 1fr, valign: center}
          - width: 78
            gap: 0.8
            column:
              - row:
                  - {part: heading, text: Terrain, width: 1fr}
                  - {part: figure, text: Move, size: 10}
                  - {part: figure, text: Shift, size: 10}
              - repeat: "{{ kinds }}"
                height: 1fr
                row:
                  - {piece: "{{ item }}", width: 16}
                  - {text: "{{ item.name if not item.victory else words.town }}", width: 1fr, valign: center, margin: [0, 0, 0, 3]}
                  - {part: figure, text: "{{ item.move }}"}
                  - {part: figure, text: "{{ '←' ~ item.shift if item.shift else '–' }}"}
              - margin: [2, 0, 0, 0]
                size: 8
                text: |
                  **Road:** {{ rules.road_cost }} to move along it, also over a bridge.
                  **River:** {{ rules.river_cost }} more to cross. Shift ←{{ rules.river_shift }} if all attack across it.
