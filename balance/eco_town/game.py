"""One game, from the deal to the winners."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from balance.eco_town.rules import Rules
from balance.eco_town.strategies import HORIZON, Strategy, choose
from balance.eco_town.turn import Effect, Player, Turn, free_slots, lose_magic_bag


class Result(NamedTuple):
    strategies: Sequence[str]
    winners: Sequence[int]
    characters: Sequence[str]
    turns: int
    eliminated: int


def play(rules: Rules, bots: Sequence[Strategy], random: Random) -> Result:
    deck = list(rules.deck)
    random.shuffle(deck)
    characters = random.sample(rules.characters, len(bots))
    town = {}
    for seat, character in enumerate(characters):
        hand = tuple(deck.pop() for _ in range(rules.two_player_hand if len(bots) == 2 else 0))
        points = rules.satiety, rules.morality
        town[seat] = Player(character, *points, rules.aid_uses, rules.ability_uses, hand)
    seat = turns = 0
    while deck and len(town) > 1:
        if seat in town:
            turns += 1
            player, draw = town.pop(seat), rules.draw
            if player.abilities and player.character == "detective":
                player = player._replace(abilities=player.abilities - 1)
                draw += rules.abilities["detective"]["cards_drawn"]
            player = player._replace(hand=tuple(sorted((*player.hand, *deck[-draw:]))))
            del deck[-draw:]
            turns_left = min(HORIZON, len(deck) // (rules.draw * (len(town) + 1)))
            turn = choose(rules, bots[seat], Turn(player, *rooms(rules, town)), turns_left)
            for effect in turn.effects:
                apply(rules, effect, town, random)
            if turn.player.satiety and turn.player.morality:
                town[seat] = turn.player
        seat = (seat + 1) % len(bots)
    scores = {seat: (player.morality, player.satiety) for seat, player in town.items()}
    winners = [seat for seat in sorted(town) if scores[seat] == max(scores.values())]
    return Result([bot.name for bot in bots], winners, characters, turns, len(bots) - len(town))


def rooms(rules: Rules, others: dict[int, Player]) -> tuple[int, int]:
    """The most free slots in another bag: now, and once its owner has lost the magic bag."""
    room = plain = 0
    for other in others.values():
        free = rules.bag_slots - sum(other.bag)
        room, plain = max(room, free + rules.magic_slots * other.magic), max(plain, free)
    return room, plain


def apply(rules: Rules, effect: Effect, others: dict[int, Player], random: Random) -> None:
    if effect.kind == "dump":
        # The rubbish goes to whoever is ahead, of those who have room for it.
        seats = [seat for seat in others if free_slots(rules, others[seat]) >= effect.slots]
        seat = max(seats, key=lambda s: (others[s].morality, others[s].satiety, random.random()))
        others[seat] = others[seat]._replace(bag=tuple(sorted((*others[seat].bag, effect.slots))))
        return
    for seat, other in others.items():
        if effect.kind == "empty_all":
            others[seat] = other._replace(bag=())
        elif other.magic:
            others[seat] = lose_magic_bag(rules, other)
