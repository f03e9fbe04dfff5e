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
      - {text: "{{ name }}", style: title, size: 24, align: center, color: "{{ lettering }}", second_language: true}
      - {text: "{{ text }}", size: 14, align: center, color: "{{ lettering }}"}
      - {text: "{{ text }}", size: 14, align: center, color: "{{ lettering }}", second_language: true}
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
          - {text: "{{ name }}", style: title, size: 10, valign: center, color: "{{ lettering }}", outline: "{{ rim }}", second_language: true}
          - {text: "{{ text }}", width: 1fr, valign: center, align: end, color: "{{ lettering }}", outline: "{{ rim }}"}
          - {text: "{{ text }}", width: 1fr, valign: center, align: end, color: "{{ lettering }}", outline: "{{ rim }}", second_language: true}
  # Where no border has room for them, the name and text go on a plate at the bottom edge.
  - when: "{{ border.bottom < 8 if cells else image and text }}"
    with: {points: "{{ max(6, min(9, (border.bottom - 2.8) * 2.3)) if cells else 10 }}"}
    bottom: 2.7
    width: auto
    height: auto
    margin: [0, 2]
    padding: [0.15, 1.5]
    gap: 2.5
    radius: 1
    align: center
    fill: "{{ ground }}"
    row:
      - {text: "{{ name }}", style: title, size: "{{ points }}", line_height: 1, color: "{{ lettering }}"}
      - {text: "{{ name }}", style: title, size: "{{ points }}", line_height: 1, color: "{{ lettering }}", second_language: true}
      - {text: "{{ text }}", size: "{{ points }}", line_height: 1.05, color: "{{ lettering }}"}
      - {text: "{{ text }}", size: "{{ points }}", line_height: 1.05, color: "{{ lettering }}", second_language: true}
