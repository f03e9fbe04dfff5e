direction: follow

colors:
  border: "#14584c"
  paper: "#fffaf0"
  ink: "#33262b"
  rim: ink
  muted: "#6b5a55"
  pine: "#14584c"
  meadow: "#2a7f36"
  river: "#1670b8"
  brick: "#cf3a2e"
  honey: "#ffc629"
  berry: "#7443c2"
  pumpkin: "#ff9a3d"
  slate: "#55657a"
  lime: "#b3e67a"
  marker: "#cf3a2e"
  grass: "#5cbb54"
  lawn: "#46b25f"
  mint: "#e3f5dc"
  cream: "#fff1cc"
  sky: "#5dbdf5"
  haze: "#e2f5ff"
  logo: white
  logo_rim: pine
  book_ink: ink
  book_muted: muted
  book_accent: meadow
  book_head: "#c5e8b7"
  book_head_ink: ink
  book_stripe: "#f3f9ee"
  book_line: "#c4d8bd"
  book_highlight: "#ffe9a3"
  book_callout: "#fff6dc"

fonts:
  title: [Nunito Black, ZCOOL KuaiLe]

styles:
  body: {size: 9, min_size: 8, color: ink, line_height: 1.25, icon_scale: 1.3}
  title: {font: title, size: 19, min_size: 10, tracking: 0.04, lines: 1, align: center, valign: center, line_height: 1.1}
  subtitle: {font: title, size: 13, min_size: 9, color: pine, lines: 1, align: center, valign: center, line_height: 1.1}
  label: {size: 8, min_size: 7, bold: true, lines: 1, valign: center}
  rule: {size: 11, align: center, valign: center}
  flavor: {size: 7.5, min_size: 6.5, color: muted, align: center, valign: center}
  numeral: {font: title, size: 12, min_size: 8, bold: true, lines: 1, align: center, valign: center, line_height: 1}
  prose: {size: 10.5, line_height: 1.5, color: ink}
  note: {size: 10, line_height: 1.35, hyphenate: false}
  heading2: {font: title, size: 16, bold: false, color: pine}
  table_cell: {size: 9.5}

languages:
  en:
    styles: &latin
      title: {size: 15, tracking: 0}
      subtitle: {size: 11.5}
      rule: {size: 10}
      flavor: {italic: true}
      prose: {size: 10, line_height: 1.38}
      note: {size: 9.5}
      heading2: {size: 13.5}
  de:
    styles: *latin
  zh-TW:
    fonts:
      title: [Nunito Black, Huninn]
    styles:
      title: {size: 17, bold: true}
      subtitle: {size: 12, bold: true}
      heading2: {size: 15, bold: true}
  ja:
    fonts:
      title: [Nunito Black, RocknRoll One]
  ar:
    fonts:
      title: [Baloo Bhaijaan 2]
    styles:
      title: {size: 15, tracking: 0}
      heading2: {size: 15}

inks:
  low:
    colors:
      border: white
      paper: white
      rim: "#8fa89f"
      meadow: "#d3efcb"
      river: "#d3e9fb"
      brick: "#ffd9d2"
      honey: "#fff0b8"
      berry: "#e7dcfb"
      pumpkin: "#ffe4c7"
      slate: "#e6eaf0"
      lime: "#e3f5dc"
      grass: "#e2f3e0"
      lawn: white
      mint: white
      cream: white
      sky: white
      haze: white
      logo: pine
      logo_rim: white
      book_accent: pine
      book_head: "#e3f5dc"
      book_stripe: white
      book_highlight: "#fff6d6"
      book_callout: white
  # The kinds of food go from white to black as their rubbish grows.
  gray:
    colors:
      meadow: white
      lime: white
      honey: "#cfcfcf"
      river: "#6a6a6a"
      brick: "#1e1e1e"
      berry: "#454545"
      book_accent: pine

parts:
  # Washes out the scenery under it when ink is to be saved.
  veil: {when: "{{ ink == 'low' }}", fill: white, opacity: 0.8}
  # The same for the figures, which are only made paler.
  pastel: {part: veil, opacity: 0.18}
  banner:
    text: "{{ name }}"
    style: title
    color: "{{ tint | readable }}"
    fill: "{{ tint }}"
    stroke: rim
    stroke_width: 0.55
    radius: 4.5
    padding: [0, 2.5]
    width: 51
    height: 9
  disc:
    shape: ellipse
    fill: white
    stroke: rim
    stroke_width: 0.45
    aspect: 1
  # A numbered dot, in diagrams.
  step: {part: disc, text: "{{ number }}", style: numeral, size: 10, fill: book_accent, color: white, stroke: ink, stroke_width: 0.3, width: 6, height: 6}
  # The letter of one of an item's choices, inside a repeat.
  option: {part: disc, text: "{{ words.choice_a if loop.first else words.choice_b }}", style: numeral, fill: berry, color: "{{ 'berry' | readable }}", width: 6.5, height: 6.5}
  # A real card with a rim, which parts it from one that it overlaps.
  card: {piece: "{{ of }}", aspect: "{{ 63 / 88 }}", fill: white, stroke: "{{ 'pine' if ink == 'low' else 'white' }}", stroke_width: 0.5}
