# A card's back: its name on a lattice. With a picture and no name, just the picture.
fields:
  name: text
  text: text
  icon: icon
  image: image
  color: color
  focus: {type: code, list: true}
  zoom: code
  fit: [auto, cover, contain, stretch]
scale_from: poker
background: border
let:
  tint: "{{ color or 'accent' }}"
  is_plain: "{{ true }}"    # see long-back.yaml
  low: "{{ ink == 'low' }}"
  deep: "{{ tint | darken(0.55) }}"
  line: "{{ tint | lighten(0.6) if low else tint | mix(tint | readable, 0.22) }}"
  title: "{{ name or (set.title if not image and not icon) }}"
parts:
  plain_back:
    in: safe
    margin: -0.4
    radius: 2.2
    clip: true
    fill: "{{ 'paper' if low else tint }}"
    stroke: "{{ tint if low }}"
    stroke_width: 0.5
    stack:
      - when: "{{ not image and not low }}"
        direction: fixed
        stack:
          - repeat: "{{ range(-12, 13) }}"
            stack:
              - {width: 0.35, height: 240, x: "{{ face.width / 2 - 2.6 + item * 9 }}", rotate: 35, fill: "{{ line }}"}
              - {width: 0.35, height: 240, x: "{{ face.width / 2 - 2.6 + item * 9 }}", rotate: -35, fill: "{{ line }}"}
      - {when: "{{ not image }}", margin: 2.2, radius: 1.2, stroke: "{{ line if low else 'paper' }}", stroke_width: 0.4}
      - {image: "{{ image }}", fade: "{{ low }}", fit: "{{ fit or 'cover' }}", focus: "{{ focus }}", zoom: "{{ zoom }}"}
      - left: 6.5
        right: 6.5
        height: auto
        max_height: 90%
        padding: [5, 3]
        gap: 2
        radius: 3
        fill: paper
        stroke: "{{ deep }}"
        stroke_width: 0.6
        column:
          - {icon: "{{ icon }}", color: "{{ deep }}", height: 18}
          - {text: "{{ title }}", style: title, size: 18, align: center, color: "{{ deep }}", hyphenate: false}
          - {text: "{{ text }}", align: center}
draw:
  - {part: plain_back, when: "{{ is_plain }}"}
