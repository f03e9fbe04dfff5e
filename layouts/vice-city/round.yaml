fields:
  name: text
scale_from: 18
background: border
draw:
  - {image: art/tokens/round.svg, fit: cover, radius: 2, clip: true, margin: 1.4}
  - {radius: 2, margin: 1.4, stroke: accent, stroke_width: 0.35}
  - {icon: round, x: 9, y: 7.7, width: 7.6, height: 7.6}
  - {text: 回合, style: figure, size: 7.5, min_size: 6, color: bright, x: 9, y: 14.1, width: 13, height: 3.6}
  - {part: player_mark, x: 14.2, bottom: 13.7}
