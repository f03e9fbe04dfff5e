background: border
let:
  upright: "{{ panel == 'front' or panel == 'back' }}"
draw:
  - {part: poster, with: {points: 33}, when: "{{ panel == 'front' }}"}
  - when: "{{ panel == 'back' }}"
    stack:
      - {image: art/backs/equipment.svg, fit: cover}
      - {part: sign, size: 22, outline_width: 0.35, left: 5, right: 5, top: 4, height: 11}
      - {piece: "{{ cards.equipment | first }}", x: 25%, y: 40%, width: 22, height: 31, rotate: -12}
      - {piece: "{{ cards.police | first }}", x: 75%, y: 40%, width: 22, height: 31, rotate: 12}
      - {piece: "{{ cards.treasure | first }}", x: 50%, y: 37%, width: 24, height: 33.5}
      - text: 买楼盘，做大案，甩开警察。谁先攒到 **★{{ rules.winning_prestige }}**，这座城就归谁。
        style: small
        size: 8.5
        align: center
        color: bright
        bold_color: accent
        fill: border
        stroke: glow
        radius: 2
        padding: [1, 2]
        left: 5
        right: 5
        bottom: 10
        height: 20
  - text: "{{ tables.facts.players.value }} · {{ tables.facts.time.value }} · {{ tables.facts.age.value }}"
    when: "{{ upright }}"
    style: tag
    size: 7
    color: bright
    fill: border
    radius: 2
    left: 4
    right: 4
    bottom: 3
    height: 4
  - when: "{{ not upright }}"
    stack:
      - {image: art/scenes/strip.svg, fit: cover}
      - text: "{{ words.name }}"
        style: title
        size: 20
        min_size: 6
        align: center
        fill: border
        stroke: glow
        stroke_width: 0.4
        radius: 2
        width: 62%
        y: "{{ max(face.height / 2, face.height - 10) }}"
        height: "{{ min(12, face.height * 0.7) }}"
