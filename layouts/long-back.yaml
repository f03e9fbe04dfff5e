# The back of `long`: the rest of the front's text, or else the usual back.
extends: back
draw:
  - part: plain_back
    when: "{{ not continued }}"
  - in: safe
    margin: -0.4
    radius: 2.2
    fill: paper
    padding: 3
    gap: 1.5
    when: "{{ continued }}"
    column:
      - {text: "{{ piece.name }}", style: title, size: 11, color: "{{ deep }}"}
      - {text: "{{ continued }}", size: 9, min_size: 7, bold_color: "{{ deep }}", height: 1fr}
