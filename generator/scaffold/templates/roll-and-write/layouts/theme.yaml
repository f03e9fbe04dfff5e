# Pale colours, so that pencil shows and a pad of sheets takes little ink.
colors:
  paper: "#fffaf0"
  ink: "#43342a"
  leaf: "#3f7d45"
  clay: "#b5522d"
  lawn: "#dcebc4"
  soil: "#c9a77c"
  sky: "#d9eef5"
  water: "#3f93bd"
  book_ink: ink
  book_accent: leaf
  book_stripe: paper
  book_callout: lawn
direction: follow  # mirror the layouts in Arabic or Hebrew
fonts:
  title: [Nunito Black]
  body: [Nunito]
styles:
  label: {font: title, size: 8.5, line_height: 1.05, color: leaf, align: center, valign: center}
  prose: {size: 11, line_height: 1.35}
  heading2: {size: 15}
parts:
  # The sky, the hills and the title, for the sheets and the rulebook.
  banner:
    radius: 4
    clip: true
    fill: sky
    stack:
      - {icon: ☀️, right: 4, top: 1.5, width: 11, height: 11}
      - {path: M0 5Q15 -2 35 4T70 3T100 4V10H0Z, view: [100, 10], bottom: 0, height: 55%, fill: lawn}
      - {path: M0 3Q25 9 50 4T100 3V10H0Z, view: [100, 10], bottom: 0, height: 32%, fill: "{{ 'lawn' | mix('leaf', 0.25) }}"}
      - {icon: 🏡, right: 13, bottom: 2, height: 62%, aspect: 1}
      - {icon: 🌻, left: 2, bottom: 0, height: 62%, aspect: 1}
      - {text: "{{ game.title }}", style: title, size: 28, color: leaf, outline: white, outline_width: 0.8,
         align: center, valign: center, margin: [2, 30, 2, 18]}
inks:
  low:
    colors: {paper: white, lawn: white, sky: white, book_stripe: white, book_callout: white}
