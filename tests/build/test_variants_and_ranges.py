"""A variant beside the game's own rules, and one box for a range of players."""

import pytest

import pnpgen

GAME, FRUIT, BOOK = (
    "games/orchard/game.yaml",
    "cards/orchard/fruit.yaml",
    "games/orchard/rulebook.md",
)
VARIANTS = "variants:\n  house: {title: House rules, rules: {pick_cost: 1}}\nrules:"


@pytest.fixture
def varied(project):
    project.edit(GAME, "rules:", VARIANTS)
    project.write(
        BOOK,
        """
        Pay {{ rules.pick_cost }}.

        {{ when(variant == 'house') }} Start ahead.

        - Always
        - {{ when(not variant) }} Never borrow

        | Item | Price |
        |---|---|
        | Pear | 2 |
        | {{ when(variant) }} Plum | 9 |

        ## {{ when(variant) }} Extras

        Only here.

        ## End
        """,
    )
    return project


def test_each_edition_reads_as_if_the_other_did_not_exist(varied):
    own, house = varied.build(), varied.build("--variant", "house")
    assert (house.folder.name, house.manifest["variant"]) == ("en-4p-a4-house", "house")
    assert "variant" not in own.manifest
    for built, has, lacks in (
        (own, ["Pay 3", "Never borrow"], ["Start ahead", "Plum", "Extras", "Only here", "House"]),
        (house, ["Pay 1", "Start ahead", "Plum", "Only here", "House rules"], ["Never borrow"]),
    ):
        text = built.text("rulebook.pdf")
        assert [each for each in (*has, "Always", "Pear", "End") if each not in text] == []
        assert [each for each in lacks if each in text] == []
    assert "House rules" in house.text("cards.pdf")


def test_a_reprint_from_one_variant_to_another_has_just_what_differs(varied):
    reprint = varied.build("--since", varied.build().manifest["build"], "--variant", "house")
    assert {place["piece"] for place in reprint.placements()} == {"fruit/apple"}
    back = varied.build("--since", reprint.manifest["build"], "--variant", "none")
    assert back.pieces["fruit/apple"]["fields"]["cost"] == 3


def test_check_translation_exports_and_python_know_variants(varied):
    assert varied.run("check", "--json").json["editions"] == 6
    assert pnpgen.open(varied.root).edition("orchard", variant="house").rules["pick_cost"] == 1
    assert varied.run("export", "png", "orchard", "--variant", "house", "--dpi", 20).status == 0
    assert (varied.root / "output/orchard/en-4p-png-house").is_dir()
    varied.run("translate", "update", "orchard", "--lang", "de")
    assert 'msgctxt "game:variants.house.title"' in varied.read("games/orchard/locales/de.po")
    assert "did you mean `house`" in varied.run("build", "orchard", "--variant", "hose").err
    varied.edit(GAME, "{pick_cost: 1}", "{pick_cots: 1}")
    assert "did you mean `pick_cost`" in varied.errors()


def marks(built):
    return {id: (each["count"], each.get("player_mark")) for id, each in built.pieces.items()}


def test_a_box_has_the_most_copies_that_any_number_needs_and_marks_the_extra_ones(project):
    built = project.build("--players", "2-4")
    assert built.folder.name == "en-2-4p-a4"
    assert marks(built) == {
        "fruit/apple": (6, None),
        "fruit/apple/3+": (3, "3+"),
        "fruit/apple/4": (3, "4"),
        "fruit/pear": (1, "3+"),
    }
    assert built.text_in(built.placements("fruit/pear")[0]).endswith("3+")
    assert "3+" not in built.text_in(built.placements("fruit/pear", "back")[0])
    assert "3+ players · 3 × Apple · 1 × Pear" in built.text("guide.pdf").replace("\xa0", " ")
    alone = project.build("--players", "2").pieces["fruit/apple"]
    assert built.pieces["fruit/apple"]["fingerprint"] == alone["fingerprint"]


def test_a_face_that_differs_by_players_is_printed_once_for_each(project):
    project.write(FRUIT, 'cards: [{id: end, text: "{{ 20 if players < 4 else 24 }} rounds"}]')
    built = project.build("--players", "2-4")
    printed = {each["player_mark"]: each["fields"]["text"] for each in built.pieces.values()}
    assert printed == {"4": "24 rounds", "2–3": "20 rounds"}


def test_a_release_keeps_a_solo_deck_and_its_rulebook_holds_for_every_number(project):
    project.edit(GAME, "players: 2-4", "players: 1-4")
    project.edit(GAME, "{2: 20,", "{1: 20, 2: 20,")
    project.write("cards/orchard/automa.yaml", "cards: [{name: Robot, players: 1, count: 6}]")
    project.write(
        BOOK,
        """
        Shuffle the {{ cards.automa | total }} automa cards. Play {{ rules.rounds }} rounds.

        {{ when(players == 1) }} Beat the robot.

        ```table
        rows: "{{ cards.automa }}"
        columns: [{text: "{{ item.name }}"}]
        ```
        """,
    )
    text = " ".join(project.build("--players", "1-4").text("rulebook.pdf").split())
    assert "the 6/0 (1/2+ players) automa cards. Play 20/22/24 (1–2/3/4 players) rounds." in text
    assert "solo · Beat the robot." in text.replace("Solo", "solo").replace("1 player", "solo")
    assert "Robot (" in text
    assert project.run("release", "orchard", "--paper", "a4", "--ink", "color").status == 0
    assert (project.root / "output/orchard/release/orchard-en-4p-a4-color.pdf").is_file()
    assert "Robot (1)" in project.read("output/orchard/release/index.html")


def test_a_marked_copy_is_the_piece_that_others_refer_to(project):
    project.write(
        "layouts/orchard/own.yaml",
        "fields: {name: text, likes: piece}\n"
        "draw: [{in: safe, text: \"{{ cards.fruit | where('likes', piece) | length }} fans\"}]",
    )
    cards = "[{name: Fig, count: '{{ players }}'}, {name: Lime, likes: fruit/fig}]"
    project.write("cards/orchard/fruit.yaml", f"layout: own\ncards: {cards}")
    pieces = project.build("--players", "2-4").pieces
    assert {each["printed"][0] for id, each in pieces.items() if "fig" in id} == {"1 fans"}
