# A life card. Its spaces follow `rules.life`.
fields: {name: text, text: text, link: code}
scale_from: poker
background: border
draw:
  - margin: 3
    padding: 3.5
    gap: 2
    radius: 2.5
    fill: paper
    stroke: gilt
    stroke_width: 0.4
    column:
      - {text: "{{ name }}", style: title, size: 18, align: center, color: ember}
      - columns: 4
        rows: 1fr
        gap: 1.2
        height: 1fr
        grid:
          - {repeat: "{{ rules.life }}", text: "{{ item }}", style: number, size: 16, aspect: 1, shape: ellipse,
             stroke: "{{ 'ember' if loop.last else 'gilt' }}", stroke_width: "{{ 0.9 if loop.last else 0.4 }}"}
      - gap: 2.5
        align: center
        row:
          - {text: "{{ text }}", italic: true, width: 1fr, height: 20, valign: center}
          - {qr: "{{ link }}", width: 20, height: 20}
