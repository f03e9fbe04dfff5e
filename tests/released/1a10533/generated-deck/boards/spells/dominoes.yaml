layout: domino
shape: rect
size: 36x20
back: none
tokens:
  - {id: d, each: {left: "{{ range(1, 3) }}", right: "{{ range(left, 3) }}"}}
