extends: card
fields:
  cost: number
let:
  tint: equipment
  emblem: equipment
  index: "{{ ['💵' ~ cost] }}"
  beats: "{{ cards.police | where('countered_by', piece) | map('label') }}"
draw:
  - part: card
  - part: wide_badge
    with:
      caption: "{{ words.counters }}"
      value: "{{ beats | join(' / ') or '—' }}"
      points: "{{ 9.5 if beats | length == 1 else 8 }}"
  - {part: narrow_badge, with: {caption: "{{ words.price }}", value: "💵{{ cost }}", points: 13}}
