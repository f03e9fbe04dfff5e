# The drawings in games/GAME/art take these colours too.
colors:
  paper: white
  red: "#c22a36"
  navy: "#1b2a49"
  teal: "#2a8a8a"
  gold: "#e6b450"
  cream: "#fbf3e0"
  skin: "#fde6cf"
  blush: "#f7bfae"
  line: navy
  book_accent: red
  book_head: navy
  book_stripe: cream
  book_callout: cream
direction: follow  # mirror the layouts in Arabic or Hebrew
fonts:
  title: [Alegreya]
  body: [Alegreya]
styles:
  body: {features: [lnum]}  # digits of even height
  prose: {size: 11.5, line_height: 1.3}
  callout: {size: 11}
  heading2: {size: 16, small_caps: true}
  table_head: {size: 10}
  table_cell: {size: 11}
  caption: {size: 10, italic: true}
inks:
  low:
    colors: {cream: white, gold: "#f5dfae", book_head: white, book_stripe: white, book_callout: white}
