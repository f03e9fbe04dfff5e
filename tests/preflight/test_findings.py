"""Each finding, what must not raise it, and how it is reported."""

import json

import pytest
from PIL import Image, ImageDraw
from support import Project

import pnpgen

RULES = "Discard two cards, then draw three. If you have no coins, you lose."
TITLE = '{text: "{{ name }}", left: 6, top: 6, height: 8, size: 14, lines: 1}'
BODY = '{text: "{{ text }}", margin: 6, top: 40}'
BADGE = "{shape: ellipse, fill: gold, left: 18, top: 4, width: 12, height: 12}"
SIGN = "{text: %s, size: 50, top: 13, height: 26, align: center, valign: center}"
NUMBER = "{text: 3, top: 13, height: 26, align: center, valign: center, %s}"
WINDOW = "M0 0H63V88H0Z M{0} 3H60V85H{0}Z"


def make(tmp_path, *nodes, head="", cards=None, deck="", game="", fields="name: text, text: text"):
    """The first of the `nodes` is on line 3 of the layout."""
    project = Project(tmp_path)
    project.write("games/g/game.yaml", f"format: 1\ntitle: G\n{game}")
    lines = "".join(f"- {node}\n" for node in nodes)
    project.write("layouts/g/l.yaml", f"fields: {{{fields}}}\ndraw:\n{lines}{head}")
    cards = cards or [f"{{id: a, name: Wild Boar, text: '{RULES}'}}"]
    listed = "".join(f"- {card}\n" for card in cards)
    project.write("cards/g/d.yaml", f"layout: l\nback: none\n{deck}\ncards:\n{listed}")
    return project


def found(project, *flags):
    return project.run("check", "--json", *flags).json["diagnostics"]


def codes(project, *flags):
    return [each["code"] for each in found(project, *flags)]


def frames(project):
    """A frame for the whole card, with a window from 3 mm or from 12 mm on the left."""
    for name, left in (("wide", 3), ("narrow", 12)):
        image = Image.new("RGBA", (630, 880), "navy")
        ImageDraw.Draw(image).rectangle((left * 10, 30, 600, 850), fill=(0, 0, 0, 0))
        image.save(project.root / f"games/g/{name}.png")
        path = f'<path fill="navy" fill-rule="evenodd" d="{WINDOW.format(left)}"/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{path}</svg>'
        project.write(f"games/g/{name}.svg", svg)
    return project


def title(**keys):
    return TITLE[:-1] + "".join(f", {key}: {value}" for key, value in keys.items()) + "}"


