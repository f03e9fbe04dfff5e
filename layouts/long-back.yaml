# The back of `long`: the rest of the front's text, or else the usual back.
extends: back
let:
  is_plain: "{{ not continued }}"
draw:
  - in: safe
    margin: -0.4
    radius: 2.2
    fill: paper
    padding: 2.2
    gap: 1
    when: "{{ continued }}"
    column:
      - {text: "{{ piece.name }}", style: title, size: 11, color: "{{ deep }}"}
      - {text: "{{ continued }}", size: "{{ 9 if piece.text | length < 1200 else 7.5 if piece.text | length < 2000 else 6 }}", bold_color: "{{ deep }}", line_height: 1.15, height: 1fr}
