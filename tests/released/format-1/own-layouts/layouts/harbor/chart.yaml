background: paper
draw:
  - {in: grid, margin: -2, fill: sea, radius: 3}
  - {cells: true}
  - left: 6
    right: 6
    bottom: 5
    height: 12
    gap: 1.5
    row:
      - {repeat: "{{ rules.tides }}", text: "{{ loop.index }}/{{ loop.length }}", width: "{{ '2fr' if loop.last else '1fr' }}", shape: hex-flat, fill: wheat, align: center, valign: center}
