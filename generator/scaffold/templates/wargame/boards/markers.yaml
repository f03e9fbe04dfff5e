# A back may have fields of its own: a flag is red on one side and blue on the other.
title: Markers
layout: marker
shape: rect
size: 5/8in
stock: Card, or label paper stuck on thick board
gutter: 10
tokens:
  - id: control
    name: Red flag
    icon: gi-flying-flag
    color: red
    back: {layout: marker, name: Blue flag, icon: gi-flying-flag, color: blue}
    count: "{{ boards.terrain | where('victory') | length }}"
  - {id: turn, name: Turn, icon: gi-sands-of-time, color: olive}
