"""The rule values and cards of an edition, in the form that the simulation needs."""

from dataclasses import dataclass
from typing import NamedTuple

import pnpgen


class Card(NamedTuple):
    kind: str  # "food", or an item's id
    rubbish: int = 0
    satiety: int = 0


BIN, MAGIC_BAG = Card("bin"), Card("magic_bag")
CHARACTERS = {"sweeper", "chef", "detective", "granny", "mayor", "rascal"}


@dataclass(frozen=True, eq=False)
class Rules:
    deck: tuple[Card, ...]
    characters: tuple[str, ...]
    abilities: dict[str, dict[str, int]]  # the numbers on each character's card
    satiety: int
    morality: int
    bag_slots: int
    magic_slots: int
    two_player_hand: int
    draw: int
    food_plays: int
    item_plays: int
    hunger: int
    dump_cost: int
    litter_cost: int
    bin_reward: int
    magic_penalty: int
    small_rubbish: int
    aid_uses: int
    aid_morality: int
    aid_satiety: int
    ability_uses: int


def read_rules(edition: pnpgen.Edition) -> Rules:
    deck: list[Card] = []
    abilities = {}
    for piece in edition.pieces:
        set_name, name = piece.id.split("/")
        if set_name == "food":
            deck += [Card("food", piece.fields["rubbish"], piece.fields["satiety"])] * piece.count
        elif set_name == "items" and Card(name) in (BIN, MAGIC_BAG):
            deck += [Card(name)] * piece.count
        elif set_name == "characters" and name in CHARACTERS:
            abilities[name] = {k: v for k, v in piece.fields.items() if isinstance(v, int)}
        elif set_name in ("items", "characters"):
            raise NotImplementedError(f"the simulation does not know what {piece.id} does")
    values = edition.rules
    return Rules(
        deck=tuple(deck),
        characters=tuple(abilities),
        abilities=abilities,
        satiety=values["satiety"],
        morality=values["morality"],
        bag_slots=values["bag_slots"],
        magic_slots=values["magic_slots"],
        two_player_hand=values["two_player_hand"],
        draw=values["draw"],
        food_plays=values["plays"]["food"],
        item_plays=values["plays"]["item"],
        hunger=values["hunger"],
        dump_cost=values["dump_cost"],
        litter_cost=values["litter_cost"],
        bin_reward=values["bin_reward"],
        magic_penalty=values["magic_penalty"],
        small_rubbish=values["rubbish"]["small"],
        aid_uses=values["aid"]["uses"],
        aid_morality=values["aid"]["morality"],
        aid_satiety=values["aid"]["satiety"],
        ability_uses=values["ability_uses"],
    )
