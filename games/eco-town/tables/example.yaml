# The rulebook's five turns. You choose the cards, and each turn starts from the one `before` it.
fields:
  before: code
  found: piece
  text: text
  text_if_full: text
  full: flag # the rubbish does not fit, and goes into someone else's bag
  impossible: flag
defaults:
  had_satiety: "{{ tables.example[before].satiety if before else rules.satiety }}"
  had_morality: "{{ tables.example[before].morality if before else rules.morality }}"
  had_filled: "{{ tables.example[before].filled if before else 0 }}"
  full: "{{ had_filled + found.rubbish > rules.bag_slots }}"
  satiety: "{{ min(rules.satiety, had_satiety + found.satiety) }}"
  morality: "{{ had_morality - rules.dump_cost if full else had_morality }}"
  filled: "{{ had_filled if full else had_filled + found.rubbish }}"
  impossible: "{{ satiety < 1 or morality < 1 or (full and not text_if_full) }}"
rows:
  - id: first
    found: food/burger
    text: "吃掉**{{ found.name }}**。\n垃圾放进自己的\n{{ words.bag }}，占 {{ found.rubbish }} 格。"

  - id: second # nothing is eaten
    before: first
    found: items/bin
    text: "留下**{{ found.name }}**。\n没有吃东西，\n失去 :satiety:{{ rules.hunger }}。"
    full: false
    satiety: "{{ had_satiety - rules.hunger }}"
    filled: "{{ had_filled }}"

  - id: third
    before: second
    found: food/milk
    text: "喝掉**{{ found.name }}**，\n回复 :satiety:{{ regained }}。\n垃圾又占 {{ found.rubbish }} 格。"
    text_if_full: "喝掉**{{ found.name }}**，\n回复 :satiety:{{ regained }}。\n塞进别人的{{ words.bag }}，\n失去 :morality:{{ rules.dump_cost }}。"
    regained: "{{ satiety - had_satiety }}"

  - id: fourth
    before: third
    found: food/banana
    text: "吃掉**{{ found.name }}**。\n{{ words.bag }}还装得下，\n又占 {{ found.rubbish }} 格。"
    text_if_full: "吃掉**{{ found.name }}**。\n装不下了，就\n塞进别人的{{ words.bag }}，\n失去 :morality:{{ rules.dump_cost }}。"

  - id: fifth # the bin empties the bag
    before: fourth
    found: food/strawberry
    text: "吃掉**{{ found.name }}**，\n没有垃圾。\n再打出{{ cards.items.bin.name }}，\n选 {{ words.choice_a }}：清空{{ words.bag }}。"
    text_if_full: "吃掉**{{ found.name }}**，\n没有垃圾。\n再打出{{ cards.items.bin.name }}，\n选 {{ words.choice_a }}：清空{{ words.bag }}，\n回复 :morality:{{ regained }}。"
    full: "{{ regained > 0 }}"
    regained: "{{ min(rules.bin_reward, rules.morality - had_morality) }}"
    morality: "{{ had_morality + regained }}"
    filled: 0
    impossible: "{{ found.rubbish > 0 }}"
