# Change a colour or a font here, and the cards, their icons and the rulebook follow.
colors:
  border: "#17141f"
  paper: "#faf2de"
  ink: "#241c18"
  gilt: "#d9b565"
  ember: "#b8402a"
  tide: "#23679e"
  grove: "#33784a"
  common: "#cfc8bc"
  uncommon: "#7fc4e8"
  rare: "#ffc53d"
  book_accent: "#7a2e22"
  book_head: "#2b2438"
  book_stripe: "#faf5e8"
  book_callout: "#faf2de"
  book_line: "#d8c9a6"
direction: follow  # mirror the layouts in Arabic or Hebrew
fonts:
  title: [Alegreya]
  body: [Alegreya]
styles:
  body: {size: 9.5, line_height: 1.15, features: [lnum]}  # lnum: digits of even height
  title: {small_caps: true}
  number: {size: 13, bold: true, line_height: 1, align: center, valign: center}
  prose: {size: 11, line_height: 1.3}
  heading1: {small_caps: true}
  heading2: {small_caps: true, size: 15}
  table_cell: {size: 10}
  table_head: {size: 10}
  caption: {size: 9.5, italic: true}
inks:
  low:
    colors: {border: white, paper: white, gilt: "#8a6a1f", book_head: white, book_stripe: white, book_callout: white}
