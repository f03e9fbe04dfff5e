# A standard deck, and a game for it. After any change, run `pnpgen build`.
format: 1
title: TITLE
language: en
players: 3-5
strict: true  # every warning is an error, so what builds is safe to print

rules:
  hand: {3: 12, 4: 10, 5: 8}  # by number of players
  joker_points: 2

# A build stops if a later edit breaks one of these.
checks:
  - assert: "{{ rules.hand * players <= (cards.deck | total) }}"
    message: The deck is too small to deal `rules.hand` cards to everyone.

# For `pnpgen build --box`.
box: {text: "{{ cards.deck | total }} playing cards", icon: spades, color: navy}
