format: 1
title: 环保小镇
version: "1.2"
language: zh-CN
players: 2-6
strict: true
sets: [characters, bags, food, items, tokens]
box: {layout: box}

rules:
  age: 6
  minutes: {shortest: 10, longest: 20}
  satiety: 3            # at the start, and the most one can have
  morality: 3           # likewise
  bag_slots: 3
  magic_slots: 1
  draw: 1               # cards found each turn
  plays: {food: 1, item: 1}
  rubbish: {small: 1, large: 2, nutritious: 1}   # slots filled
  nutrition: 1          # satiety from a nutritious food
  hunger: 1             # satiety lost for not eating
  dump_cost: 1          # morality, to use someone else's bag
  litter_cost: 1        # morality, for each card thrown out of a bag
  bin_reward: 1         # morality, for emptying one's own bag
  magic_penalty: 1      # morality, when only large rubbish can go with the magic bag
  aid: {uses: 1, morality: 1, satiety: 1}
  ability_uses: 1
  two_player_hand: 0    # a house rule: cards dealt to each when only two play
  # Computed, so that texts can name them.
  deck_size: "{{ (cards.food | total) + (cards.items | total) }}"
  all_cards: "{{ rules.deck_size + (cards.characters | total) + (cards.bags | total) }}"
  slots_with_magic: "{{ rules.bag_slots + rules.magic_slots }}"

# Tuned by simulation: `make balance`.
variants:
  house:
    title: 房规版
    rules: {two_player_hand: 10}

words:
  tagline: 填饱肚子，别弄脏小镇！
  satiety: 饱食度
  morality: 道德指数
  aid: 政府补助
  # What the texts call each kind of card. The sets' titles follow.
  character: 人物
  food: 食物
  item: 道具
  bag: 袋子 # short for the name in bags.yaml
  choice_a: A
  choice_b: B
  search: 找寻
  eat: 进食
  end_of_turn: 回合结束
  ability_uses: 每局 {{ rules.ability_uses }} 次
  aid_uses: 每局 {{ rules.aid.uses }} 次
  players: "{{ game.min_players }}–{{ game.max_players }} 人"
  minutes: "{{ rules.minutes.shortest }}–{{ rules.minutes.longest }} 分钟"
  age: "{{ rules.age }} 岁以上"

# What the texts and diagrams take for granted.
checks:
  - assert: "{{ (cards.characters | total) >= game.max_players }}"
    message: Every player needs a character. Add one, or lower `players`.
  - assert: "{{ (cards.bags | total) >= players }}"
    message: Every player needs a bag.
  - assert: "{{ boards.tokens.satiety.count >= rules.satiety * players and boards.tokens.morality.count >= rules.morality * players }}"
    message: The set-up deals more tokens than are printed.
  - assert: "{{ rules.deck_size > 2 * rules.two_player_hand }}"
    message: Dealing to two players leaves no deck.
  - assert: "{{ cards.bags.bag.slots == rules.bag_slots and cards.items.magic_bag.slots == rules.magic_slots }}"
    message: A bag's own `slots` differs from the rulebook's. Change `bag_slots` or `magic_slots` in `rules` instead.
  - assert: "{{ not (cards.food | where('unlike_kind')) }}"
    message: A food's `rubbish` or `satiety` differs from the text of its kind. Change the kind in tables/kinds.yaml instead.
  - assert: "{{ not (tables.kinds | where('unlike_rules')) }}"
    message: The numbers of a kind of food differ from what the texts say. Change `rubbish` or `nutrition` in `rules` instead.
  - assert: "{{ 0 < rules.rubbish.small and rules.rubbish.small < rules.rubbish.large }}"
    message: The text of the magic bag needs small rubbish to be smaller than large.
  - assert: "{{ rules.magic_slots == 1 }}"
    message: Losing the magic bag takes away one card, which frees enough room only if `magic_slots` is 1.
  - assert: "{{ 10 * cards.items.bin.count <= rules.deck_size }}"
    message: The rulebook's welcome says that bins are rare. Reword it, or keep them to a tenth of the deck.
  - assert: "{{ rules.plays.food > 0 and rules.plays.item > 0 }}"
    message: The example plays a food and an item in one turn.
  - assert: "{{ not (tables.example | where('impossible')) }}"
    message: The turns in tables/example.yaml overfill the bag or put the player out. Choose other cards for them.
  - assert: "{{ (tables.kinds | where('sample') | length) == (tables.kinds | length) }}"
    message: The rulebook shows a food of every kind. Add one, or remove the kind from tables/kinds.yaml.
  - assert: "{{ 2 * rules.rubbish.small <= rules.bag_slots }}"
    message: diagram-bag.yaml puts two foods into one bag.
