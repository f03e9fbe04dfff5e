"""With no flag, a build prints what was written or stops, and overwrites nothing of the user's."""

import csv
import json

import pytest
from PIL import Image

FRUIT, GAME, OWN = "cards/orchard/fruit.yaml", "games/orchard/game.yaml", "layouts/own.yaml"
COVERED = """
fields: {name: text}
draw:
  - {text: "{{ name }}", left: 6, top: 7, height: 8, size: 14, lines: 1}
  - {right: 6, top: 5, width: 11, height: 11, fill: gold}
"""
ELL = """
fields: {name: text}
background: gold
cut: [{path: M0 0H15V30H30V45H0Z}]
draw:
  - {left: 0, top: 0, width: 15, height: 30, fill: "#0000ff"}
  - {text: "{{ name }}", left: 16, top: 34, width: 10, height: 6}
"""


@pytest.mark.parametrize("command", ["build", "check", "export press orchard", "release orchard"])
@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Wild Boar of the Wood", "“Wood” is hidden"),
        ("Take the #1 spot", "from `#1` on"),
        ("Score a*b*c", "the stars in"),
    ],
)
def test_lost_words_stop_whatever_prints(project, command, name, said):
    project.write(OWN, COVERED)
    project.write(FRUIT, f"layout: own\ncards:\n  - name: {name}\n")
    result = project.run(*command.split())
    assert result.status == 1
    assert "error" in next(line for line in result.err.splitlines() if said in line)
    assert not (project.root / "output").exists()


def test_a_draft_marks_the_piece_and_allow_accepts_it(project):
    project.write(OWN, COVERED)
    project.write(FRUIT, "layout: own\ncards: [{id: a, name: Wild Boar of the Wood}]")
    assert "DRAFT" in project.build("--draft", warnings=True).text("cards.pdf").upper()
    project.edit(FRUIT, "layout:", "allow: [covered]\nlayout:")
    assert "DRAFT" not in project.build().text("cards.pdf").upper()


@pytest.mark.parametrize(
    ("line", "is_cut"),
    [
        ("text: Draw cards equal to the # of players.", True),
        ("text: Gain # coins", True),
        ("flavor: Roll and move that # of spaces", True),
        ("text: 抽取等于手牌 # 的牌", True),
        ("text: Draw a card. # too strong?", False),
        ("text: Draw a card  # too strong", False),
        ("text: Draw a card # TODO reword", False),
        ("type: Wild Beast # for now", False),
        ("cost: 3 # cheap, for the first round.", False),
        ("color: red # as the apple is.", False),
    ],
)
def test_a_hash_in_a_sentence_is_no_comment(project, line, is_cut):
    project.write(FRUIT, f"cards:\n  - name: Apple\n    {line}\n")
    result = project.run("check")
    assert result.status == is_cut
    assert ("quote the whole value" in result.err and "two spaces" in result.err) == is_cut


@pytest.mark.parametrize(
    ("use", "printed"),
    [
        ("text: Draw {{ rules.extra }} cards.", None),
        ("text: 抽{{ rules.extra }}张", None),
        ("text: Pay 💵{{ rules.extra }}", None),
        ('count: "{{ rules.extra }}"', None),
        ('cost: "{{ rules.extra }}"', None),
        ('cost: "{{ rules.extra + 1 }}"', None),
        ("text: Draw a card{{ rules.extra }}.", "Draw a card."),
        ("text: Draw. {{ rules.extra }}", "Draw."),
        ("text: Draw {{ rules.extra or '' }}cards.", "Draw cards."),
    ],
)
def test_an_empty_rule_is_no_number(project, use, printed):
    project.edit(GAME, "rules:", 'rules:\n  extra: ""')
    project.write(FRUIT, f"cards:\n  - name: A\n    {use}\n")
    if printed:
        assert printed in project.build().text("cards.pdf")
    else:
        assert f"{GAME}:6:10: error: rules.extra" in project.errors()


def test_a_symbol_prints_in_a_layouts_own_text_and_a_reminder_has_the_whole_cost(project):
    declared = "symbols: {vp: ⭐, W: 💧}\nkeywords: {toll: 'Pay {{ n }} first.'}\nrules:"
    project.edit(GAME, "rules:", declared)
    nodes = '[{text: "1{vp} for {{ 2 }}{W}, \\\\{vp} {x}"}, {text: "{{ text }}"}]'
    project.write(OWN, f"fields: {{text: text}}\ndraw: [{{in: safe, column: {nodes}}}]")
    project.write(FRUIT, 'layout: own\ncards: [{id: a, text: "Toll {2}{W} ()"}]')
    assert project.build().pieces["fruit/a"]["printed"][:2] == [
        "1⭐ for 2💧, {vp} {x}",
        "[Toll 2💧]{.keyword} [(Pay 2💧 first.)]{.reminder}",
    ]


@pytest.fixture
def ell(project):
    project.write(OWN, ELL)
    project.write(FRUIT, "layout: own\nback: same\ntiles: [{id: l, name: Elm, size: 30x45}]")
    return project


