# The drawings in games/GAME/art take these colours too.
colors:
  border: "#343b2c"
  paper: "#f7f1dd"
  ink: "#26261f"
  red: "#b5432f"
  blue: "#38618c"
  olive: "#5d6640"
  field: "#ece4bf"
  forest: "#c5d19c"
  canopy: "#84a565"
  canopy_edge: "#48663c"
  upland: "#e3d2a3"
  slope: "#c49d62"
  contour: "#8f6c3c"
  wetland: "#cfdfc9"
  reed: "#4f8586"
  street: "#e2d8c0"
  roof: "#b5654b"
  water: "#7db8d9"
  book_accent: olive
  book_head: border
  book_stripe: "#f7f3e4"
  book_callout: "#f7f3e4"
direction: follow  # mirror the layouts in Arabic or Hebrew
fonts:
  title: [Barlow Condensed]
styles:
  label: {font: title, size: 10, bold: true, line_height: 1, align: center, valign: center}
  prose: {size: 9.5, line_height: 1.35}
  heading2: {size: 16}
inks:
  low:
    colors: {border: white, paper: white, field: white, forest: white, canopy: white, upland: white, slope: white,
             wetland: white, street: white, book_head: white, book_stripe: white, book_callout: white}
