# The board is cut along cell edges, so every panel and track space starts and ends on one.
fields:
  name: text
background: border
let:
  pitch: "{{ (cells | first).width }}"
  x0: "{{ (cells | first).x }}"
  y0: "{{ (cells | first).y }}"
  span: "{{ pitch * columns }}"
  x1: "{{ x0 + span }}"
  y1: "{{ y0 + pitch * rows }}"
  goal: "{{ rules.winning_prestige }}"
  per_side: "{{ goal // 4 }}"
  stride: "{{ span / per_side }}"
  # The heat that everyone starts with gets three spaces' room, for all the markers.
  degree: "{{ min(pitch / 2, (span + 20) / (rules.hottest + 3)) }}"
parts:
  coordinate: {text: "{{ item }}", style: figure, size: 9, color: bright, shape: ellipse, fill: border, width: 5.2, height: 5.2}
draw:
  - {image: art/scenes/panorama.svg, fit: cover, top: 0, height: 50}
  - {part: sign, size: 66, outline_width: 0.9, left: 22, width: 112, top: 4, height: 29}
  - {text: "{{ words.subtitle }}", style: title, size: 19, tracking: 0.2, align: center, color: accent, fill: border, radius: 5, padding: [0, 5], x: 78, y: 39.5, width: 92, height: 10}
  - left: "{{ x0 + 4 * pitch + 18 }}"
    right: 20
    top: 6
    height: 38
    radius: 3
    fill: border
    stroke: lagoon
    stroke_width: 0.4
    padding: [2.5, 4]
    column:
      - repeat: "{{ tables.phases }}"
        height: 1fr
        gap: 2
        row:
          - {text: "{{ loop.index }}", style: figure, size: 11, color: night, shape: ellipse, fill: lagoon, width: 6, height: 6}
          - {text: "{{ item.name }}", style: title, size: 13, min_size: 9, color: accent, width: 24}
          - {text: "{{ item.brief }}", style: small, size: 11, min_size: 8, color: bright, width: 1fr}

  - left: "{{ x0 - 7 }}"
    top: "{{ y0 - 7 }}"
    width: "{{ span + 14 }}"
    height: "{{ y1 - y0 + 14 }}"
    stack:
      - {image: art/city.svg, fit: cover}
      - {fill: "{{ 'white' | alpha(0.86) }}", when: "{{ ink != 'color' }}"}
  - cells: true
  - {part: coordinate, repeat: "{{ column_names }}", x: "{{ x0 + pitch * (loop.index - 0.5) }}", y: "{{ y0 - 3.4 }}"}
  - {part: coordinate, repeat: "{{ column_names }}", x: "{{ x0 + pitch * (loop.index - 0.5) }}", y: "{{ y1 + 3.4 }}"}
  - {part: coordinate, repeat: "{{ row_names }}", y: "{{ y0 + pitch * (loop.index - 0.5) }}", x: "{{ x0 - 3.4 }}"}
  - {part: coordinate, repeat: "{{ row_names }}", y: "{{ y0 + pitch * (loop.index - 0.5) }}", x: "{{ x1 + 3.4 }}"}

  # Prestige runs clockwise round the city: a corner, then `per_side` spaces, four times.
  - repeat: "{{ range(0, goal + 1) }}"
    with:
      edge: "{{ item // (per_side + 1) }}"
      place: "{{ item % (per_side + 1) }}"
      extent: "{{ stride * (per_side + 1 - place if item == goal else 1) }}"
      along: "{{ stride * (place - 1) + extent / 2 if place else -13.4 }}"
      out: "{{ 16.2 if place else 13.4 }}"
      long: "{{ extent - 1.4 if place else 24.4 }}"
      short: "{{ 17.6 if place else 24.4 }}"
      marked: "{{ item % 5 == 0 or item == goal }}"
      tone: "{{ 'sun' if item == goal else 'panel' if ink != 'color' or not marked else 'rose' }}"
    stack:
      - x: "{{ [x0 + along, x1 + out, x1 - along, x0 - out][edge] }}"
        y: "{{ [y0 - out, y0 + along, y1 + out, y1 - along][edge] }}"
        width: "{{ short if edge % 2 else long }}"
        height: "{{ long if edge % 2 else short }}"
        radius: 3.5
        fill: "{{ tone }}"
        stroke: "{{ 'accent' if marked else 'glow' }}"
        stroke_width: 0.5
        padding: 1
        justify: center
        column:
          - {icon: 👑, height: 13, when: "{{ item == goal }}"}
          - {text: "★{{ item }}", style: figure, size: 19, color: "{{ tone | readable }}"}
          - {text: "{{ words.prestige }}", style: tag, size: 8, color: "{{ tone | readable }}", when: "{{ item == 0 }}"}
          - {text: 获胜, style: figure, color: night, when: "{{ item == goal }}"}

  - left: 3
    width: "{{ x0 - 4 }}"
    top: "{{ y1 + 29 }}"
    height: 23
    justify: center
    column:
      - {icon: 🔥, height: 11}
      - {text: "{{ words.heat }}", style: figure, color: bright}
  - repeat: "{{ range(0, rules.hottest + 1) }}"
    with:
      beyond: "{{ item > rules.heat_limit }}"
      heated: "{{ 'sun' | mix('seat_red', min(1, item / rules.heat_limit)) }}"
      tone: "{{ 'border' if beyond else heated | lighten(0.85) if ink != 'color' else heated }}"
    stack:
      - left: "{{ x0 + degree * (item + (2 if item > rules.start_heat else 0)) + (1.6 if beyond else 0.6) }}"
        width: "{{ degree * (3 if item == rules.start_heat else 1) - (3 if beyond else 1.2) }}"
        top: "{{ y1 + 29 }}"
        height: 23
        radius: 3
        fill: "{{ tone }}"
        stroke: "{{ 'lagoon' if beyond else heated }}"
        stroke_width: 0.5
        dash: "{{ [1.4, 1] if beyond else [100, 0] }}"
        padding: [1, 0.6]
        justify: center
        column:
          - {text: "{{ item }}", style: figure, size: 22, color: "{{ tone | readable }}"}
          - {text: "{{ words.full_raid }}", style: tag, size: 8, lines: 2, color: "{{ tone | readable }}", when: "{{ item == rules.heat_limit }}"}
          - {icon: police, height: 6, when: "{{ rules.wanted_cards and item >= rules.wanted_heat and item < rules.heat_limit }}"}
          - {icon: "{{ cards.treasure.yacht.icon }}", height: 6, when: "{{ beyond }}"}

  - left: 4
    width: "{{ x0 + 3 * pitch - 7 }}"
    top: "{{ y1 + 56 }}"
    bottom: 4
    columns: 2
    rows: 1fr
    gap: 1.2
    grid:
      - repeat: "{{ boards.terrain }}"
        radius: 1.5
        clip: true
        fill: paper
        stroke: "{{ item.color }}"
        gap: 1.4
        row:
          - {part: swatch, width: 9.8}
          - {text: "**{{ item.name }}**\n×{{ counts[item.id] }}", style: small, size: 9, min_size: 7.5, line_height: 1.1, width: 26}
          - {text: "{{ item.text }}", style: small, size: 8.5, min_size: 7, line_height: 1.1, width: 1fr}
  - left: "{{ x0 + 3 * pitch + 2 }}"
    width: "{{ pitch - 4 }}"
    top: "{{ y1 + 56 }}"
    bottom: 4
    radius: 3
    fill: panel
    stroke: glow
    stroke_width: 0.5
    padding: 3
    gap: 2
    justify: center
    column:
      - {shape: ellipse, stroke: accent, dash: [1.4, 1], stroke_width: 0.4, width: 24, height: 24, padding: 6, icon: round}
      - {text: "{{ boards.tokens.round.name }}", style: figure, size: 12, color: accent}
      - {text: 每打完一整轮，拿走一个, style: small, size: 9, align: center, color: bright}
  - left: "{{ x0 + 4 * pitch + 3 }}"
    right: 4
    top: "{{ y1 + 55 }}"
    bottom: 4
    gap: 1.6
    column:
      - {part: heists, with: {points: 10}, height: 1fr}
      - {part: warnings, with: {points: 9}, height: 15}
