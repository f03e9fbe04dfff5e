# A divider for a box of cards, with its name on a tab. The tab is the top 9 mm of its `size`.
fields:
  name: text
  text: text
  icon: icon
  color: color
  tab: number                        # its tab's place, from 1. Default: each one further along
  tabs: {type: number, default: 3}   # how many places there are
direction: fixed
let:
  tint: "{{ color or 'accent' }}"
  low: "{{ ink == 'low' }}"
  deep: "{{ tint | darken(0.55) }}"
  places: "{{ [tabs or 1, 1] | max }}"
  place: "{{ ((tab or piece.position) - 1) % places }}"
  wide: "{{ face.width / places }}"
  start: "{{ wide * (places - 1 - place if side == 'back' else place) }}"
  end: "{{ start + wide }}"
background: "{{ 'white' if low else tint }}"
draw:
  - text: "{{ name }}"
    style: title
    left: "{{ start + 3 }}"
    width: "{{ wide - 6 }}"
    top: 1.5
    height: 7
    size: 10
    min_size: 6
    align: center
    valign: center
    color: "{{ deep if low else tint | readable }}"
  - margin: [12, 3, 3, 3]
    padding: 3
    gap: 2
    radius: 2
    fill: paper
    stroke: "{{ tint if low }}"
    stroke_width: 0.5
    justify: center
    column:
      - {icon: "{{ icon }}", color: "{{ deep }}", height: 1fr, max_height: 24}
      - {text: "{{ name }}", style: title, size: 16, min_size: 8, align: center, color: "{{ deep }}"}
      - {text: "{{ text }}", align: center, min_size: 6}
  - part: player_mark
cut:
  path: >-
    M 0 9 H {{ start }} L {{ start + 1.2 }} 2 Q {{ start + 1.5 }} 0 {{ start + 3.5 }} 0
    H {{ end - 3.5 }} Q {{ end - 1.5 }} 0 {{ end - 1.2 }} 2 L {{ end }} 9
    H {{ face.width }} V {{ face.height }} H 0 Z
