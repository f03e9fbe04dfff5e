# The README's picture, 300 × 210 mm: `make pictures` draws it as a piece of the game.
extends: poster
parts:
  # A piece on the table. Faint rims, one over another, make its shadow.
  laid:
    with: {face: front, round: 3}
    stack:
      - {repeat: 6, margin: "{{ -0.35 * item }}", top: 0.8, bottom: -0.8, radius: "{{ round + 0.35 * item }}", fill: black, opacity: 0.05}
      - {piece: "{{ of }}", side: "{{ face }}"}
draw:
  - {part: sky, height: 140, top: 0}
  - {image: art/clouds.svg, left: 0, top: -4, width: 300, height: 165}
  - {repeat: [-45, 145], image: art/town.svg, left: "{{ item }}", top: 34, width: 200, height: 132}
  - {fill: grass, bottom: 0, height: 46}
  - {part: logo, top: 4, height: 34, left: 40, right: 40, size: 84, outline_width: 2.2}
  # A hand: each card is at the end of a long box, which turns about its centre.
  - repeat: "{{ [cards.characters.detective, cards.food.strawberry, cards.food.watermelon, cards.food.burger, cards.items.bin] }}"
    x: 150
    y: 330
    width: 63
    height: 568
    rotate: "{{ (loop.index - 3) * 12.4 }}"
    stack:
      - {part: laid, with: {of: "{{ item }}"}, top: 0, height: 88}
  - {part: laid, with: {of: "{{ cards.food.milk }}", face: back}, x: 78, y: 199, width: 63, height: 88, rotate: -15}
  - {part: laid, with: {of: "{{ cards.characters.chef }}"}, x: 218, y: 195, width: 63, height: 88, rotate: 11}
  - {part: laid, with: {of: "{{ cards.bags.bag }}"}, x: 148, y: 186, width: 63, height: 88, rotate: -2}
  - repeat: [[satiety, 17, 173, -12], [satiety, 24, 195, 14], [morality, 270, 169, 10], [morality, 284, 189, -14], [used, 262, 196, 6]]
    part: laid
    with: {of: "{{ boards.tokens[item[0]] }}", round: "{{ 7.5 if item[0] == 'used' else 2 }}"}
    x: "{{ item[1] }}"
    y: "{{ item[2] }}"
    rotate: "{{ item[3] }}"
    width: "{{ 15 if item[0] == 'used' else 22 }}"
    height: "{{ 15 if item[0] == 'used' else 22 }}"
