"""`extends` in game.yaml."""

import re

import pytest

import pnpgen

BASE, GAME = "games/orchard/game.yaml", "games/frost/game.yaml"
SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path fill="{}" d="M0 0h9v9H0z"/></svg>"""


@pytest.fixture
def frost(project):
    project.write(BASE, project.read(BASE) + "words: {pick: Pick}\nkeywords: {hardy: It lasts.}\n")
    project.write("games/orchard/tables/shops.yaml", "rows: [{id: inn, price: 7}]")
    project.write(GAME, "format: 1\nextends: orchard\ntitle: Frost\nrules: {pick_cost: 5}\n")
    project.write(
        "cards/frost/fruit.yaml",
        """
        cards:
          - id: sloe
            name: "{{ words.pick }} {{ cards.fruit.apple.name }}"
            cost: "{{ cards.fruit.apple.cost + tables.shops.inn.price + rules.rounds }}"
            flavor: "{{ position }}/{{ set | length }}/{{ base.cards.fruit | length }}"
            text: hardy ()
        """,
    )
    return project


def pieces(project, *flags):
    result = project.run("list", "frost", "--json", *flags)
    assert (result.status, result.err) == (0, "")
    return {piece["id"]: piece for piece in result.json[0]["pieces"]}


def translate(project, game, changes):
    project.run("translate", "update", game, "--lang", "de")
    path = f"games/{game}/locales/de.po"
    po = re.sub(r'msgid (".+")\nmsgstr ""', r"msgid \1\nmsgstr \1", project.read(path))
    for old, new in changes.items():
        po = po.replace(f'msgstr "{old}"', f'msgstr "{new}"')
    project.write(path, po)
    return po


def test_it_sees_the_base_and_prints_only_its_own_sets(frost):
    ((id, sloe),) = pieces(frost).items()
    fields = sloe["fields"]
    assert (id, sloe["name"], fields["cost"]) == ("fruit/sloe", "Pick Apple", 5 + 7 + 24)
    assert (fields["flavor"], fields["color"]) == ("1/1/2", "#2e7d32")
    assert "It lasts." in fields["text"]


def test_a_set_of_the_same_name_has_the_same_backs(frost):
    project = pnpgen.open(frost.root)
    old = project.edition("orchard").render("fruit/apple", "back", dpi=40)
    new = project.edition("frost").render("fruit/sloe", "back", dpi=40)
    assert new.tobytes() == old.tobytes()


def test_more_players_need_more_entries_in_a_table(frost):
    frost.write(GAME, frost.read(GAME) + "players: 2-5\n")
    assert "no entry for 5" in frost.errors("frost")
    frost.edit(GAME, "pick_cost: 5", "rounds: {5: 30}")
    costs = [pieces(frost, "--players", n)["fruit/sloe"]["fields"]["cost"] for n in (2, 5)]
    assert costs == [3 + 7 + 20, 3 + 7 + 30]


def test_layouts_icons_pictures_and_tiles_are_found_and_tracked(frost):
    frost.write("games/orchard/icons/gem.svg", SQUARE.format("#f00"))
    frost.write("games/orchard/sky.svg", SQUARE.format("#00f"))
    frost.write(
        "layouts/orchard/halves.yaml",
        "draw: {column: [{icon: gem, height: 40}, {image: sky.svg, height: 40}]}",
    )
    frost.write("boards/orchard/land.yaml", "tiles: [{id: tree}]")
    frost.write("boards/frost/land.yaml", "tiles: [{id: ice}]")
    frost.write("boards/frost/map.yaml", "boards: [{id: map, grid: tree ice}]")
    frost.write("cards/frost/art.yaml", "layout: halves\ncards: [{id: a}]")
    output = frost.build("frost")
    face = output.face("art/a", dpi=25.4)
    assert [face.getpixel((31, y)) for y in (20, 60)] == [(255, 0, 0), (0, 0, 255)]
    assert output.pieces["map/map"]["grid"] == [["land/tree", "land/ice"]]

    frost.edit("games/orchard/sky.svg", "#00f", "#0f0")
    frost.edit("cards/orchard/fruit.yaml", "name: Apple", "name: Russet")
    changes = frost.run("diff", "frost", "--since", output.manifest["build"], "--json").json
    assert [each["id"] for each in changes["changed"]] == ["art/a", "fruit/sloe"]


def test_what_the_base_has_translated_is_not_translated_again(frost):
    translate(frost, "orchard", {"Apple": "Apfel", "Pick": "Pflücke", "It lasts.": "Es hält."})
    po = translate(frost, "frost", {})
    assert re.findall('msgctxt "(.+)"', po) == ["game:title", "fruit/sloe.text"]
    sloe = pieces(frost, "--lang", "de")["fruit/sloe"]
    assert sloe["name"] == "Pflücke Apfel"
    assert "Es hält." in sloe["fields"]["text"]
    frost.edit("cards/orchard/fruit.yaml", "name: Pear", "name: Quince")
    pieces(frost, "--lang", "de")
    frost.edit("cards/orchard/fruit.yaml", "name: Apple", "name: Russet")
    assert "stale" in frost.errors("frost", "--lang", "de")


def test_generated_pieces_of_the_base_keep_their_variables(frost):
    frost.edit(BASE, "rules:", "rules:\n  ranks: [1, 2]")
    deck = "cards: [{each: {cost: '{{ rules.ranks }}'}, name: Coin}]"
    frost.write("cards/orchard/coins.yaml", deck)
    frost.edit(GAME, "pick_cost: 5", "ranks: [9]")
    frost.write("cards/frost/more.yaml", "cards: [{id: a, cost: '{{ cards.coins.coin_2.cost }}'}]")
    assert pieces(frost)["more/a"]["fields"]["cost"] == 2


@pytest.mark.parametrize(
    ("path", "old", "new", "said"),
    [
        (GAME, "orchard", "orchad", "did you mean `orchard`?"),
        (GAME, "orchard", "../orchard", "there is no game"),
        (BASE, "title:", "extends: frost\ntitle:", "frost → orchard → frost"),
        (GAME, "title:", "language: de\ntitle:", "is written in en"),
    ],
)
def test_a_wrong_base_is_one_error(frost, path, old, new, said):
    frost.edit(path, old, new)
    errors = frost.run("list", "frost").err
    assert said in errors
    assert errors.endswith("1 error\n")
