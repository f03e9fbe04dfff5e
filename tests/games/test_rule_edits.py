"""An edit to a game reaches every page, or stops the build with a `check`."""

import re

import numpy as np
import pytest
from support import Project, squeezed

import pnpgen

ECO, VICE = "eco-town", "vice-city"
ECO_RULES, VICE_RULES = (f"games/{game}/game.yaml" for game in (ECO, VICE))
CHARACTERS, FOOD = "cards/eco-town/characters.yaml", "cards/eco-town/food.yaml"
EQUIPMENT, MAP = "cards/vice-city/equipment.yaml", "boards/vice-city/map.yaml"


def without_character(project, name):
    text, found = re.subn(rf"  - id: {name}\n(    .*\n)+", "", project.read(CHARACTERS))
    assert found == 1
    (project.root / CHARACTERS).write_text(text, "utf-8")


def with_grid(project, cells):
    """A map of 9 by 9 streets, but for these cells."""
    rows = (
        " ".join(cells.get(f"{column}{row}", "road") for column in "ABCDEFGHI")
        for row in range(1, 10)
    )
    head, _ = project.read(MAP).split("grid: |\n")
    (project.root / MAP).write_text(
        head + "grid: |\n" + "".join(f"      {row}\n" for row in rows), "utf-8"
    )


def rulebook(output):
    return squeezed(output.text("rulebook.pdf"))


def failed_checks(project):
    with pytest.raises(pnpgen.ProjectError) as caught:
        pnpgen.open(project.root).editions()
    return " ".join(found.message for found in caught.value.diagnostics if found.code == "check")


@pytest.mark.parametrize(
    ("game", "file", "old", "new", "message"),
    [
        (ECO, ECO_RULES, "magic_slots: 1", "magic_slots: 2", "only if `magic_slots` is 1"),
        (ECO, "cards/eco-town/items.yaml", "count: 2", "count: 7", "bins are rare"),
        (ECO, ECO_RULES, "hunger: 1", "hunger: 3", "put the player out"),
        (ECO, ECO_RULES, "players: 2-6", "players: 2-7", "needs a character"),
        (ECO, FOOD, "name: 比萨", "name: 比萨\n    rubbish: 3", "text of its kind"),
        (ECO, "cards/eco-town/bags.yaml", '"{{ rules.bag_slots }}"', "4", "own `slots`"),
        (VICE, "games/vice-city/tables/heists.yaml", "roll: 5", "roll: 7", "higher `roll`"),
        (VICE, VICE_RULES, "winning_prestige: 30", "winning_prestige: 10", "no longer goes"),
        (VICE, VICE_RULES, "heist_heat: 3", "heist_heat: 0", "every heist raises heat"),
        (VICE, "cards/vice-city/cash.yaml", "value: 1", "value: 2", "notes worth 1"),
        (VICE, MAP, "🚨 ⬛ 🏢\n      ⬛ 🔫", "🚨 ⬛ 🚶\n      ⬛ 🔫", "one hideout"),
    ],
)
def test_an_edit_that_makes_a_text_false_stops_the_build(tmp_path, game, file, old, new, message):
    project = Project.bundled(tmp_path, game)
    project.edit(file, old, new)
    assert message in failed_checks(project)


def test_a_missing_character_stops_the_build(tmp_path):
    project = Project.bundled(tmp_path, ECO)
    without_character(project, "mayor")
    assert "needs a character" in failed_checks(project)


def test_eco_town_with_larger_bags_and_a_character_less(tmp_path):
    project = Project.bundled(tmp_path, ECO)
    project.edit(ECO_RULES, "bag_slots: 3", "bag_slots: 4")
    project.edit(ECO_RULES, "players: 2-6", "players: 2-5")
    without_character(project, "detective")
    (tmp_path / "games/eco-town/art/characters/detective.svg").unlink()  # so nothing can show him
    book = rulebook(project.build("--box"))
    assert "侦探阿狐" not in book
    assert "袋子还装得下" in book
    assert "装不下了" not in book
    assert re.findall(r"\d/4", book) == ["2/4", "2/4", "3/4", "4/4", "0/4"]


