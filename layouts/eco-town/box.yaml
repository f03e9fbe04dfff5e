extends: poster
background: border
draw:
  - when: "{{ panel == 'front' }}"
    margin: 2
    radius: 3
    clip: true
    stack:
      - {part: sky}
      - {image: art/clouds.svg, top: 0, width: 100%, aspect: "{{ 200 / 110 }}"}
      - {part: crowd, bottom: 8}
      - {fill: grass, bottom: 0, height: 8.4}
      - {part: feast, top: 30%, height: 17%}
      - {part: logo, top: 10%, height: 19%, left: 5, right: 5, size: 38, outline_width: 0.9}
      - {part: banner, with: {name: "{{ words.tagline }}", tint: honey}, bottom: 1.8, width: 54, height: 6, radius: 3, size: 9.5, min_size: 7, stroke_width: 0.35}
  - when: "{{ panel == 'back' }}"
    margin: 2
    radius: 3
    fill: paper
    padding: 3
    gap: 2
    column:
      - {text: "{{ game.title }}", style: title, size: 20, color: pine, height: 9}
      - height: 1fr
        stack:
          - {part: card, with: {of: "{{ tables.kinds.large.sample }}"}, x: 23%, y: 54%, height: 78%, rotate: -12}
          - {part: card, with: {of: "{{ tables.kinds.green.sample }}"}, x: 77%, y: 54%, height: 78%, rotate: 12}
          - {part: card, with: {of: "{{ cards.characters | first }}"}, height: 88%}
      - {text: "肚子总是饿，{{ cards.bags.bag.name }}却只有 {{ rules.bag_slots }} 格。吃掉找到的美味，管好自己的垃圾，成为留在小镇的最后一个人！", size: 8.5, align: center, valign: center, height: 19}
      - height: 11
        row:
          - repeat: "{{ [['players', words.players], ['clock', words.minutes], ['age', words.age]] }}"
            width: 1fr
            column:
              - {icon: "{{ item[0] }}", height: 6.5}
              - {text: "{{ item[1] }}", style: label, size: 7, min_size: 6, align: center, height: 1fr}
  - when: "{{ panel not in ['front', 'back'] }}"
    margin: 1
    radius: 2
    fill: lawn
    padding: [0, 3]
    gap: 1
    row:
      - {image: "{{ tables.kinds.green.sample.image }}", width: 16%}
      - {part: logo, width: 1fr, size: 24, outline_width: 0.6}
      - {image: "{{ tables.kinds.large.sample.image }}", width: 16%}
