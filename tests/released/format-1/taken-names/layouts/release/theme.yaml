colors: {focus: "#8e24aa", source: "#e3f2fd"}
styles:
  zoom: {size: 12, bold: true}
