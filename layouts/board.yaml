# A board: its cells, with coordinates around them; or its picture.
fields:
  name: text
  text: text
  image: image
  color: color
  focus: {type: code, list: true}
  zoom: code
  fit: [auto, cover, contain, stretch]
back: board
let:
  low: "{{ ink == 'low' }}"
  ground: "{{ 'white' if low else color or 'border' }}"
  lettering: "{{ ground | readable }}"
  rim: "{{ ground if image }}"
background: "{{ ground }}"
parts:
  coordinate: {width: 6, height: 5, text: "{{ item }}", size: 9, bold: true, color: "{{ lettering }}", outline: "{{ rim }}", align: center, valign: center}
  route:
    with:
      share: "{{ 0.62 if item.course == 'track' else 0.09 if item.course == 'along' else 0.07 }}"
      usual: "{{ '#2b7bc4' if item.course == 'along' else '#6b4a2b' if not under else ground | mix(lettering, 0.45 if item.course == 'track' else 0.7) }}"
    path: "{{ item.path }}"
    stroke: "{{ item.color or usual }}"
    stroke_width: "{{ item.width or span * share }}"
    dash: "{{ [span * 0.12, span * 0.08] if item.dashed else 0 }}"
  route_label:
    when: "{{ item.label or item.label == 0 }}"
    x: "{{ item.x }}"
    y: "{{ item.y }}"
    min_width: 5
    padding: [0.5, 1.4]
    radius: 2.5
    fill: white
    stroke: "{{ item.color or 'ink' }}"
    stroke_width: 0.3
    text: "{{ item.label }}"
    size: 8
    bold: true
    align: center
  cell_name:
    with: {on_track: "{{ arrangement == 'track' }}"}
    x: "{{ item.x + item.width / 2 }}"
    y: "{{ item.y + (item.height * 0.04 + 0.4 if on_track else item.height * 0.05 + 1.3) }}"
    padding: "{{ [0.2, 1.2] if on_track else 0 }}"
    radius: 1.6
    fill: "{{ 'white' if on_track }}"
    outline: "{{ 'none' if on_track else 'white' }}"
    outline_width: 0.2
    text: "{{ item.name }}"
    size: "{{ min(10, max(6, span * 0.28)) }}"
    line_height: 1.1
    bold: "{{ on_track }}"
    align: center
draw:
  - {in: bleed, image: "{{ image }}", fit: "{{ fit or 'cover' }}", focus: "{{ focus }}", zoom: "{{ zoom }}"}
  - when: "{{ cells }}"
    direction: fixed
    with:
      span: "{{ min(cells[0].width, cells[0].height) }}"
      under: "{{ arrangement != 'grid' or cells[0].shape == 'circle' }}"
    stack:
      - {part: route, repeat: "{{ routes if under else [] }}"}
      - {cells: true}
      - {part: route, repeat: "{{ [] if under else routes }}"}
      - {part: route_label, repeat: "{{ routes }}"}
      - {part: cell_name, repeat: "{{ cells if numbered else [] }}"}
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
  - part: player_mark
