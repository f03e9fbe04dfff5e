# The rulebook's worked turn. Only the two cells and the heat are chosen; the rest follows.
rows:
  - id: turn
    heat: 3
    origin: "{{ boards.map.city.places.arms | first }}"
    target: "{{ boards.map.city.places.heist | first }}"
    across: "{{ (boards.map.city.cells | where('name', target) | first).column - (boards.map.city.cells | where('name', origin) | first).column }}"
    down: "{{ (boards.map.city.cells | where('name', target) | first).row - (boards.map.city.cells | where('name', origin) | first).row }}"
    steps: "{{ (across | abs) + (down | abs) }}"
    dice: "{{ max(rules.dice, min(steps + 3, 6 * rules.dice)) }}"
    cash: "{{ rules.start_cash }}"
    prestige: "{{ rules.property_prestige }}"
    paid: "{{ cash + rules.property_income }}"
    cooled: "{{ max(0, heat - rules.heat_decay) }}"
    needed: "{{ tables.heists.truck.roll - cards.equipment.rifle.amount }}"
    final_cash: "{{ paid - tables.heists.truck.stake + tables.heists.truck.cash }}"
    final_heat: "{{ cooled + rules.heist_heat }}"
    final_prestige: "{{ prestige + tables.heists.truck.prestige }}"
    if_wanted: "{{ words.heat }}不低于 {{ rules.wanted_heat }}，所以她还得抽 {{ rules.wanted_cards }} 张{{ cards.police.title }}。"
    if_safe: "{{ words.heat }}不到 {{ rules.wanted_heat }}，警察不会上门。"
    ending: "{{ if_wanted if final_heat >= rules.wanted_heat else if_safe }}"
    possible: >-
      {{ origin in boards.map.city.places.arms and target in boards.map.city.places.heist
      and tables.heists.truck.equipment == 1 and paid >= tables.heists.truck.stake
      and needed >= rules.heist_dice and needed <= 6 * rules.heist_dice
      and max(heat, final_heat) < rules.heat_limit and final_prestige < rules.winning_prestige }}
