# The rulebook's worked turn. You choose the first three values, and the rest follows from the rules.
rows:
  - id: turn
    heat: 3
    origin: "{{ boards.map.city.places.arms | first }}"
    target: "{{ boards.map.city.places.heist | first }}"

    # She starts with one property.
    cash: "{{ rules.start_cash }}"
    prestige: "{{ rules.property_prestige }}"

    # Income
    paid: "{{ cash + rules.property_income }}"
    cooled: "{{ max(0, heat - rules.heat_decay) }}"

    # Move
    from_column: "{{ (boards.map.city.cells | where('name', origin) | first).column }}"
    from_row: "{{ (boards.map.city.cells | where('name', origin) | first).row }}"
    across: "{{ (boards.map.city.cells | where('name', target) | first).column - from_column }}"
    down: "{{ (boards.map.city.cells | where('name', target) | first).row - from_row }}"
    steps: "{{ (across | abs) + (down | abs) }}"
    dice: "{{ steps if rules.exact_steps else max(steps, min(steps + 3, 6 * rules.dice)) }}"

    # The heist
    needed: "{{ tables.heists.truck.roll - cards.equipment.rifle.amount }}"
    final_cash: "{{ paid - tables.heists.truck.stake + tables.heists.truck.cash }}"
    final_heat: "{{ cooled + rules.heist_heat }}"
    final_prestige: "{{ prestige + tables.heists.truck.prestige }}"
