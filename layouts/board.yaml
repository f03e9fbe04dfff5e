# A board: its cells, with coordinates around them; or its picture.
fields:
  name: text
  text: text
  image: image
  color: color
back: board
let:
  low: "{{ ink == 'low' }}"
  ground: "{{ 'white' if low else color or 'border' }}"
  lettering: "{{ ground | readable }}"
  rim: "{{ ground if image }}"
background: "{{ ground }}"
parts:
  coordinate: {width: 6, height: 5, text: "{{ item }}", size: 9, bold: true, color: "{{ lettering }}", outline: "{{ rim }}", align: center, valign: center}
draw:
  - {in: bleed, image: "{{ image }}", fit: cover}
  - {cells: true}
  - when: "{{ not cells and not image }}"
    in: safe
    padding: 8
    gap: 4
    justify: center
    column:
      - {text: "{{ name }}", style: title, size: 36, align: center, color: "{{ lettering }}"}
      - {text: "{{ text }}", size: 14, align: center, color: "{{ lettering }}"}
  - when: "{{ cells }}"
    stack:
      - when: "{{ border.top >= 8 }}"
        direction: fixed
        stack:
          - {part: coordinate, repeat: "{{ column_names }}", x: "{{ column_centers[loop.index0] }}", top: "{{ border.top - 5 }}"}
      - when: "{{ border.left >= 9 }}"
        direction: fixed
        stack:
          - {part: coordinate, repeat: "{{ row_names }}", y: "{{ row_centers[loop.index0] }}", left: "{{ border.left - 6 }}"}
      - when: "{{ border.bottom >= 8 }}"
        bottom: 3
        height: "{{ border.bottom - 3.5 }}"
        left: "{{ max(border.left, 3) }}"
        right: "{{ max(border.right, 3) }}"
        gap: 5
        row:
          - {text: "{{ name }}", style: title, size: 13, valign: center, color: "{{ lettering }}", outline: "{{ rim }}"}
          - {text: "{{ text }}", width: 1fr, valign: center, align: end, color: "{{ lettering }}", outline: "{{ rim }}"}