FAULTY = {
    "badge": ("covered", [TITLE, BADGE]),
    "icon": ("covered", [TITLE, "{icon: 🍎, left: 18, top: 2, width: 14, height: 14}"]),
    "png frame": ("covered", [TITLE, "{image: narrow.png, height: 20, top: 0, fit: stretch}"]),
    "svg frame": ("covered", [TITLE, "{image: narrow.svg, height: 20, top: 0, fit: stretch}"]),
    "veil": ("covered", [TITLE, "{fill: white, opacity: 0.92, top: 0, height: 20}"]),
    "turned bar": (
        "covered",
        [TITLE, "{fill: red, x: 25, y: 20, width: 50, height: 4, rotate: 50}"],
    ),
    "other text": ("overlap", [TITLE, "{text: Beast of the wood, left: 6, top: 7, size: 12}"]),
    "clip": ("clipped", [f"{{stack: [{TITLE}], clip: true, shape: diamond, top: 0, height: 30}}"]),
    "icon off": ("clipped", [TITLE, "{icon: 🍎, left: 70, width: 20}"]),
    "black on a black sign": ("contrast", [TITLE, SIGN % "●", NUMBER % "color: black"]),
    "white": ("contrast", [title(color="white")]),
    "yellow": ("contrast", [title(color="yellow")]),
    "faded": ("contrast", [title(opacity=0.08)]),
    "white outline": ("contrast", [title(color="white", outline="white")]),
    "gradient": (
        "contrast",
        ["{fill: {linear: [black, black, white], angle: 90}, height: 20, top: 0}", TITLE],
    ),
    "on a picture": (
        "contrast",
        ["{image: narrow.png, height: 20, top: 0, fit: stretch}", title(color="navy")],
    ),
    "arc": (
        "covered",
        ['{text: "{{ name }}", arc: 90, margin: 8}', "{fill: red, top: 0, height: 30, width: 6}"],
    ),
}
DELIBERATE = {
    "plain": [TITLE],
    "badge beside the ink": [
        TITLE,
        "{shape: ellipse, fill: red, right: 5, top: 4, width: 12, height: 12}",
    ],
    "corner of a round badge": [
        TITLE,
        "{shape: ellipse, fill: red, left: 26, top: 8, width: 28, height: 28}",
    ],
    "shadow copy": ['{text: "{{ name }}", left: 6.4, top: 6.4, size: 14, color: "#eee"}', TITLE],
    "white on its shadow copy": [
        '{text: "{{ name }}", left: 6.4, top: 6.4, size: 14}',
        title(color="white"),
    ],
    "shadow": [title(shadow="black")],
    "white on its shadow": [title(color="white", shadow="black")],
    "outlined": [title(color="white", outline="black")],
    "stroke on top": [TITLE, "{stroke: black, stroke_width: 2, margin: 3, radius: 3}"],
    "png frame": [TITLE, "{image: wide.png}"],
    "svg frame": [TITLE, "{image: wide.svg}"],
    "tint": [TITLE, "{fill: brown, opacity: 0.3}"],
    "struck out": [TITLE, "{shape: line, stroke: red, stroke_width: 0.15, top: 8.5, height: 1}"],
    "watermark on top": [
        TITLE,
        "{text: DRAFT, size: 40, opacity: 0.15, rotate: -30, y: 50, height: 20, width: 50}",
    ],
    "pale watermark": [
        TITLE,
        "{text: W, size: 90, color: '#eee', top: 30, left: 10, height: 50}",
        BODY,
    ],
    "red on green": ["{fill: '#008a00', top: 0, height: 20}", title(color="'#e00000'")],
    "panel over a picture": ["{icon: 🍎, top: 0, height: 30}", title(fill="black", color="white")],
    "pattern": [
        TITLE,
        "{repeat: 9, icon: 🍎, left: '{{ item * 10 }}', top: 20, width: 8, height: 8}",
    ],
    "fan": [
        TITLE,
        "{repeat: 3, text: 'Card {{ item }}', fill: white, stroke: black, width: 14, height: 18,"
        " x: '{{ 22 + 6 * item }}', y: 27, rotate: '{{ 9 * item }}'}",
    ],
    "number on a sign": [TITLE, SIGN % "●", NUMBER % "color: white"],
    "number on an emoji": [TITLE, SIGN % "🛡️", NUMBER % "color: white, outline: black"],
    "painted over": [TITLE, "{fill: black, top: 0, height: 20}", title(color="white")],
}


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_gives_one_warning(tmp_path, name):
    code, nodes = FAULTY[name]
    assert codes(frames(make(tmp_path, *nodes, BODY))) == [code]


@pytest.mark.parametrize("name", DELIBERATE)
def test_what_is_deliberate_gives_none(tmp_path, name):
    nodes = DELIBERATE[name]
    assert found(frames(make(tmp_path, *(nodes if BODY in nodes else [BODY, *nodes])))) == []


def test_a_finding_names_piece_words_both_lines_and_its_rectangle(tmp_path):
    project = make(tmp_path, TITLE, BADGE, BODY)
    (finding,) = found(project)
    assert (finding["subject"], finding["piece"], finding["side"]) == ("d/a.name", "d/a", "front")
    assert finding["message"].startswith("“Boar” is hidden by the box at layouts/g/l.yaml:4:")
    assert "layouts/g/l.yaml:3:" in finding["hint"]
    x, y, width, height = finding["rect_mm"]  # within the badge, give or take a letter
    assert 15 < x < x + width < 33 and 6 < y < y + height < 14
    assert "“Boar” is hidden" in project.run("build").err
    (same,) = pnpgen.open(tmp_path).check()
    assert {key: getattr(same, key) for key in ("rect_mm", "faces")}.items() <= finding.items()


def test_one_cause_is_one_message_for_all_pieces_and_editions(tmp_path):
    cards = [f"{{name: Wild Boar {n % 100}}}" for n in range(120)] + ["{name: Ox}"]
    (finding,) = found(make(tmp_path, TITLE, BADGE, cards=cards, game="players: 2-3"))
    assert finding["message"].endswith("(and 119 more pieces)")
    assert len({face["piece"] for face in finding["faces"]}) == 120


def test_the_outline_of_a_round_piece_cuts(tmp_path):
    project = make(tmp_path, TITLE, deck="shape: circle\nsize: 60", cards=["{name: Wild Boar}"])
    assert codes(project) == ["clipped", "unsafe-text"]


