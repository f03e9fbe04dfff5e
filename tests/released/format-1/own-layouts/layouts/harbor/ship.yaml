extends: frame
fields:
  text: text
  cost: value
  holds: {type: number, default: 1}
  art: image
  icon: icon
  kind: [sail, steam]
  armed: flag
  code: code
  tows: {type: piece, set: ships, list: true}
draw:
  - in: safe
    padding: [2, 2.5]
    gap: 1.5
    column:
      - gap: 2
        align: center
        row:
          - {part: badge, with: {label: "{{ cost }}", tint: "{{ deep }}"}}
          - {text: "{{ name | upper }}", style: title, size: 15, min_size: 8, lines: 1, width: 1fr, color: "{{ deep }}"}
          - {icon: gi-crossed-swords, when: "{{ armed }}", width: 6, height: 6, color: accent, mirror: true}
      - height: 1fr
        min_height: 18
        max_height: 34
        radius: 2
        clip: true
        fill: {radial: [white, "{{ tint | lighten(0.4) }}"]}
        stack:
          - {image: "{{ art }}", fit: "{{ 'cover' if kind == 'sail' else 'stretch' }}", color: navy, colors: {sea: "{{ tint }}"}}
          - {path: M0 4Q5 -3 10 3V10H0Z, view: [10, 10], fill: "{{ tint | alpha(0.5) }}", bottom: 0, height: 25%}
          - {shape: star, fill: gold, right: 2, top: 2, width: 8, height: 8, rotate: 15}
          - {image: art/sun.png, left: 2, top: 2, width: 12, height: 9, fit: contain, align: start, valign: top}
          - {icon: "{{ icon }}", x: 50%, y: 55%, width: 0.6in, aspect: 1, opacity: 0.9}
      - {text: "{{ text }}", size: 9, align: justify, hyphenate: true, line_height: 1.2, bold_color: accent, icon_scale: 1.3}
      - {shape: line, height: 1, stroke: "{{ tint }}", dash: [1, 0.5]}
      - justify: between
        row:
          - {text: "{{ words.cargo }}", style: small, min_width: 10, max_width: 20}
          - gap: 0.5
            row:
              - {repeat: 3, as: n, shape: diamond, width: 4, height: 4, fill: "{{ 'accent' if n <= holds else 'none' }}", stroke: accent}
          - {text: "{{ code }}", font: Noto Sans, size: 7, align: right}
      - {when: "{{ tows }}", text: "Tows {{ tows | map('name') | listed }}", style: small}
