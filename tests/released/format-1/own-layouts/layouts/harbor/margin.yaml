draw:
  - {text: "{{ page.chapter }} {{ page.number }}", style: small, top: 2, right: 4, width: 60, height: 5, align: end}
