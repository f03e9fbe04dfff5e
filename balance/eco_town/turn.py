"""Every way in which the rules let a player spend an eating phase."""

import functools
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from balance.eco_town.rules import BIN, MAGIC_BAG, Card, Rules


class Player(NamedTuple):
    character: str
    satiety: int
    morality: int
    aids: int
    abilities: int
    hand: tuple[Card, ...] = ()
    bag: tuple[int, ...] = ()  # the slots that each card in it fills
    magic: bool = False


class Effect(NamedTuple):
    """What a play does to the other players."""

    kind: str  # "dump", "empty_all" or "take_magic"
    slots: int = 0


class Turn(NamedTuple):
    player: Player
    room: int  # the most free slots in anyone else's bag
    room_without_magic: int
    foods: int = 0
    items: int = 0
    effects: tuple[Effect, ...] = ()


def free_slots(rules: Rules, player: Player) -> int:
    return rules.bag_slots + rules.magic_slots * player.magic - sum(player.bag)


def lose_magic_bag(rules: Rules, player: Player) -> Player:
    player = player._replace(magic=False)
    while free_slots(rules, player) < 0:
        smallest, *rest = sorted(player.bag)
        penalty = rules.magic_penalty if smallest > rules.small_rubbish else 0
        player = player._replace(bag=tuple(rest), morality=max(0, player.morality - penalty))
    return player


@functools.lru_cache(maxsize=100_000)
def endings(rules: Rules, start: Turn) -> tuple[Turn, ...]:
    return tuple(dict.fromkeys(each_ending(rules, start)))


def each_ending(rules: Rules, start: Turn) -> Iterator[Turn]:
    """The end of the turn after each legal sequence of plays, hunger included."""
    for turn in sequences(rules, start):
        player = turn.player
        if turn.foods:
            yield turn
            continue
        yield turn._replace(player=player._replace(satiety=max(0, player.satiety - rules.hunger)))
        if player.abilities and player.character == "granny":
            yield turn._replace(player=player._replace(abilities=player.abilities - 1))
        if player.aids and not turn.items and player.morality >= rules.aid_morality:
            player = regain(rules, player, -rules.aid_morality, rules.aid_satiety)
            player = player._replace(aids=player.aids - 1)
            yield turn._replace(player=player)
            yield from abilities(rules, turn._replace(player=player))


def sequences(rules: Rules, turn: Turn) -> Iterator[Turn]:
    yield turn
    following = list(abilities(rules, turn))
    for card in dict.fromkeys(turn.player.hand):
        hand = list(turn.player.hand)
        hand.remove(card)
        played = turn._replace(player=turn.player._replace(hand=tuple(hand)))
        if card.kind == "food" and turn.foods < rules.food_plays:
            following += meals(rules, played._replace(foods=turn.foods + 1), card)
        elif card.kind != "food" and turn.items < rules.item_plays:
            following += item_uses(rules, played._replace(items=turn.items + 1), card)
    for later in following:
        yield from sequences(rules, later)


def regain(rules: Rules, player: Player, morality: int = 0, satiety: int = 0) -> Player:
    return player._replace(
        morality=min(rules.morality, player.morality + morality),
        satiety=min(rules.satiety, player.satiety + satiety),
    )


def abilities(rules: Rules, turn: Turn) -> Iterator[Turn]:
    """Those that work at any moment of one's turn."""
    player = turn.player
    if player.abilities and player.character in ("sweeper", "mayor"):
        player = player._replace(abilities=player.abilities - 1)
        if player.character == "sweeper":
            yield turn._replace(player=player._replace(bag=()))
        else:
            morality = rules.abilities["mayor"]["morality"]
            yield turn._replace(player=regain(rules, player, morality))


def meals(rules: Rules, turn: Turn, food: Card) -> Iterator[Turn]:
    player = regain(rules, turn.player, satiety=food.satiety)
    if not food.rubbish:
        yield turn._replace(player=player)
        return
    for bag, morality in own_bag(rules, player, food.rubbish):
        yield turn._replace(player=player._replace(bag=bag, morality=morality))
    gifted = player._replace(abilities=player.abilities - 1)
    if player.abilities and player.character == "chef":
        yield turn._replace(player=gifted)
    if food.rubbish <= turn.room:
        dumped = turn._replace(
            room=turn.room - food.rubbish,
            room_without_magic=turn.room_without_magic - food.rubbish,
            effects=(*turn.effects, Effect("dump", food.rubbish)),
        )
        if player.morality >= rules.dump_cost:
            yield dumped._replace(player=regain(rules, player, -rules.dump_cost))
        if player.abilities and player.character == "rascal":
            yield dumped._replace(player=gifted)


def own_bag(rules: Rules, player: Player, rubbish: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """The bag with the new rubbish in it, and the morality left after dropping litter."""
    capacity = free_slots(rules, player) + sum(player.bag)
    fits = rubbish <= free_slots(rules, player)
    for dropped in [0] if fits else range(1, len(player.bag) + 1):
        morality = player.morality - dropped * rules.litter_cost
        for kept in dict.fromkeys(combinations(player.bag, len(player.bag) - dropped)):
            if morality >= 0 and sum(kept) + rubbish <= capacity:
                yield tuple(sorted((*kept, rubbish))), morality


def item_uses(rules: Rules, turn: Turn, item: Card) -> Iterator[Turn]:
    if item == BIN:
        emptied = turn.player._replace(bag=())
        yield turn._replace(player=regain(rules, emptied, rules.bin_reward))
        yield turn._replace(
            player=regain(rules, emptied, rules.morality),
            room=rules.bag_slots,
            room_without_magic=rules.bag_slots,
            effects=(*turn.effects, Effect("empty_all")),
        )
    elif item == MAGIC_BAG:
        yield turn._replace(
            player=turn.player._replace(magic=True),
            room=turn.room_without_magic,
            effects=(*turn.effects, Effect("take_magic")),
        )
