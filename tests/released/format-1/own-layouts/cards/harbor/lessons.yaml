layout: lesson
back: none
cards:
  - id: numbers
    name: Numbers
    lines:
      - "{{ 1 + 2 * 3 }} {{ (1 + 2) * 3 }} {{ 7 / 2 }} {{ 6 / 2 }} {{ 7 // 2 }} {{ 7 % 4 }} {{ -rules.toll }}"
      - "{{ rules.rate * 2 }} {{ 2.26 | round(1) }} {{ 2.7 | int }} {{ '12' | int + 1 }} {{ -4 | abs }}"
      - "{{ 3 | signed }} {{ (0 - 3) | signed }} {{ min(4, 2) }} {{ max(1, players) }} {{ 0.1 + 0.2 }}"
      - "{{ range(1, 5) | sum }} {{ [3, 1, 2] | sort | join('-') }} {{ [3, 9] | max }} {{ [3, 9] | min }}"
      - "{{ 'a' ~ 1 ~ 'b' }} {{ 'big' if rules.dock.large >= 4 else 'small' }}{{ 'fog' if rules.fog }}"
      - "{{ 'yes' if 1 < players <= 3 and not rules.fog else 'no' }} {{ rules.fog }} {{ 0 or 'none' }}"
      - "{{ {'a': 1, 'b': 2}['b'] }} {{ rules['dock']['small'] }} {{ rules.winds[-1] }} {{ rules.winds[1:3] | join('/') }}"
      - "{{ rules.tides }} {{ for_players(2).rules.tides }} {{ game.min_players }}–{{ game.max_players }} {{ game.language }}"
      - "{{ plural(1, one='tide', other='tides') }} {{ plural(rules.tides, one='tide', other='tides') }}"
  - id: lists
    name: Lists
    lines:
      - "{{ rules.winds | unique | listed }} {{ rules.winds | length }}"
      - "{{ rules.winds | first | upper }} {{ 'LOUD' | lower }} {{ rules.winds | reverse | last }}"
      - "{{ 'in' if 'east' in rules.winds else 'out' }} {{ 'out' if 'west' not in rules.winds }}"
      - "{{ cards.ships | total }} {{ cards.ships | sum('holds') }} {{ cards.ships | sort('holds') | map('id') | join(' ') }}"
      - "{{ cards.ships | where('kind', 'sail') | length }} {{ cards.ships | where('armed') | map('id') | first }}"
      - "{{ cards.ships['red-skiff'].code | default('unmarked') }} {{ cards.ships.title }} {{ id }} {{ count }}"
      - "{{ tables.ports.quay.fee }} {{ tables.ports | map('name') | listed }} {{ seats | map('name') | listed }}"
      - "{{ boards.chart.bay.rows }}×{{ boards.chart.bay.columns }} {{ boards.chart.bay.counts.water }} {{ boards.chart.bay.places.isle | listed }}"
      - "{{ 'sea' | lighten }} {{ 'red' | mix('blue', 0.25) }} {{ 'gold' | readable }}"
  - id: scripts
    name: 港口 Signs
    shows: ships/sloop
    greeting: |
      先**注意：**支付💵3，再抽一张牌（不含「船」）。
      ادفع 3 عملات ثم **اسحب** بطاقة
