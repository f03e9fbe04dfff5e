extends: basic
draw:
  - {icon: ⚡, right: 7, top: 20, width: 5, height: 5}
