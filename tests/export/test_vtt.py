"""The file for VirtualTabletop. No server is needed: its widgets are checked as data."""

import json
import zipfile
import zlib
from collections import Counter
from itertools import combinations

import pytest
from support import ROOT, Project, run, sweep

TEMPLATES = sorted(path.name for path in (ROOT / "generator/scaffold/templates").iterdir())


def tables(project, *flags):
    result = project.run("export", "vtt", *flags)
    assert result.status == 0, result.err
    (path,) = project.root.glob("output/*/*-vtt/*.vtt")
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    found = [json.loads(data) for name, data in files.items() if name.endswith(".json")]
    for name, data in files.items():
        if not name.endswith(".json"):
            signed = (zlib.crc32(data) + 2**31) % 2**32 - 2**31
            assert name == f"assets/{signed}_{len(data)}"
            assert f'"/{name}"' in json.dumps(found)
    return found


def of_type(table, kind):
    return [each for each in table.values() if each.get("type") == kind]


def assert_tidy(table):
    widgets = {id: each for id, each in table.items() if id != "_meta"}
    assert all(each["id"] == id for id, each in widgets.items())
    assert {each["parent"] for each in widgets.values() if "parent" in each} <= set(widgets)
    boxes = {
        id: (each["x"], each["y"], each["x"] + each["width"], each["y"] + each["height"])
        for id, each in widgets.items()
        if "parent" not in each
    }
    assert all(0 <= x < r <= 1600 and 0 <= y < b <= 1000 for x, y, r, b in boxes.values())
    for (one, a), (other, b) in combinations(boxes.items(), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (one, other)


def test_a_table_is_ready_to_play(project):
    project.edit("games/orchard/game.yaml", "rules:", "dice: [2d6, d20]\nrules:")
    back = "back: {name: Harvest}\n"
    project.write("cards/orchard/nuts.yaml", f"{back}cards: [{{name: Hazel, count: 2}}]")
    project.write("cards/orchard/events.yaml", "back: {name: Event}\ncards: [{name: Rain}]")
    project.write("boards/orchard/pawns.yaml", "tokens: [{id: pawn, per_seat: true, count: 2}]")
    project.edit("cards/orchard/fruit.yaml", 'defaults: {color: "#2e7d32"}', back)
    (table,) = tables(project, "orchard", "--players", 3)
    assert_tidy(table)
    # Fruit and nuts have one back, so they are one deck.
    decks = Counter(card["deck"] for card in of_type(table, "card"))
    assert sorted(decks.values()) == [1, 9 + 1 + 2]
    assert {card["activeFace"] for card in of_type(table, "card")} == {0}
    assert [seat["index"] for seat in of_type(table, "seat")] == [1, 2, 3]
    assert table["hand"]["childrenPerOwner"]
    assert [len(die["faces"]) for die in of_type(table, "dice")] == [6, 6, 20]
    assert sum(each.get("design", "").startswith("pawns/") for each in table.values()) == 6
    shuffles = [b for b in of_type(table, "button") if b["clickRoutine"][-1]["func"] == "SHUFFLE"]
    assert {b["clickRoutine"][-1]["holder"] for b in shuffles} == {
        table[d]["parent"] for d in decks
    }


def test_every_edition_is_a_choice_in_one_file(project):
    found = tables(project, "orchard", "--players", "all")
    assert [each["_meta"]["info"]["players"] for each in found] == ["2", "3", "4"]


@pytest.mark.parametrize("game", sweep(["vice-city"], ["eco-town"]))
def test_nothing_of_a_bundled_game_overlaps(tmp_path, game):
    assert_tidy(*tables(Project.bundled(tmp_path, game), game))


@pytest.mark.parametrize("template", sweep(TEMPLATES[:2], TEMPLATES))
def test_nothing_of_a_template_overlaps(tmp_path, template):
    assert run("new", "g", "--template", template, cwd=tmp_path).status == 0
    assert_tidy(*tables(Project(tmp_path / "g"), "g"))
