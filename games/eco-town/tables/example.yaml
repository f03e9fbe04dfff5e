# Five turns. Only the cards are chosen; the rest follows from the rules.
fields:
  found: piece
  text: text
  text_if_full: text
  full: flag # the rubbish does not fit
  satiety: number
  morality: number
  filled: number
  impossible: flag
defaults:
  impossible: "{{ filled > rules.bag_slots or satiety < 1 or morality < 1 }}"
rows:
  - id: first
    found: food/burger
    text: "吃掉**{{ found.name }}**。\n垃圾放进自己的\n{{ words.bag }}，占 {{ found.rubbish }} 格。"
    satiety: "{{ rules.satiety }}"
    morality: "{{ rules.morality }}"
    filled: "{{ found.rubbish }}"
  - id: second
    found: items/bin
    text: "留下**{{ found.name }}**。\n没有吃东西，\n失去 :satiety:{{ rules.hunger }}。"
    satiety: "{{ tables.example.first.satiety - rules.hunger }}"
    morality: "{{ tables.example.first.morality }}"
    filled: "{{ tables.example.first.filled }}"
  - id: third
    found: food/milk
    text: "喝掉**{{ found.name }}**，\n回复 :satiety:{{ regained }}。\n垃圾又占 {{ found.rubbish }} 格。"
    regained: "{{ min(rules.hunger, found.satiety) }}"
    satiety: "{{ tables.example.second.satiety + regained }}"
    morality: "{{ tables.example.second.morality }}"
    filled: "{{ tables.example.second.filled + found.rubbish }}"
  - id: fourth
    found: food/banana
    full: "{{ tables.example.third.filled + found.rubbish > rules.bag_slots }}"
    text: "吃掉**{{ found.name }}**。\n{{ words.bag }}还装得下，\n又占 {{ found.rubbish }} 格。"
    text_if_full: "吃掉**{{ found.name }}**。\n装不下了，就\n塞进别人的{{ words.bag }}，\n失去 :morality:{{ rules.dump_cost }}。"
    satiety: "{{ min(rules.satiety, tables.example.third.satiety + found.satiety) }}"
    morality: "{{ tables.example.third.morality - (rules.dump_cost if full else 0) }}"
    filled: "{{ tables.example.third.filled + (0 if full else found.rubbish) }}"
  - id: fifth
    found: food/strawberry
    full: "{{ tables.example.fourth.full }}"
    text: "吃掉**{{ found.name }}**，\n没有垃圾。\n再打出{{ cards.items.bin.name }}，\n选 {{ words.choice_a }}：清空{{ words.bag }}。"
    text_if_full: "吃掉**{{ found.name }}**，\n没有垃圾。\n再打出{{ cards.items.bin.name }}，\n选 {{ words.choice_a }}：清空{{ words.bag }}，\n回复 :morality:{{ regained }}。"
    regained: "{{ min(rules.bin_reward, rules.morality - tables.example.fourth.morality) }}"
    satiety: "{{ tables.example.fourth.satiety }}"
    morality: "{{ tables.example.fourth.morality + regained }}"
    filled: 0
    impossible: "{{ found.rubbish > 0 }}"
