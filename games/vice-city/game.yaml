format: 1
title: 罪恶都市：莱奥尼达帝国
version: "1.2"
language: zh-CN
dice: 2d6
players: 2-4
strict: true
sets: [equipment, police, treasure, cash, dice, tokens, terrain, map]

# Values marked "added" fill gaps in the original rules. The rulebook marks them with †.
rules:
  winning_prestige: 30
  rounds: {2: 20, 3: 22, 4: 24}
  dice: 2
  exact_steps: 1 # with 0, a player may move fewer steps than the dice say
  action_points: 1 # added
  action_cost: 1

  start_cash: 8
  bank_cash: 60
  equipment_copies: {2: 2, 3: 2, 4: 3}
  police_copies: {2: 2, 3: 2, 4: 3}
  treasure_copies: 2

  property_cost: 5
  property_prestige: 3
  property_income: 2
  equipment_cost: 3
  bribe_cost: 2

  laundry_cash: 2
  laundry_heat: 1 # lost for free on stopping there
  laundry_cooling: 2 # lost by the action
  beach_cooling: 3
  highway_steps: 3
  police_cards: 1
  police_heat: 1
  treasure_cards: 1
  heist_dice: 1
  heist_heat: 3 # added: the price of a heist that succeeds

  start_heat: 0 # added
  heat_decay: 1
  heat_limit: 10
  raid_cash: 6
  raid_properties: 1
  raid_heat: 4

  # House rules. With 0, nothing is printed about them.
  head_start: 0 # each player starts with this much more prestige than the one before
  treasure_limit: 0 # for each player, in the whole game
  treasure_heat: 0
  wanted_cards: 0 # police cards for ending a turn with `wanted_heat` or more
  wanted_heat: 4
  police_prestige: 0 # for stopping at a station
  beach_cash: 0 # for resting at the beach

  # Computed, so that texts can name them.
  equipment_kinds: "{{ cards.equipment | length }}"
  lowest_price: "{{ cards.equipment | map('cost') | min }}"
  highest_price: "{{ cards.equipment | map('cost') | max }}"
  equipment_price: "{{ rules.lowest_price ~ ('–' ~ rules.highest_price if rules.highest_price > rules.lowest_price else '') }}"
  start_cell: "{{ boards.map.city.places.hideout | first }}"
  most_yachts: "{{ min(rules.treasure_limit or 99, cards.treasure.yacht.count) }}"
  hottest: "{{ rules.heat_limit + cards.treasure.yacht.amount * rules.most_yachts }}"
  title_parts: "{{ game.title | replace('：', ':') | split(':') }}"

# Tuned by simulation: `make balance`.
variants:
  house:
    title: 房规版
    rules:
      exact_steps: 0
      head_start: 1
      treasure_limit: 1
      treasure_heat: 3
      wanted_cards: 1
      police_heat: 2
      police_prestige: 3
      beach_cooling: 6
      beach_cash: 3

words:
  name: "{{ rules.title_parts | first }}"
  subtitle: "{{ rules.title_parts[1:] | join(' ') | trim | upper }}"
  prestige: 帝国声望
  heat: 热度
  price: 价格
  counters: 可抵消
  countered_by: 克制装备
  pay_off: 花钱了事
  no_bribe: 不收钱
  duration: 效果
  permanent: 永久
  prestige_only: 纯{{ words.prestige }}
  bank: 莱奥尼达银行
  aid: 玩家速查
  scores: 计分纸
  start: 开局
  elsewhere: 其余
  treasure_limit: 每人限 {{ rules.treasure_limit }} 张
  delayed_cards: "{{ cards.police | where('delayed') | map('name') | listed }}"
  full_raid: "全面{{ cards.police.raid.name }}"
  raid_effect: 损失 💵{{ rules.raid_cash }} 和 {{ rules.raid_properties }} 处{{ boards.terrain.property.name }}，{{ words.heat }}重置为 {{ rules.raid_heat }}。

