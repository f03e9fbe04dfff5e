# Both sides of a unit. The back has a pale band and the reduced strength.
fields: {label: text, icon: icon, color: color, strength: number, reduced: number, move: number, start: code}
scale_from: 5/8in
direction: fixed
let:
  low: "{{ ink == 'low' }}"
  full: "{{ side == 'front' }}"
  lettering: "{{ color if low else 'white' }}"
background: "{{ 'white' if low else color }}"
draw:
  - {when: "{{ not full }}", in: bleed, top: 12.6, height: 5.2, fill: "{{ color | lighten(0.8) }}"}
  - {text: "{{ label }}", style: label, size: 6.5, color: "{{ lettering }}", margin: 1.6, top: 0, height: 2.4, lines: 1}
  - {icon: "{{ icon }}", color: "{{ color if low else 'ink' }}", fill: paper, top: 4.3, width: 6.7, height: 4.6}
  - {when: "{{ full }}", text: "{{ start }}", style: label, size: 6, bold: false, color: "{{ lettering }}",
     x: 2.9, y: 6.6, width: 5.4, height: 2.4, rotate: -90}
  - text: "{{ strength if full else reduced }}–{{ move }}"
    style: label
    size: 13
    tracking: 0.04
    color: "{{ lettering if full else color | darken(0.3) }}"
    margin: 1.6
    top: 8.1