def test_contrast_is_judged_in_the_ink_being_built(tmp_path):
    project = make(tmp_path, *DELIBERATE["red on green"], BODY)
    project.build()
    assert "cannot be read" in project.run("build", "--ink", "gray").err
    assert codes(project, "--ink", "gray") == ["contrast"]


def test_each_language_and_number_of_players_is_inspected(tmp_path):
    cards = ["""{name: "{{ 'Wild Boar' if players == 3 else 'Ox' }}"}"""]
    (finding,) = found(make(tmp_path, TITLE, BADGE, cards=cards, game="players: 2-4"))
    assert finding["edition"] == "3 players"


@pytest.mark.parametrize(
    ("nodes", "deck", "own"),
    [
        ([title(allow="covered"), BADGE], "", ""),
        ([TITLE, BADGE[:-1] + ", allow: [covered, overlap]}"], "", ""),
        ([f"{{stack: [{TITLE}], allow: covered}}", BADGE], "", ""),
        ([TITLE, BADGE], "allow: [covered]", "allow: overlap"),
        ([TITLE, BADGE], "", "allow: covered"),
    ],
)
def test_allow_accepts_a_warning(tmp_path, nodes, deck, own):
    make(tmp_path, *nodes, deck=deck, cards=[f"{{name: Wild Boar, {own}}}"]).build("--strict")


def test_allow_is_for_its_own_piece_and_code_only(tmp_path):
    cards = ["{id: a, name: Wild Boar, allow: covered}", "{id: b, name: Wild Boar, allow: overlap}"]
    project = make(tmp_path, TITLE, BADGE, cards=cards)
    assert [(each["subject"], each["line"]) for each in found(project)] == [("d/b.name", 6)]
    project.edit("cards/g/d.yaml", "overlap", "overlaps")
    assert "did you mean `overlap`" in project.errors()


def test_a_field_called_allow_stays_a_field(tmp_path):
    node = '{text: "{{ allow }}", margin: 6}'
    project = make(tmp_path, node, fields="allow: text", cards=["{allow: Pets}"])
    assert "Pets" in project.build().text("cards.pdf")


def test_build_gives_the_advice_of_check_and_allow_accepts_it(tmp_path):
    nodes = ["{text: Tiny, size: 4, left: 1, top: 9}", "{image: dot.png, top: 30}", TITLE]
    project = make(tmp_path, *nodes, cards=["{id: a}", "{id: b}"])
    Image.new("RGB", (9, 9)).save(tmp_path / "games/g/dot.png")
    assert codes(project) == ["unsafe-text", "small-text", "low-resolution"]
    assert project.run("build").err.count("(and 1 more piece)") == 3
    project.edit("layouts/g/l.yaml", "Tiny,", "Tiny, allow: [unsafe-text, small-text],")
    project.edit("cards/g/d.yaml", "cards:", "allow: low-resolution\ncards:")
    project.build("--ink", "gray")


@pytest.mark.parametrize("command", [["build"], ["check"], ["export", "png", "g", "--dpi", "30"]])
@pytest.mark.parametrize(("game", "flags"), [("strict: true", []), ("", ["--strict"])])
def test_strict_makes_errors_and_writes_nothing(tmp_path, command, game, flags):
    result = make(tmp_path, TITLE, BADGE, BODY, game=game).run(*command, *flags)
    assert (result.status, result.err.count("error:"), result.err.count("warning:")) == (1, 1, 0)
    assert not list(tmp_path.glob("output/g/*"))


def test_strict_covers_warnings_from_loading_and_spares_a_draft(tmp_path):
    project = make(
        tmp_path, TITLE, cards=["{name: A}", "{name: B, players: 9}"], game="strict: yes"
    )
    assert "error: d/b: no edition has this piece" in project.errors()
    assert not list(tmp_path.glob("output/g/*"))
    project.build("--draft", warnings=True)


