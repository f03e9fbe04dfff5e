# A player's sheet. The garden is the board's grid, and all else lies in its border.
fields: {name: text}
background: white
parts:
  box: {radius: 1.8, fill: white, stroke: soil, stroke_width: 0.4}
  panel: {radius: 3, fill: paper, stroke: soil, padding: 2, gap: 1.2}
  score:
    width: 1fr
    gap: 1
    column:
      - {text: "{{ label }}", style: label, height: 4}
      - {part: box, height: 1fr, stroke: "{{ edge }}", stroke_width: 0.6}
draw:
  - {part: banner, margin: 4, top: 0, height: 22}
  - margin: [27.5, 5, 0, 5]
    top: 0
    height: 5.5
    gap: 2
    row:
      - {text: "{{ name }}", style: label, size: 11, color: clay, align: start, width: 1fr}
      - {text: Gardener, style: label}
      - {path: M0 5H44, stroke: soil, width: 44}
  # The garden, with a die beside each row and a bonus under each column.
  - {in: grid, margin: -1.5, radius: 3, fill: lawn, stroke: leaf, stroke_width: 0.4}
  - {cells: true}
  - {repeat: "{{ row_centers }}", icon: "gi-dice-six-faces-{{ ['one', 'two', 'three', 'four', 'five', 'six'][loop.index0] }}",
     color: clay, x: 8.5, y: "{{ item }}", width: 9, height: 9}
  - {repeat: "{{ column_centers }}", text: "{{ rules.full_column | signed }}", style: label, x: "{{ item }}",
     top: "{{ face.height - border.bottom + 0.3 }}", width: 7, height: 7, shape: ellipse, fill: white, stroke: leaf, stroke_width: 0.4}
  # Watering cans and crows, at the right.
  - right: 4
    width: 20
    top: "{{ border.top - 1.5 }}"
    bottom: "{{ border.bottom - 7 }}"
    gap: 2
    column:
      - part: panel
        height: 3fr
        column:
          - {text: Cans ±1, style: label, color: water}
          - columns: 2
            rows: 1fr
            gap: 1
            height: 1fr
            grid:
              - {repeat: "{{ rules.cans }}", icon: gi-watering-can, color: water, aspect: 1, padding: 1.2, shape: ellipse,
                 stroke: "{{ 'water' if item <= rules.free_cans }}", stroke_width: 0.4}
      - part: panel
        height: 2.4fr
        column:
          - {text: "Crows {{ rules.crow_points | signed }}", style: label, color: ink}
          - columns: 2
            rows: 1fr
            gap: 1
            height: 1fr
            grid:
              - {repeat: "{{ rules.crows }}", icon: gi-raven, color: soil, aspect: 1}
  # The rounds and the score, below.
  - margin: 4
    bottom: 0
    height: "{{ border.bottom - 13.5 }}"
    gap: 2
    column:
      - gap: 0.6
        align: center
        row:
          - {text: Rounds, style: label, width: 14, align: start}
          - {repeat: "{{ rules.rounds }}", width: 1fr, height: 3.8, radius: 1.9, stroke: "{{ 'soil' if item % 6 else 'clay' }}",
             stroke_width: 0.35}
      - part: panel
        height: 1fr
        column:
          - height: 1fr
            gap: 2
            row:
              - repeat: "{{ tables.crops }}"
                width: 1fr
                gap: 1
                column:
                  - height: 8.5
                    justify: center
                    gap: 0.5
                    row:
                      - {text: "{{ loop.index }}", style: label, size: 15, color: ink}
                      - {icon: "{{ item.icon }}", width: 8.5}
                  - {part: box, height: 1fr, stroke: "{{ item.color }}", stroke_width: 0.6}
          - gap: 3
            justify: center
            row:
              - {text: Largest patch, style: label}
              - {repeat: "{{ rules.patch }}", text: "{{ loop.index }}{{ '+' if loop.last else '' }}: **★{{ item }}**", size: 8.5, valign: center}
      - height: 15
        gap: 3
        row:
          - {part: score, with: {label: Crops, edge: leaf}}
          - {part: score, with: {label: + Columns, edge: leaf}}
          - {part: score, with: {label: − Crows, edge: ink}}
          - {part: score, with: {label: = Harvest, edge: clay}, width: 1.4fr}
