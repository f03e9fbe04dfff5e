# The same either way up, and with a white border, so that neither a turn nor a stray cut marks a card.
scale_from: poker
background: paper
let:
  ground: "{{ 'white' if ink == 'low' else 'navy' }}"
  thread: "{{ 'navy' if ink == 'low' else 'gold' }}"
parts:
  oval: {shape: ellipse, stroke: "{{ thread }}", stroke_width: 0.15}
draw:
  - {margin: 4, radius: 2.5, fill: "{{ ground }}", stroke: navy}
  - margin: 6
    radius: 1
    clip: true
    stack:
      - repeat: [-35, 35]
        as: angle
        stack:
          - {repeat: "{{ range(-13, 14) }}", x: "{{ 25.5 + item * 4.25 }}", width: 0.12, height: 110,
             rotate: "{{ angle }}", fill: "{{ thread }}", opacity: 0.55}
  - {margin: 6, radius: 1, stroke: "{{ thread }}", stroke_width: 0.45}
  # The rosette is one oval, turned 18 times.
  - {part: oval, width: 43, height: 43, fill: "{{ ground }}", stroke_width: 0.5}
  - {part: oval, repeat: 18, width: 16, height: 40, rotate: "{{ item * 10 }}"}
  - {part: oval, width: 13, height: 13, fill: "{{ 'white' if ink == 'low' else 'red' }}", stroke_width: 0.4}
  - {repeat: [0, 45, 90, 135], shape: diamond, width: 2, height: 10, rotate: "{{ item }}", fill: "{{ thread }}"}
  - repeat: [0, 180]
    rotate: "{{ item }}"
    stack:
      - {part: oval, y: 14.5, width: 11, height: 11, fill: "{{ ground }}", stroke_width: 0.4}
      - {icon: spades, color: "{{ thread }}", y: 14.3, width: 6, height: 6}
