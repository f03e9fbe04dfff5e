"""The rule values, cards and map of an edition, in the form that the simulation needs."""

from dataclasses import dataclass, fields
from typing import NamedTuple

import pnpgen


class Heist(NamedTuple):
    id: str
    stake: int
    equipment: int
    roll: int
    cash: int
    prestige: int
    heat: int
    loss: int


class Equipment(NamedTuple):
    cost: int
    copies: int
    amount: int


class Trouble(NamedTuple):
    countered_by: tuple[str, ...]
    bribe: int = 0
    cash: int = 0
    properties: int = 0
    prestige: int = 0
    heat: int = 0
    steps: int = 0
    turns: int = 0


class Treasure(NamedTuple):
    id: str
    prestige: int
    amount: int


@dataclass(frozen=True)
class Numbers:
    """Named as under `rules` in game.yaml."""

    winning_prestige: int
    rounds: int
    dice: int
    exact_steps: int
    action_points: int
    action_cost: int
    start_cash: int
    bank_cash: int
    head_start: int
    property_cost: int
    property_prestige: int
    property_income: int
    laundry_cash: int
    laundry_heat: int
    laundry_cooling: int
    beach_cooling: int
    beach_cash: int
    highway_steps: int
    police_cards: int
    police_heat: int
    police_prestige: int
    treasure_cards: int
    treasure_limit: int
    treasure_heat: int
    heist_dice: int
    heist_heat: int
    start_heat: int
    heat_decay: int
    wanted_heat: int
    wanted_cards: int
    heat_limit: int
    raid_cash: int
    raid_properties: int
    raid_heat: int


@dataclass(frozen=True, eq=False)
class Rules:
    numbers: Numbers
    heists: tuple[Heist, ...]
    equipment: dict[str, Equipment]
    troubles: tuple[Trouble, ...]
    treasures: tuple[Treasure, ...]
    names: tuple[str, ...]  # of the cells, such as "C1"
    terrain: tuple[str, ...]
    distances: tuple[tuple[int, ...], ...]

    def cells(self, terrain: str) -> list[int]:
        return [cell for cell, found in enumerate(self.terrain) if found == terrain]


def read_rules(edition: pnpgen.Edition) -> Rules:
    equipment = {}
    troubles: list[Trouble] = []
    treasures: list[Treasure] = []
    for piece in edition.pieces:
        set_name, name, *_ = piece.id.split("/")
        values = piece.fields
        if set_name == "equipment":
            equipment[name] = Equipment(values["cost"], piece.count, values.get("amount", 0))
        elif set_name == "police":
            counters = tuple(card.split("/")[1] for card in values.get("countered_by", ()))
            effects = {key: values[key] for key in Trouble._fields[1:] if key in values}
            troubles += [Trouble(counters, **effects)] * piece.count
        elif set_name == "treasure":
            treasures += [Treasure(name, values["prestige"], values.get("amount", 0))] * piece.count
    grid = edition.piece("map/city").grid or []
    tiles = {
        (column, row): tile.split("/")[1]
        for row, line in enumerate(grid)
        for column, tile in enumerate(line)
        if tile
    }
    return Rules(
        numbers=Numbers(**{field.name: edition.rules[field.name] for field in fields(Numbers)}),
        heists=tuple(
            Heist(name, *(row[key] for key in Heist._fields[1:]))
            for name, row in edition.table("heists").items()
        ),
        equipment=equipment,
        troubles=tuple(troubles),
        treasures=tuple(treasures),
        names=tuple(f"{chr(ord('A') + column)}{row + 1}" for column, row in tiles),
        terrain=tuple(tiles.values()),
        distances=tuple(distances(list(tiles), start) for start in tiles),
    )


def distances(places: list[tuple[int, int]], start: tuple[int, int]) -> tuple[int, ...]:
    """Steps to each place, never diagonally and around any gap."""
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for place in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if place in places and place not in steps:
                steps[place] = steps[x, y] + 1
                queue.append(place)
    return tuple(steps.get(place, len(places) ** 2) for place in places)