@pytest.mark.parametrize(
    ("node", "card", "expected"),
    [
        ("{fill: white}", "text: Lost", ["not-printed"]),
        (
            '{text: "{{ text }}", when: "{{ players > 5 }}", margin: 9}',
            "text: Lost",
            ["not-printed"],
        ),
        ('{text: "{{ text }}", when: false, allow: not-printed}', "text: Lost", []),
        ("{text: \"{{ text | upper | replace('O', 0) }}\", margin: 20}", "text: Lost", []),
        ("""{fill: red, top: 50, when: "{{ text == 'rare' }}"}""", "text: common", []),
        ("""{text: "{{ 'Rare' if text == 'rare' }}", margin: 20}""", "text: common", []),
        ("{fill: none}", 'text: Ox, name: "Big {{ text }}"', []),
        ("{fill: none}", 'text: Answer, back: {text: "{{ text }}"}', []),
        ('{when: "{{ power }}", text: "{{ power }}/4", margin: 20}', "power: 0", ["not-printed"]),
        ('{when: "{{ power }}", row: [{text: "{{ power }}"}], allow: not-printed}', "power: 0", []),
        ('{when: "{{ power or power == 0 }}", text: "{{ power }}", margin: 20}', "power: 0", []),
        ('{when: "{{ power }}", text: "{{ power }}/4"}', "name: A", []),
        ('{when: "{{ power }}", icon: 🍎}', "power: 0", []),
    ],
)
def test_not_printed(tmp_path, node, card, expected):
    fields = "name: text, text: text, power: value"
    assert codes(make(tmp_path, node, TITLE, fields=fields, cards=[f"{{{card}}}"])) == expected


@pytest.mark.parametrize(
    ("size", "keys", "expected"),
    [
        ((2400, 600), "fit: cover", ["cropped"]),
        ((2400, 600), "fit: cover, focus: [0.2, 0.5]", []),
        ((2400, 600), "fit: cover, align: left", []),
        ((2400, 600), "fit: contain", []),
        ((900, 600), "fit: cover", []),
    ],
)
def test_cropped(tmp_path, size, keys, expected):
    node = f'{{image: "{{{{ art }}}}", width: 50, height: 50, {keys}}}'
    project = make(tmp_path, node, fields="art: image", cards=["{art: a.png}"])
    Image.new("RGB", size).save(tmp_path / "games/g/a.png")
    assert codes(project) == expected


def test_a_bundled_layout_does_not_crop_much_unasked(tmp_path):
    project = make(tmp_path, TITLE, cards=["{layout: picture, image: a.png}"])
    Image.new("RGB", (1400, 1000)).save(tmp_path / "games/g/a.png")
    (finding,) = found(project)
    assert "loses 49%" in finding["message"]


def test_letters_from_two_fonts_are_one_finding_that_allow_accepts(tmp_path):
    project = make(tmp_path, title(font="Righteous"), cards=["{name: Tiếng}", "{name: Việt}"])
    assert codes(project) == ["font-fallback"]
    project.edit("cards/g/d.yaml", "cards:", "allow: font-fallback\ncards:")
    project.build()


def test_a_cell_is_judged_on_its_board(tmp_path):
    project = make(tmp_path, TITLE, cards=["{name: A}"])
    cell = '{text: "{{ name }}", color: white, align: center, valign: center}'
    project.write("layouts/g/cell.yaml", f"fields: {{name: text}}\ndraw: [{cell}]")
    project.write("layouts/g/map.yaml", "background: black\ndraw:\n- cells: true\n")
    project.write("boards/g/t.yaml", "layout: cell\nsize: 20\ntiles: [{id: t, name: Wood}]")
    grid = json.dumps(["t " * 9] * 9)
    project.write(
        "boards/g/b.yaml",
        f"layout: map\nboards: [{{id: m, tiles: t, cell: 20, border: 0, grid: {grid}}}]",
    )
    assert found(project) == []
    project.edit(
        "layouts/g/map.yaml", "true\n", "true\n- {fill: red, x: 50, y: 70, width: 9, height: 9}"
    )
    (finding,) = found(project)
    x, y, width, height = finding["rect_mm"]
    assert (finding["code"], finding["piece"]) == ("covered", "b/m")
    assert 40 < x < x + width < 60 and 60 < y < y + height < 80


def test_the_box_and_drawn_pages_are_inspected(tmp_path):
    project = make(tmp_path, TITLE, BODY, game="box: {layout: lid}")
    faint = "draw: [{text: Faint, color: white, size: 7}]"
    project.write("layouts/g/lid.yaml", faint)
    project.write("layouts/g/cover.yaml", faint)
    project.write("games/g/rulebook.md", "```page\nlayout: cover\n```\n\n# Rules\n")
    assert {(each["code"], each["subject"], each["piece"]) for each in found(project)} == {
        ("contrast", "lid", None),
        ("contrast", "cover", None),
    }


@pytest.mark.parametrize(("key", "near"), [("zom", "zoom"), ("szie", "size"), ("index", None)])
def test_only_a_near_miss_is_suggested(tmp_path, key, near):
    errors = make(tmp_path, title(**{key: 1})).errors()
    assert f"did you mean `{near}`" in errors if near else "did you mean" not in errors
