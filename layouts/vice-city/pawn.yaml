# Folds into a tent, with its two ends glued over each other as the base.
fields:
  name: text
folds_into: pawn
scale_from: 22x96
background: border
parts:
  portrait:
    height: 33
    stack:
      - margin: 1.4
        radius: [9.6, 9.6, 1.5, 1.5]
        clip: true
        fill: {linear: ["{{ seat.color | lighten(0.85 if ink != 'color' else 0.35) }}", white], angle: 180}
        stack:
          - {image: "art/tokens/boss-{{ (seat.number - 1) % 4 + 1 }}.svg", colors: {seat: "{{ seat.color }}"}, top: 0.6, height: 23.6, fit: cover}
          - bottom: 0
            height: 6.4
            fill: "{{ seat.color }}"
            stroke: night
            stroke_width: 0.35
            padding: [0.6, 1.2]
            gap: 0.6
            justify: center
            row:
              - {icon: "{{ seat.icon }}", color: "{{ seat.color | readable }}", width: 4.8}
              - {text: "{{ seat.name }}", style: figure, size: 10, min_size: 7, color: "{{ seat.color | readable }}"}
      - {margin: 1.4, radius: [9.6, 9.6, 1.5, 1.5], stroke: "{{ seat.color }}", stroke_width: 0.6}
  foot:
    height: 15
    padding: 2.4
    column:
      - {icon: "{{ seat.icon }}", color: bright, height: 1fr}
      - {text: "{{ name }}", style: tag, color: bright, height: 3.2}
draw:
  - column:
      - {part: foot, rotate: 180}
      - {part: portrait, rotate: 180}
      - {part: portrait}
      - {part: foot}
  - {path: M0 15H22M0 48H22M0 81H22, stroke: bright, stroke_width: 0.2, dash: [1, 1]}
  - {part: player_mark, x: 18, bottom: 10.6}