def test_ordinary_edits_to_eco_town(tmp_path):
    project = Project.bundled(tmp_path, ECO)
    project.edit(ECO_RULES, "bag_slots: 3", "bag_slots: 2")
    project.edit(ECO_RULES, "title: 环保小镇", "title: 干净村")
    new = "  - {name: 饭团, kind: small, count: 3}\n  - {name: 寿司, kind: large, icon: 🍣}\n"
    project.write(FOOD, project.read(FOOD) + new)
    output = project.build("--box")
    assert len(output.placements("food/饭团")) == 3
    assert re.findall(r"\d/2", rulebook(output)) == ["2/2"] * 4 + ["0/2"]
    assert not [name for name in ("cards.pdf", "rulebook.pdf") if "环保小镇" in output.text(name)]


def test_ordinary_edits_to_vice_city(tmp_path):
    project = Project.bundled(tmp_path, VICE)
    police = "cards/vice-city/police.yaml"
    project.write(police, re.sub(r"  - id: patrol\n(    .*\n)+", "", project.read(police)))
    project.edit(police, "id: sniper", "id: sniper\n    count: 5")
    for deck, card in (("equipment", "撬棍"), ("police", "警犬, icon: 🐕"), ("treasure", "名画")):
        name = f"cards/vice-city/{deck}.yaml"
        project.write(name, f"{project.read(name)}  - {{name: {card}}}\n")
    project.edit(VICE_RULES, "title: 罪恶都市：莱奥尼达帝国", "title: 霓虹港")
    project.edit(VICE_RULES, "prestige: 帝国声望", "prestige: 名气")
    output = project.build("--box")
    assert "3狙击手5" in rulebook(output)
    assert len(output.placements("police/警犬")) == 3
    for name in ("cards.pdf", "boards.pdf", "rulebook.pdf", "box.pdf", "guide.pdf"):
        text = squeezed(output.text(name)).replace("莱奥尼达州·罪恶都市", "")
        assert re.findall("罪恶都市|莱奥尼达帝国|声望|巡逻队", text) == [], name


OTHERS = {"A1": "hideout", "A9": "property", "E9": "laundry", "C9": "police", "B5": "highway"}
OTHERS |= {"E5": "beach", "I9": "mansion"}


@pytest.fixture(scope="module")
def city(tmp_path_factory):
    """With one die, a dearer card, five players and a larger map."""
    project = Project.bundled(tmp_path_factory.mktemp(VICE), VICE)
    project.edit(EQUIPMENT, "id: car", "id: car\n    cost: 5")
    for old, new in [
        ("  dice: 2", "  dice: 1"),
        ("players: 2-4", "players: 2-5"),
        ("4: 24}", "4: 24, 5: 26}"),
        ("4: 3}", "4: 3, 5: 3}"),
        ("gi-anchor}", "gi-anchor}\n  - {name: 紫方, color: violet, icon: gi-crab}"),
    ]:
        project.edit(VICE_RULES, old, new)
    with_grid(project, OTHERS | {"H4": "arms", "E3": "heist"})
    # The route's last step gets a colour that nothing else has.
    project.edit(
        "layouts/vice-city/book-route.yaml", "'rose' if loop.last", "'#0000ff' if loop.last"
    )
    return project.build("--backs", "none")


def test_vice_city_with_one_die_a_dearer_card_and_five_players(city):
    book = rulebook(city)
    assert "她掷出4点，走了4步" in book
    assert len(city.placements("tokens/pawn")) == 5
    assert "每张💵3–5。" in book
    for text in (book, squeezed(city.text("boards.pdf"))):
        assert set(re.findall(r"AP\+💵(3[–\d]*)", text)) == {"3–5"}


def test_the_route_of_the_example_follows_a_larger_map(city):
    assert "走了4步，停在E3" in rulebook(city)
    (page,) = (n for n, text in enumerate(city.pages("rulebook.pdf"), 1) if "她掷出" in text)
    image = np.asarray(city.image("rulebook.pdf", page, dpi=72))
    rows, columns = np.nonzero((image == (0, 0, 255)).all(axis=2))
    # The last step is where the map's own label for E3 is: within half a cell.
    x, y = columns.mean(), len(image) - rows.mean()
    assert "E3" in city.text_page("rulebook.pdf", page).get_text_bounded(
        x - 41, y - 41, x + 41, y + 41
    )


def test_a_target_beyond_the_dice_stops_the_build(tmp_path):
    project = Project.bundled(tmp_path, VICE)
    with_grid(project, OTHERS | {"B1": "arms", "I8": "heist"})
    assert "cannot reach" in failed_checks(project)
