# Every game's theme builds on this one.
colors:
  border: "#22262e"    # shared by all cards, so that a cut may stray
  paper: "#fffdf8"
  ink: "#1d2026"
  muted: "#565c66"
  accent: "#2f5d8a"
  book_ink: "#1f2429"
  book_muted: "#565f69"
  book_accent: "#1f5673"
  book_head: book_accent
  book_head_ink: white
  book_stripe: "#f2f5f7"
  book_line: "#c5ced6"
  book_highlight: "#fff0b8"
  book_callout: "#eaf2f6"

fonts:
  body: []     # the bundled faces for the language
  title: []

styles:
  body: {font: body, size: 9, color: ink, line_height: 1.3}
  title: {font: title, size: 13, bold: true, line_height: 1.12}
  # The rulebook's.
  prose: {size: 10, min_size: 6, line_height: 1.45, color: book_ink, align: start}
  heading1: {font: title, size: 20, min_size: 6, bold: true, line_height: 1.2, color: book_accent, align: start}
  heading2: {font: title, size: 13.5, min_size: 6, bold: true, line_height: 1.25, color: book_accent, align: start}
  heading3: {size: 10.5, min_size: 6, bold: true, color: book_ink, align: start}
  callout: {size: 9.5, min_size: 6, line_height: 1.4, color: book_ink, align: start}
  table_head: {size: 8.5, min_size: 6, bold: true, line_height: 1.25, color: book_head_ink}
  table_cell: {size: 9, min_size: 6, line_height: 1.3, color: book_ink}
  caption: {size: 8, min_size: 6, line_height: 1.25, color: book_muted, align: center}
  folio: {size: 8, min_size: 6, color: book_muted}

parts:
  # In a box for a range of players: who uses this copy.
  player_mark:
    text: "{{ player_mark }}"
    direction: fixed
    x: 50%
    bottom: "{{ 2.2 if face.height > 40 else 1.1 }}"
    width: auto
    height: auto
    padding: [0.3, 1.1]
    radius: 1.45
    fill: white
    stroke: black
    stroke_width: 0.15
    color: black
    font: body
    size: 6.5
    bold: true
    line_height: 1
    align: center
    valign: center
    allow: [unsafe-text, small-text]

inks:
  low:
    colors:
      border: white
      paper: white
      book_head: white
      book_head_ink: book_accent
      book_stripe: white
      book_callout: white
  gray:
    colors: {paper: white}
