"""`new --template`: each template prints what its rules say, and follows an edit."""

import json
from collections import Counter

import jsonschema
import pytest
import yaml
from support import ROOT, Project, run, squeezed

NAMES = ["trading", "standard", "drawn", "wargame", "race", "roll-and-write"]


@pytest.fixture
def start(tmp_path):
    def make(template):
        result = run("new", "my game", "--template", template, cwd=tmp_path)
        assert (result.status, result.err) == (0, "")
        return Project(tmp_path / "my game")

    return make


def built(project, *flags):
    """A strict game's build, and a check that an editor would underline nothing in its files."""
    assert "\nstrict: true" in project.read("games/my-game/game.yaml")
    for path in project.root.rglob("*.yaml"):
        text = path.read_text("utf-8")
        schema = (path.parent / text.splitlines()[0].partition("$schema=")[2]).read_bytes()
        jsonschema.Draft7Validator(json.loads(schema)).validate(yaml.load(text, yaml.CSafeLoader))
    output = project.build(*flags)
    assert "mygame" in squeezed(output.text("rulebook.pdf")).lower()
    return output


def says(output, piece, side="front"):
    return [" ".join(output.text_in(place).split()) for place in output.placements(piece, side)]


def test_trading(start):
    output = built(start("trading"))
    # Each of three realms has two commons, two uncommons and a rare.
    assert len(output.placements("core")) == 3 * (2 * 3 + 2 * 2 + 1)
    assert len(output.placements("life")) == 2
    (stag,) = says(output, "core/dawn_stag")
    assert "Mend 3 (Gain 3 life when you play it.)" in stag
    assert "15/15" in stag
    assert "Ashback Boar must attack" in says(output, "core/ashback_boar")[0]
    assert "Gain N life" in output.text("rulebook.pdf")


def test_standard(start):
    output = built(start("standard"), "--paper", "letter", "--booklet")
    indexes = Counter(text.split()[0] for text in says(output, "deck"))
    assert indexes == {**dict.fromkeys([*"A23456789JQK", "10"], 4), "★": 2}
    assert len(output.placements("deck", "back")) == 54
    assert "Shuffle all 54 cards" in output.text("rulebook.pdf")

    def is_red(card, x, y):
        face = output.face(f"deck/{card}", dpi=30)
        red, green, _ = face.getpixel((round(face.width * x), round(face.height * y)))
        return red > 2 * green

    assert [is_red(f"hearts_{pips}", 0.5, 0.5) for pips in (2, 3, 4, 5)] == [False, True] * 2
    assert not is_red("spades_3", 0.5, 0.5)


def test_wargame(start):
    output = built(start("wargame"))
    hexes = {f"{column:02}{row:02}" for column in range(1, 13) for row in range(1, 8)}
    assert hexes <= set(says(output, "map")[0].split())
    for unit, full, reduced in [
        ("red_armour_0204", "6–6", "3–6"),
        ("blue_artillery", "3–3", "2–3"),
    ]:
        assert full in says(output, f"units/{unit}")[0]
        assert reduced in says(output, f"units/{unit}", "back")[0]
    starts = [word for text in says(output, "units") for word in text.split() if word in hexes]
    assert len(set(starts)) == len(starts) == 10 + 8
    assert "1 AL AL AR EX DR 2 AL AR EX DR DR" in says(output, "charts")[0]

    def top(army):
        places = output.placements("units")
        (row,) = {place["rect_mm"][1] for place in places if f"/{army}_" in place["piece"]}
        return row

    assert abs(top("red") - top("blue")) == pytest.approx(25.4 * 5 / 8 + 10, abs=0.01)


def test_race(start):
    project = start("race")
    project.edit("games/my-game/game.yaml", "[2, 3, 3, 4, 4, 5]", "[1, 1, 2, 3, 5, 8]")
    output = built(project, "--players", 3, "--ink", "low")
    assert says(output, "cars") == ["1", "2", "3"]
    assert [sorted(filter(str.isdigit, die)) for die in says(output, "dice")] == [[*"112358"]] * 2
    assert "12 cards" in says(output, "dividers/tuning")[0]
    assert "8 cards" in says(output, "dividers/trouble", "back")[0]
    # The start is space 0 of 27.
    assert max(int(word) for word in says(output, "circuit")[0].split() if word.isdigit()) == 26


def test_roll_and_write(start):
    project = start("roll-and-write")
    project.edit("games/my-game/game.yaml", "full_column: 5", "full_column: 7")
    output = built(project, "--players", 3, "--paper", "letter")
    assert [sheet.count("+7") for sheet in says(output, "gardens")] == [6] * (2 * 3)
    assert len(output.pages("boards.pdf")) == 3
    assert "Add 7 for each column" in output.text("rulebook.pdf")
    assert "takes a pencil" in output.text("guide.pdf")


def test_an_unknown_template_gets_the_nearest_name_and_makes_nothing(tmp_path):
    result = run("new", "game", "--template", "wargames", cwd=tmp_path)
    assert (result.status, list(tmp_path.iterdir())) == (2, [])
    assert "did you mean `wargame`?" in result.err


def test_the_gallery_and_the_help_name_every_template(tmp_path):
    folders = (ROOT / "generator/scaffold/templates").iterdir()
    assert {folder.name for folder in folders if folder.is_dir()} == {"example", *NAMES}
    gallery = (ROOT / "docs/templates.md").read_text("utf-8")
    usage = squeezed(run("new", "--help", cwd=tmp_path).out)
    assert [name for name in NAMES if f"/{name}.webp" not in gallery or name not in usage] == []
