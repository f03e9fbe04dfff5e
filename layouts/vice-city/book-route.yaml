# A window on the real map, with the worked turn's route over it: down or up first, then across.
let:
  start: "{{ boards.map.city.cells | where('name', tables.example.turn.origin) | first }}"
  across: "{{ tables.example.turn.across }}"
  down: "{{ tables.example.turn.down }}"
  pitch: "{{ min(29.2, face.width / ((across | abs) + 1.2), face.height / ((down | abs) + 1.05)) }}"
  zoom: "{{ pitch / start.width }}"
  middle: "{{ [face.width / 2 - across * pitch / 2, face.height / 2 - down * pitch / 2] }}"
  # The route runs over the cells' pictures, clear of their names.
  x0: "{{ middle[0] }}"
  y0: "{{ middle[1] - pitch * 0.2 }}"
  route: M{{ x0 }} {{ y0 + (pitch * 0.66 if down > 0 else 0) }}V{{ y0 + down * pitch }}H{{ x0 + across * pitch }}
  dot: "{{ min(6, pitch * 0.45) }}"
direction: fixed # a map
draw:
  - radius: 2.5
    clip: true
    fill: border
    stack:
      - part: map
        left: "{{ middle[0] - (start.x + start.width / 2) * zoom }}"
        top: "{{ middle[1] - (start.y + start.height / 2) * zoom }}"
  - {radius: 2.5, stroke: night, stroke_width: 0.4}
  - {path: "{{ route }}", stroke: white, stroke_width: "{{ dot * 0.43 }}"}
  - {path: "{{ route }}", stroke: rose, stroke_width: "{{ dot * 0.23 }}"}
  - icon: "{{ seats[0].icon }}"
    color: "{{ seats[0].color | readable }}"
    shape: ellipse
    fill: "{{ seats[0].color }}"
    stroke: white
    stroke_width: 0.6
    padding: "{{ dot * 0.23 }}"
    x: "{{ x0 }}"
    y: "{{ y0 }}"
    width: "{{ dot * 1.5 }}"
    height: "{{ dot * 1.5 }}"
  - repeat: "{{ tables.example.turn.steps }}"
    part: pin
    with: {number: "{{ item }}"}
    fill: "{{ 'rose' if loop.last else 'white' }}"
    color: "{{ 'white' if loop.last else 'rose' }}"
    stroke: "{{ 'white' if loop.last else 'rose' }}"
    min_size: 6
    width: "{{ dot * (1.3 if loop.last else 1) }}"
    height: "{{ dot * (1.3 if loop.last else 1) }}"
    x: "{{ x0 + max(0, item - (down | abs)) * pitch * (1 if across > 0 else -1) }}"
    y: "{{ y0 + min(item, down | abs) * pitch * (1 if down > 0 else -1) }}"
