cards: source.csv
fields:
  each: {type: number, label: Each}
  position: {type: value, label: Position}
  allow: {type: text, label: Allow}
  zoom: {type: number, label: Zoom}
  focus: {type: text, label: Focus}
  set: {type: text, label: Set}
  optional: flag
  encoding: code
  source: code
  version: code