box: {layout: box}

seats:
  - {name: 红方, color: seat_red, icon: gi-flamingo}
  - {name: 蓝方, color: seat_blue, icon: gi-dolphin}
  - {name: 绿方, color: seat_green, icon: gi-palm-tree}
  - {name: 黄方, color: seat_yellow, icon: gi-anchor}

# What the texts and diagrams take for granted.
checks:
  - assert: "{{ cards.cash.note.value == 1 and (cards.cash | total) == rules.bank_cash + rules.start_cash * players }}"
    message: The rulebook counts notes worth 1. Change `bank_cash` or `start_cash` in `rules` instead.
  - assert: "{{ boards.tokens.round.count == rules.rounds }}"
    message: The number of round markers differs from the rulebook's table. Change `rounds` in `rules` instead.
  - assert: "{{ boards.tokens.flag.count == boards.map.city.counts.property }}"
    message: The rulebook gives each player a flag for every property on the map.
  - assert: "{{ (cards.dice | map('pips') | sort | list) == [1, 2, 3, 4, 5, 6] and (cards.dice | total) == 6 * rules.dice }}"
    message: The number cards must be one run of 1 to 6 for each of the `dice`.
  - assert: "{{ boards.map.city.counts.hideout == 1 }}"
    message: The set-up puts every pawn on the map's one hideout.
  - assert: "{{ rules.action_points >= rules.action_cost }}"
    message: With fewer `action_points` than `action_cost`, nobody can act.
  - assert: "{{ max(rules.start_heat, rules.wanted_heat, rules.raid_heat) < rules.heat_limit }}"
    message: "`start_heat`, `wanted_heat` and `raid_heat` must be below `heat_limit`."
  - assert: "{{ rules.head_start * (game.max_players - 1) < rules.winning_prestige }}"
    message: The last player would start with enough prestige to win.
  - assert: "{{ not rules.treasure_limit or rules.treasure_cards <= rules.treasure_limit }}"
    message: One visit to the mansion would draw more than `treasure_limit` allows.
  - assert: "{{ rules.heist_heat > 0 and (tables.heists | map('heat') | min) > 0 }}"
    message: The rulebook says that every heist raises heat.
  - assert: "{{ (tables.heists | map('roll') | max) <= 6 * rules.heist_dice }}"
    message: A heist needs a higher `roll` than the `heist_dice` can give.
  - assert: "{{ cards.police | where('delayed') }}"
    message: The bribe action needs a police card that is `delayed`.
  - assert: "{{ cards.equipment.vest in cards.police.raid.countered_by }}"
    message: The rulebook's answers say that the vest counters the raid.
  - assert: "{{ (boards.map.city.cells | length) == boards.map.city.rows * boards.map.city.columns }}"
    message: The example's route and the rule for moving do not allow for gaps in the map.
  - assert: "{{ rules.dice <= tables.example.turn.dice and tables.example.turn.dice <= 6 * rules.dice }}"
    message: The dice cannot reach the example's target. Choose another `origin` or `target` in tables/example.yaml.
  - assert: "{{ tables.example.turn.origin in boards.map.city.places.arms and tables.example.turn.target in boards.map.city.places.heist }}"
    message: The turn in tables/example.yaml goes from an arms dealer to a heist.
  - assert: "{{ tables.heists.truck.equipment == 1 and tables.example.turn.paid >= tables.heists.truck.stake }}"
    message: The player in tables/example.yaml cannot pay for her heist with her cash and one card.
  - assert: "{{ tables.example.turn.needed >= rules.heist_dice }}"
    message: The dice cannot show as little as the player in tables/example.yaml rolls.
  - assert: "{{ max(tables.example.turn.heat, tables.example.turn.final_heat) < rules.heat_limit and tables.example.turn.final_prestige < rules.winning_prestige }}"
    message: The turn in tables/example.yaml no longer goes as the rulebook tells it, but ends in a raid or a win.
