let:
  mascots: "{{ cards.food | map('image') }}"
draw:
  - {fill: mint, stroke: book_line, radius: 4.5, left: 4, height: 9}
  - {image: "{{ mascots[(heading.number - 1) * 7 % (mascots | length)] }}", left: 0, width: 12, height: 12}
  - {text: "{{ heading.text }}", style: title, size: 18, color: pine, align: start, left: 14, right: 4}
