"""A bot tries every legal turn, and takes the one whose outcome its weights like best."""

import functools
from typing import NamedTuple

from balance.eco_town.rules import BIN, Card, Rules
from balance.eco_town.turn import Turn, endings, free_slots

HORIZON = 3  # within this many turns of the end, things kept for later lose their worth


class Strategy(NamedTuple):
    """Worths, where a point of morality is 1."""

    name: str
    satiety: float = 0.8
    slot: float = 0.4
    saving: float = 1.0  # a factor on cards, aid and ability that are kept for later
    spite: float = 0.15  # each slot filled in someone else's bag


STRATEGIES = (
    Strategy("steady"),
    Strategy("saint", satiety=0.45, slot=0.3, spite=0),
    Strategy("glutton", satiety=1.5),
    Strategy("dumper", spite=0.5),
    Strategy("spender", saving=0.4),
)


def choose(rules: Rules, strategy: Strategy, start: Turn, turns_left: int) -> Turn:
    # Copies that cannot all be played this turn change no choice. Without them, situations repeat.
    playable: list[Card] = []
    spare: list[Card] = []
    for card in start.player.hand:
        limit = rules.food_plays if card.kind == "food" else rules.item_plays
        (playable if playable.count(card) < limit else spare).append(card)
    if spare:
        start = start._replace(player=start.player._replace(hand=tuple(playable)))
    end = best_ending(rules, strategy, start, turns_left)
    if spare:
        end = end._replace(player=end.player._replace(hand=(*end.player.hand, *spare)))
    return end


@functools.lru_cache(maxsize=300_000)
def best_ending(rules: Rules, strategy: Strategy, start: Turn, turns_left: int) -> Turn:
    return max(endings(rules, start), key=lambda end: worth(rules, strategy, end, turns_left))


def worth(rules: Rules, strategy: Strategy, turn: Turn, turns_left: int) -> float:
    player = turn.player
    if not player.satiety or not player.morality:
        return -100
    spite = sum(effect.slots - 3 * (effect.kind == "empty_all") for effect in turn.effects)
    if not turns_left:
        return 10 * player.morality + player.satiety + 0.01 * spite
    kept = 0.8 * player.abilities + 0.2 * player.aids
    for card in player.hand:
        if card.kind == "food":
            kept += 0.9 + 0.4 * card.satiety - 0.35 * card.rubbish
        else:
            kept += 2 if card == BIN else 0.3
    later = strategy.slot * free_slots(rules, player) + strategy.saving * kept
    # The last point of either kind is the dearest.
    now = player.morality - 1 / player.morality
    now += strategy.satiety * (player.satiety - 1 / player.satiety)
    return now + later * (turns_left + 1) / (HORIZON + 1) + strategy.spite * spite
