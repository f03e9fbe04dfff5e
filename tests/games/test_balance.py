"""The simulations play by the rulebooks, and follow an edit. `make balance` tests the targets."""

from dataclasses import replace
from random import Random

import pytest
from click.testing import CliRunner
from support import ROOT, Project

import pnpgen
from balance.__main__ import main
from balance.eco_town import rules as eco
from balance.eco_town.turn import Player, Turn, endings, lose_magic_bag
from balance.vice_city import rules as vice
from balance.vice_city.loops import hunt
from balance.vice_city.table import Table, destinations

BURGER = eco.Card("food", rubbish=2)


@pytest.fixture(scope="module")
def town():
    return eco.read_rules(pnpgen.open(ROOT).edition("eco-town"))


@pytest.fixture(scope="module")
def city():
    return vice.read_rules(pnpgen.open(ROOT).edition("vice-city", variant="house"))


@pytest.mark.parametrize(("room", "dumped"), [(1, set()), (2, {(3, 2, (1, 1))})])
def test_the_choices_with_a_food_that_does_not_fit(town, room, dumped):
    player = Player("chef", 3, 3, aids=1, abilities=0, hand=(BURGER,), bag=(1, 1))
    ends = {end.player for end in endings(town, Turn(player, room, room))}
    hungry, aided, littered = (2, 3, (1, 1)), (3, 2, (1, 1)), {(3, 2, (1, 2)), (3, 1, (2,))}
    assert {(p.satiety, p.morality, p.bag) for p in ends if p.hand} == {hungry, aided}
    assert {(p.satiety, p.morality, p.bag) for p in ends if not p.hand} == littered | dumped


@pytest.mark.parametrize(
    ("bag", "left", "morality"), [((1, 2), (1, 2), 3), ((1, 1, 2), (1, 2), 3), ((2, 2), (2,), 2)]
)
def test_losing_the_magic_bag(town, bag, left, morality):
    player = lose_magic_bag(town, Player("chef", 3, 3, 1, 1, bag=bag, magic=True))
    assert (player.bag, player.morality) == (left, morality)


def test_a_move_goes_on_from_a_highway_but_not_back_to_its_start(city):
    reached = {city.names[cell] for cell in destinations(city, city.names.index("B3"), 1)}
    assert {"A3", "B2", "B4", "C3", "F3", "C6", "E4"} <= reached
    assert not reached & {"B3", "G3", "C7"}


def test_the_original_moves_exactly_as_far_as_the_dice_say():
    original = vice.read_rules(pnpgen.open(ROOT).edition("vice-city"))
    assert [original.names[cell] for cell in destinations(original, 0, 2)] == ["C1", "B2", "A3"]


@pytest.mark.parametrize(("equipment", "properties"), [([], []), (["vest"], [6])])
def test_a_full_raid(city, equipment, properties):
    table = Table(city, 4, Random(1))
    assert [boss.prestige for boss in table.bosses] == [0, 1, 2, 3]
    boss = table.bosses[0]
    boss.properties, boss.equipment, table.owned = [6], list(equipment), {6}
    table.change_heat(boss, 10)
    assert (boss.cash, boss.heat, boss.properties, boss.equipment) == (2, 4, properties, [])


def test_the_hunter_finds_the_loop_that_unlimited_treasure_opens(city):
    loose = replace(city, numbers=replace(city.numbers, treasure_limit=0, treasure_heat=0))
    circuit = [city.terrain[cell] for cell in hunt(loose, games=1, seed=1).circuit]
    assert circuit.count("mansion") >= len(circuit) // 2


def test_the_figures_are_seeded_and_follow_an_edit(tmp_path):
    project = Project.bundled(tmp_path, "eco-town")
    project.edit("games/eco-town/game.yaml", "players: 2-6", "players: 3")

    def figures():
        return CliRunner().invoke(main, ["--project", str(tmp_path), "--games", "15"]).output

    before = figures()
    assert "| Someone is eliminated | over 50% | 100% |" in before
    assert figures() == before
    project.edit("games/eco-town/game.yaml", "  morality: 3 ", "  morality: 40 ")
    project.edit("games/eco-town/game.yaml", "  satiety: 3 ", "  satiety: 40 ")
    assert "| **0% (missed)** |" in figures()
