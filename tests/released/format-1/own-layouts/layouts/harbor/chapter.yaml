draw:
  - {text: "{{ heading.number }}. {{ heading.text }}", style: heading1, color: white, fill: book_accent, radius: 3, padding: [0, 4], valign: center}
