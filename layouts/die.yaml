# A paper die: six faces and seven glue flaps. Use `size: 86x60` for a 20 mm die, and `back: none`.
fields:
  name: text
  faces: {type: text, list: true}   # what sides 1 to 6 show; fewer are repeated. Default: pips
  color: color
scale_from: 86x60
direction: fixed
folds_into: die
let:
  tint: "{{ color or seat.color or 'accent' }}"
  low: "{{ ink == 'low' }}"
  ground: "{{ 'white' if low else tint }}"
  mark: "{{ tint | darken(0.55) if low else tint | readable }}"
  # Where each side lies, so that opposite ones add up to 7.
  places: [[20, 20], [0, 20], [20, 0], [20, 40], [40, 20], [60, 20]]
  pips:
    - [[10, 10]]
    - [[5.5, 5.5], [14.5, 14.5]]
    - [[5.5, 5.5], [10, 10], [14.5, 14.5]]
    - [[5.5, 5.5], [14.5, 5.5], [5.5, 14.5], [14.5, 14.5]]
    - [[5.5, 5.5], [14.5, 5.5], [10, 10], [5.5, 14.5], [14.5, 14.5]]
    - [[5.5, 5], [14.5, 5], [5.5, 10], [14.5, 10], [5.5, 15], [14.5, 15]]
background: "#e6e6e6"
parts:
  net: {left: 0, top: 0, width: 86, height: 60}
draw:
  - {left: -2, top: 19.5, width: 82.5, height: 21, fill: "{{ ground }}"}
  - {left: 18.5, top: -2, width: 23, height: 64, fill: "{{ ground }}"}
  - repeat: "{{ places }}"
    with: {number: "{{ loop.index0 }}"}
    left: "{{ item[0] }}"
    top: "{{ item[1] }}"
    width: 20
    height: 20
    stack:
      - when: "{{ faces }}"
        text: "{{ faces[number % (faces | length)] }}"
        style: title
        size: 28
        min_size: 6
        line_height: 1.2
        margin: 3.2
        align: center
        valign: center
        hyphenate: false
        color: "{{ mark }}"
      - {when: "{{ not faces }}", repeat: "{{ pips[number] }}", as: pip, shape: ellipse, x: "{{ pip[0] }}", y: "{{ pip[1] }}", width: 3.8, height: 3.8, fill: "{{ mark }}"}
  - {text: "{{ name }}", left: 64, top: 14.6, width: 12, height: 4.4, size: 6, align: center, valign: center, color: black}
cut:
  part: net
  path: >-
    M 0 20 L 4 14 L 15 14 L 20 20 L 20 0 L 40 0 L 40 20 L 45 14 L 56 14 L 60 20 L 64 14 L 76 14 L 80 20
    L 86 24 L 86 36 L 80 40 L 76 46 L 64 46 L 60 40 L 56 46 L 45 46 L 40 40 L 40 60 L 20 60 L 20 40
    L 15 46 L 4 46 L 0 40 Z
fold:
  part: net
  path: M 0 20 H 80 M 0 40 H 80 M 20 20 V 40 M 40 20 V 40 M 60 20 V 40 M 80 20 V 40
