rows:
  - {id: version, each: 2, position: last, assert: always, allow: overlap, source: well}
