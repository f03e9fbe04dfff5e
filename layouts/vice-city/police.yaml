extends: card
fields:
  cash: number
  properties: number
  steps: number
  turns: number
  heat: number
  prestige: number
  delayed: flag
  countered_by: {type: piece, set: equipment, list: true}
  bribe: number
  bribe_name: text
let:
  tint: police
  emblem: police
  harm: >-
    {{ boards.terrain.property.icon ~ '−' ~ properties if properties else '💵−' ~ cash if cash else '🎲−' ~ steps if steps
    else '⛔' ~ turns if turns else '🔥+' ~ heat if heat else '' }}
  index: "{{ [harm, '★−' ~ prestige if prestige else ''] | select }}"
draw:
  - part: card
  - part: wide_badge
    with:
      caption: "{{ words.countered_by }}"
      value: "{{ countered_by | map('label') | join(' / ') or '—' }}"
      points: "{{ 9.5 if countered_by | length == 1 else 8 }}"
  - part: narrow_badge
    with: {caption: "{{ (bribe_name or words.pay_off) if bribe else words.no_bribe }}", value: "{{ '💵' ~ bribe if bribe else '—' }}", points: 13}
