draw:
  - top: 1
    bottom: 1
    radius: 2
    fill: {linear: [border, panel, "{{ 'white' if ink != 'color' else 'rose' }}"], angle: 90}
    stroke: glow
    stroke_width: 0.3
    clip: true
    stack:
      - {image: art/scenes/heading.svg, right: 0, width: 70, fit: cover, when: "{{ face.width > 160 }}"}
      - {text: "{{ heading.number }}", style: figure, size: 19, color: accent, left: 1, width: 12}
      - {text: "{{ heading.text }}", style: title, size: 19, left: 14, right: "{{ 60 if face.width > 160 else 3 }}"}
