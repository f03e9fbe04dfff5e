# The parts of the game's main picture, which the rulebook's cover and the box share.
parts:
  sky: {fill: {linear: [sky, haze 62%], angle: 180}}
  logo: {text: "{{ game.title }}", style: title, bold: true, tracking: 0, min_size: 7, color: logo, outline: logo_rim}
  # The town with everyone in it, as wide as its parent.
  crowd:
    aspect: "{{ 200 / 132 }}"
    left: 0
    width: 100%
    stack:
      - {image: art/town.svg}
      - {part: veil}
      # In a half circle, the first in the middle and in front. `out` is -1 and 1 at its ends.
      - repeat: "{{ cards.characters | reverse }}"
        with:
          rank: "{{ loop.length - loop.index }}"
          out: "{{ (rank + (rank + loop.length + 1) % 2) / max(1, loop.length - 1) * (-1 if rank % 2 else 1) }}"
        image: "{{ item.image }}"
        x: "{{ 50 + 46.5 * out - 7.5 * out * out * out }}%"
        y: "{{ 74.5 - 14 * out * out }}%"
        width: "{{ (24 - 3.5 * (out | abs)) * min(1, 6 / loop.length) }}%"
        aspect: "{{ 112 / 120 }}"
  # Food flying in an arc over the town hall.
  feast:
    stack:
      - repeat: "{{ cards.food | where('mascot') }}"
        with: {out: "{{ (2 * loop.index - 1 - loop.length) / loop.length }}"}
        image: "{{ item.image }}"
        x: "{{ 50 + 48 * out }}%"
        y: "{{ 30 + 30 * out * out }}%"
        rotate: "{{ 24 * out }}"
        width: "{{ min(16, 96 / loop.length) }}%"
        aspect: 1
  facts:
    with: {unit: 1}
    justify: center
    gap: "{{ 4 * unit }}"
    row:
      - repeat: "{{ [['players', words.players], ['clock', words.minutes], ['age', words.age]] }}"
        width: 1fr
        fill: paper
        stroke: ink
        stroke_width: "{{ 0.6 * unit }}"
        radius: "{{ 6 * unit }}"
        text: ":{{ item[0] }}: {{ item[1] }}"
        style: title
        size: "{{ 15 * unit }}"
        padding: [0, 2]
