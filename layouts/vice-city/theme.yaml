direction: follow

colors:
  night: "#160a35"
  dusk: "#2a1260"
  violet: "#5a2aa0"
  rose: "#c9146c"
  neon: "#ff2d87"
  lagoon: "#35e8e0"
  sun: "#ffd447"
  cream: "#fff6e6"
  note_ink: "#0b4d38"
  note_plate: note_ink
  note_text: white

  # Roles: these are what --ink changes.
  border: night
  panel: dusk
  paper: cream
  ink: night
  muted: "#5c4878"
  bright: white # text on border, panel and night skies
  accent: sun # likewise, for emphasis
  glow: neon
  tube: "#d81673" # round the sign's letters: dark enough for white on it
  chip: "#f1e2d4"
  asphalt: "#74757f"
  kerb: "#d9d6ea"
  lane: white

  equipment: "#ff9538"
  police: "#2456d9"
  treasure: "#ffd447"

  seat_red: "#e01e37"
  seat_blue: "#1d4fd7"
  seat_green: "#2fbf6b"
  seat_yellow: "#ffd92e"

  hideout_cell: "#e3a92b"
  road_cell: "#8f909a"
  laundry_cell: "#3ccb7a"
  property_cell: "#f0bd3a"
  arms_cell: "#ff8a2b"
  police_cell: "#d91c36"
  highway_cell: "#2460e6"
  heist_cell: "#8a35d6"
  beach_cell: "#35dede"
  mansion_cell: "#ffe53d"

  book_ink: night
  book_muted: muted
  book_accent: rose
  book_head: dusk
  book_head_ink: white
  book_stripe: "#f6f0fb"
  book_line: "#d5c8e8"
  book_highlight: "#ffe9a3"
  book_callout: "#fff0f6"

fonts:
  title: [Righteous, Smiley Sans]

styles:
  body: {size: 9, min_size: 8, color: ink}
  title: {font: title, size: 21, min_size: 11, bold: false, color: bright, lines: 1, line_height: 1.15, valign: center}
  rules: {size: 10.5, min_size: 8, align: center, valign: center, line_height: 1.25, bold_color: rose}
  flavor: {size: 7.5, min_size: 6.5, color: muted, align: center, italic: false, lines: 1, line_height: 1.2}
  tag: {size: 6.5, min_size: 6, bold: true, align: center, valign: center, lines: 1, line_height: 1.15}
  figure: {font: title, size: 13, min_size: 8, align: center, valign: center, lines: 1, line_height: 1.1}
  small: {size: 8, min_size: 6.5, valign: center, line_height: 1.2}
  prose: {size: 10, min_size: 10, line_height: 1.42}
  heading1: {font: title, size: 22, bold: false, color: dusk}
  heading2: {font: title, size: 15, bold: false, color: rose}
  heading3: {size: 10.5, bold: true, color: dusk}
  callout: {size: 9.5}
  table_head: {size: 8.5, bold: true}
  table_cell: {size: 9, line_height: 1.35}

languages:
  en:
    styles: &latin
      title: {size: 17}
      rules: {size: 9.5}
      flavor: {size: 7, italic: true}
      prose: {size: 9.5, min_size: 9.5, line_height: 1.42}
      callout: {size: 9}
      table_cell: {size: 8.5, line_height: 1.3}
      heading1: {size: 20}
      heading2: {size: 13.5}
  de:
    styles: *latin
  ja:
    fonts:
      title: [Righteous, RocknRoll One]

inks:
  low:
    colors: &light
      border: white
      panel: white
      paper: white
      bright: night
      accent: rose
      glow: "#ffb3d3"
      tube: glow
      # The artwork takes these in place of its own colours wherever they are defined.
      pale_sky: white
      pale_sun: "#fff7d6"
      pale_city: "#f5f0fc"
      pale_palm: "#ebe2fa"
      pale_line: "#ffeaf2"
      pale_steel: "#bcc3e8"
      pale_slate: "#e2e6f8"
      pale_dusk: "#d3c3f4"
      pale_note: "#d6f3e0"
      pale_frond: "#8fd6b0"
      chip: white
      note_plate: white
      note_text: note_ink
      asphalt: white
      kerb: "#8b8ea5"
      lane: "#8b8ea5"
      book_head: "#efe8f8"
      book_head_ink: night
      book_stripe: white
      book_highlight: "#fff6d6"
      book_callout: white
  gray:
    styles:
      rules: {bold_color: ink}
    colors:
      <<: *light # the night sky would print nearly black
      equipment: "#9c9c9c"
      police: "#4a4a4a"
      treasure: "#ededed"
      seat_red: "#6e6e6e"
      seat_blue: "#383838"
      seat_green: "#b0b0b0"
      seat_yellow: "#f0f0f0"