def test_the_back_of_an_asymmetric_piece_fills_its_outline_and_reads_forwards(ell):
    built = ell.build()
    for side, across in (("front", 0.25), ("back", 0.75)):
        face = built.face("fruit/l", side)
        assert face.getpixel((face.width * across, face.height * 0.3)) == (0, 0, 255)
    place = built.placements("fruit/l", "back")[0]
    page = built.text_page(place["file"], place["page"])
    lefts = {page.get_text_range(n, 1): page.get_charbox(n)[0] for n in range(page.count_chars())}
    assert built.text_in(place) == "Elm"
    assert place["rotation"] or lefts["E"] < lefts["m"]


def test_an_asymmetric_piece_has_its_own_outline_in_tabletop_simulator(ell):
    result = ell.run("export", "tts", "orchard")
    assert "paths on this computer" in result.err
    (saved,) = ell.root.glob("output/orchard/*-tts/orchard-*.json")
    (token,) = json.loads(saved.read_bytes())["ObjectStates"]
    assert token["Name"] == "Custom_Token"
    (path,) = saved.parent.glob("fruit/l-front-*.png")
    image = Image.open(path)
    assert [image.getpixel((image.width * x, image.height * 0.3))[3] for x in (0.2, 0.8)] == [
        255,
        0,
    ]


@pytest.mark.parametrize(("rows", "status"), [("  w w .\nw w w", 1), ("w w w\n  w w .", 0)])
def test_a_hex_map_is_not_printed_otherwise_than_it_is_indented(project, rows, status):
    project.write("boards/orchard/land.yaml", "shape: hex-pointy\nsize: 22\ntiles: [{id: w}]")
    grid = "".join(f"      {row}\n" for row in rows.splitlines())
    project.write("boards/orchard/map.yaml", f"boards:\n  - id: m\n    grid: |2\n{grid}")
    result = project.run("check")
    assert (result.status, "indent every second row" in result.err) == (status, bool(status))


def test_a_seam_avoids_a_label(project):
    label = "{text: Amber Vale, size: 24, x: 180, y: 125, width: 45, height: 12, align: center}"
    project.write(OWN, f"draw: [{label}]")
    project.write("boards/orchard/map.yaml", "layout: own\nboards: [{id: m, size: 360x250}]")
    built = project.build()
    assert sum("Amber Vale" in built.text_in(each) for each in built.placements("map/m")) == 1


@pytest.mark.parametrize("target", ["tgc", "mpc"])
def test_what_an_export_leaves_out_is_a_note_even_in_a_strict_game(project, target):
    project.edit(GAME, "rules:", "strict: true\nrules:")
    project.write("boards/orchard/coins.yaml", "tokens: [{id: one, text: '1'}]")
    result = project.run("export", target, "orchard")
    assert (result.status, "note: only four-sided cards" in result.err) == (0, True)


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("build", "en-4p-a4/cards.pdf"),
        ("build", "en-4p-a4/manifest.json"),
        ("release orchard --paper a4 --ink color", "release/index.html"),
    ],
)
def test_a_file_that_no_build_wrote_is_not_replaced(project, command, name):
    mine = project.write(f"output/orchard/{name}", "mine")
    result = project.run(*command.split())
    assert (result.status, mine.read_text()) == (1, "mine")
    assert "no earlier build lists it" in result.err


def edited_sheet(project, column, text):
    project.run("translate", "update", "orchard", "--lang", "ru")
    project.run("translate", "export", "orchard", "--lang", "ru")
    path = project.root / "orchard-ru.csv"
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines(keepends=True)))
    rows[0][column] = text
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


@pytest.mark.parametrize(
    ("text", "status"), [("???? ???", 1), ("Sad ow?c", 1), ("?", 1), ("Сад?", 0), ("Сад??", 0)]
)
def test_a_translation_whose_letters_were_lost_is_refused(project, text, status):
    result = project.run(
        "translate", "import", "orchard", edited_sheet(project, "translation", text)
    )
    assert (result.status, "became `?`" in result.err) == (status, bool(status))


def test_a_sheet_with_new_comments_is_not_exported_over(project):
    path = edited_sheet(project, "comment", "Ask about this")
    again = ("translate", "export", "orchard", "--lang", "ru")
    assert project.run(*again).status == 1
    assert "Ask about this" in path.read_text("utf-8")
    project.run("translate", "import", "orchard", path)
    assert project.run(*again).status == 0


def test_a_new_that_was_killed_does_not_block_the_next(project):
    project.write("g/.pnpgen-unfinished-g", "")
    project.write("g/cards/g/half.yaml", "mine")
    result = project.run("new", "g")
    assert result.status == 0, result.err
    assert [path.read_text() for path in project.root.glob("g/.unf*/cards/g/*")] == ["mine"]
    assert project.run("-C", "g", "check").status == 0
    assert project.run("new", "g").status == 1
