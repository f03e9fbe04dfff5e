# A card's front. Lengths are millimetres, and later nodes are painted over earlier ones.
fields:
  name: text
  realm: [ember, tide, grove]
  rarity: [common, uncommon, rare]
  cost: symbols
  type: text
  attack: number
  health: number
  text: text
  flavor: text
  figure: icon
  image: image
  focus: code
  zoom: code
scale_from: poker
background: border
let:
  low: "{{ ink == 'low' }}"
  deep: "{{ realm | darken(0.72) }}"
  plate: "{{ 'white' if low else realm | darken(0.35) }}"
  lettering: "{{ deep if low else 'paper' }}"
parts:
  stat:
    gap: 0.4
    align: center
    row:
      - {icon: "{{ sign }}", color: gilt, width: 3.4, height: 3.4}
      - {text: "{{ amount }}", style: number, color: "{{ lettering }}"}
draw:
  # The picture, and the figure in front of it.
  - margin: [3, 3, 0, 3]
    height: 52
    top: 0
    radius: [2.5, 2.5, 0, 0]
    clip: true
    stack:
      - {image: "{{ image }}", fit: cover, focus: "{{ focus }}", zoom: "{{ zoom }}", opacity: "{{ 0.25 if low else 1 }}"}
      - {icon: "{{ figure }}", color: "{{ realm if low else deep }}", bottom: 4, width: 35, height: 35,
         shadow: "{{ {'color': '#fffbe6', 'x': 0, 'y': 0, 'blur': 1.6} if not low }}"}
  # The rules, which flow around the attack and health.
  - margin: [54, 3, 7, 3]
    padding: [5, 3, 1.5, 3]
    radius: [0, 0, 2.5, 2.5]
    fill: paper
    gap: 0.8
    column:
      - {text: "{{ text }}", size: 10, min_size: 6, height: 1fr}
      - {text: "{{ flavor }}", size: 8, italic: true, color: "{{ realm | darken(0.3) }}", height: 7, valign: bottom}
  - {margin: [3, 3, 7, 3], radius: 2.5, stroke: gilt, stroke_width: 0.4}
  # The name, and a disc for each part of the cost.
  - margin: 4.5
    top: 0
    height: 7.5
    padding: [0, 1.2, 0, 2.6]
    gap: 0.5
    radius: 3.75
    fill: paper
    stroke: gilt
    shadow: "{{ not low }}"
    align: center
    row:
      - {text: "{{ name }}", style: title, size: 12.5, width: 1fr, lines: 1}
      - repeat: "{{ cost | symbols }}"
        width: 5.2
        height: 5.2
        stack:
          - {icon: "{{ item.icon }}"}
          - {when: "{{ not item.icon }}", text: "{{ item.code }}", style: number, size: 11, shape: ellipse, fill: "#d5ccba"}
  # The type line. The diamond's colour is the rarity.
  - left: 2
    right: 2
    top: 51.5
    height: 5.6
    padding: [0, 3.5, 0, 4]
    points: [[0, 0.5], [0.035, 0], [0.965, 0], [1, 0.5], [0.965, 1], [0.035, 1]]
    fill: "{{ plate }}"
    stroke: gilt
    align: center
    row:
      - {text: "{{ tables.realms[realm].name }} · {{ type }}", style: title, size: 9, tracking: 0.04,
         color: "{{ lettering }}", width: 1fr, lines: 1}
      - {shape: diamond, width: 3.2, height: 3.2, fill: "{{ rarity }}", stroke: "{{ deep }}"}
  - when: "{{ health }}"
    right: 3
    bottom: 3.5
    width: 20
    height: 9
    radius: [4.5, 0, 2.5, 4.5]
    fill: "{{ plate }}"
    stroke: gilt
    stroke_width: 0.4
    wrap_around: 1
    justify: center
    gap: 1.8
    row:
      - {part: stat, with: {sign: gi-broadsword, amount: "{{ attack }}"}}
      - {part: stat, with: {sign: gi-hearts, amount: "{{ health }}"}}
  # The collector's number counts itself.
  - {text: "{{ '%02d' | format(position) }}/{{ set | length }} · {{ set.title }}", left: 4.5, right: 25,
     bottom: 3.2, height: 3.2, size: 6.5, color: gilt, valign: center, small_caps: true}
