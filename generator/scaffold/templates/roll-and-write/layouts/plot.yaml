# A square to write in, or one that is blocked. A free square's icon is a reward.
fields: {icon: icon, blocked: flag}
background: lawn
draw:
  - {when: "{{ not blocked }}", margin: 0.6, radius: 2, fill: white, stroke: soil, stroke_width: 0.4}
  - {when: "{{ not blocked }}", icon: "{{ icon }}", color: water, right: 1.3, top: 1.2, width: 4.6, height: 4.6}
  - {when: "{{ blocked }}", icon: "{{ icon }}", margin: 1.6}
