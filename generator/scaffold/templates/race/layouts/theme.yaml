colors:
  border: "#22262b"
  paper: "#fbf3df"
  ink: "#22262b"
  red: "#d23c2c"
  teal: "#17808a"
  yellow: "#f6c231"
  asphalt: "#41464e"
  grass: "#7fb069"
  book_accent: red
  book_head: ink
  book_stripe: paper
  book_callout: paper
direction: follow  # mirror the layouts in Arabic or Hebrew
fonts:
  title: [Barlow Condensed]
  body: [Nunito]
styles:
  title: {italic: true}
  heading2: {size: 18, italic: true}
  prose: {size: 10.5, line_height: 1.35}
parts:
  # A strip of the chequered flag, `squares` long.
  chequers:
    columns: "{{ squares }}"
    rows: 1fr
    grid:
      - {repeat: "{{ range(2 * squares) }}", fill: "{{ 'ink' if (item + item // squares * (squares + 1)) % 2 else 'white' }}"}
inks:
  low:
    colors: {border: white, paper: white, asphalt: white, grass: white, book_head: white, book_stripe: white, book_callout: white}