parts:
  # The game's name as a neon sign.
  sign: {text: "{{ words.name }}", style: title, align: center, color: bright, outline: tube}

  heists:
    with: {points: 8.5}
    gap: 1
    column:
      - height: 6
        gap: 1
        row:
          - {text: "{{ tables.heists.title }}", style: title, size: 13, color: accent, width: 4fr}
          - {text: 花费, style: tag, size: 8.5, color: accent, width: 4fr}
          - {text: 掷骰, style: tag, size: 8.5, color: accent, width: 2fr}
          - {text: 成功, style: tag, size: 8.5, color: accent, width: 4fr}
          - {text: 失败, style: tag, size: 8.5, color: accent, width: 3fr}
      - repeat: "{{ tables.heists }}"
        as: job
        height: 1fr
        fill: paper
        stroke: heist_cell
        radius: 1.5
        gap: 1
        row:
          - {text: "**{{ job.name }}**", style: small, size: "{{ points }}", padding: [0, 0, 0, 2], width: 4fr}
          - text: "{{ rules.action_cost }} AP + 💵{{ job.stake }}{{ job.gear }}"
            style: small
            size: "{{ points }}"
            line_height: 1.08
            align: center
            width: 4fr
          - {text: "🎲≥{{ job.roll }}", style: small, size: "{{ points }}", bold: true, align: center, width: 2fr}
          - text: "{{ job.reward }}"
            style: small
            size: "{{ points }}"
            align: center
            width: 4fr
          - text: "{{ job.penalty }}"
            style: small
            size: "{{ points }}"
            align: center
            width: 3fr

  denomination: {text: "{{ piece.value }}", style: figure, size: 17, color: note_text, width: 7, height: 7.4}
  ribbon: {text: "{{ words.bank }}", style: figure, size: 8, min_size: 6, tracking: 0.06, color: note_text, x: 50%, y: 77.8%, width: 26, height: 4.2}

  # The arms of a crossroads, towards each neighbouring cell.
  streets:
    with:
      arms: >-
        {{ ('M20 20V0' if not cell or cell.north else '') ~ ('M20 20H40' if not cell or cell.east else '')
        ~ ('M20 20V40' if not cell or cell.south else '') ~ ('M20 20H0' if not cell or cell.west else '') }}
    stack:
      - {path: "{{ arms }}", stroke: kerb, stroke_width: 11}
      - {path: "{{ arms }}", stroke: asphalt, stroke_width: "{{ 10.4 if ink != 'color' else 9 }}"}
      - {path: "{{ arms }}", stroke: lane, stroke_width: 0.45, dash: [2, 1.4]}

  warnings:
    with: {points: 8.5}
    radius: 1.5
    fill: panel
    stroke: glow
    stroke_width: 0.4
    padding: [1, 3]
    column:
      - text: ":police: 回合结束时{{ words.heat }}达到 **{{ rules.wanted_heat }}** 或更高：抽 {{ rules.wanted_cards }} 张{{ cards.police.title }}。"
        when: "{{ rules.wanted_cards > 0 }}"
        style: small
        size: "{{ points }}"
        color: bright
        bold_color: accent
        height: 1fr
      - text: 🔥 达到 **{{ rules.heat_limit }}**，**{{ words.full_raid }}**：{{ words.raid_effect }}
        style: small
        size: "{{ points }}"
        color: bright
        bold_color: accent
        height: 1fr

  # The rulebook's cover, drawn for 197 mm of width, and the front of the box.
  poster:
    with: {points: 104}
    clip: true
    stack:
      - {image: art/scenes/cover.svg, fit: cover, valign: top}
      - {image: art/scenes/crew.svg, bottom: 7%, height: 45%, valign: bottom}
      - {part: sign, size: "{{ points }}", outline_width: "{{ points / 70 }}", left: 6%, right: 6%, top: 4.5%, height: 18%}
      - text: "{{ words.subtitle }}"
        style: title
        size: "{{ points * 0.27 }}"
        min_size: 7
        tracking: 0.2
        align: center
        color: accent
        fill: border
        stroke: glow
        stroke_width: "{{ points / 200 }}"
        radius: "{{ points / 13 }}"
        padding: [0, "{{ points / 14 }}"]
        left: 14%
        right: 14%
        top: 23%
        height: 6%

  # A terrain's icon on its colour, for legends.
  swatch:
    fill: "{{ item.color | lighten(0.6 if ink != 'color' else 0) }}"
    stack:
      - {icon: "{{ item.icon }}", shape: ellipse, fill: white, padding: 1.1, width: 7.4, height: 7.4}

  pin: {text: "{{ number }}", style: figure, size: 10, color: white, shape: ellipse, fill: rose, stroke: white, stroke_width: 0.4, width: 6, height: 6}

  # The board, `zoom` times its size.
  map:
    piece: "{{ boards.map.city }}"
    width: "{{ zoom * ((boards.map.city.cells | last).x + (boards.map.city.cells | last).width + boards.map.city.border.right) }}"
    height: "{{ zoom * ((boards.map.city.cells | last).y + (boards.map.city.cells | last).height + boards.map.city.border.bottom) }}"

  masthead:
    height: 24
    radius: 3
    clip: true
    stroke: glow
    stack:
      - {image: art/scenes/panorama.svg, fit: cover, valign: bottom}
      - {part: sign, size: 30, outline_width: 0.45, left: 10, width: 66, height: 15}
      - {text: "{{ label }}", style: title, size: 19, align: center, color: accent, fill: border, radius: 6, padding: [0, 3], right: 12, width: 58, height: 12}
