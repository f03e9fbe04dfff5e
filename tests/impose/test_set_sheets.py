"""Optional sets, a set's own sheets and stock, and gutters."""

import re
from itertools import combinations

import pytest
from support import MM

COINS = """
title: Coins
optional: true
substitute: "{{ players * 5 }} dry beans"
tokens: [{id: coin, count: "{{ players * 5 }}"}]
"""


def guide(output):
    return " ".join(output.text("guide.pdf").split())


def pages_of(output, name):
    return {(place["file"], place["page"]) for place in output.placements(name)}


def test_an_optional_set_is_printed_unless_it_is_skipped(project):
    project.write("boards/orchard/coins.yaml", COINS)
    whole = project.build()
    assert len(whole.placements("coins")) == 20
    assert "need not make" in guide(whole) and "20 × Coins – 20 dry beans" in guide(whole)
    quick = project.build("--skip-optional")
    assert not (quick.folder / "tokens.pdf").exists()
    assert set(quick.pieces) == {"fruit/apple", "fruit/pear"}
    assert "are not printed" in guide(quick) and "20 × Coins – 20 dry beans" in guide(quick)


def test_a_reprint_leaves_skipped_sets_alone_until_they_are_named(project):
    project.write("boards/orchard/coins.yaml", COINS)
    whole, quick = (project.build(*flags).manifest["build"] for flags in ([], ["--skip-optional"]))
    for flags in (["--since", quick], ["--since", whole, "--skip-optional"]):
        assert "nothing changed" in project.run("build", *flags).out
    assert len(project.build("--since", quick, "--only", "coins").placements("coins")) == 20


def test_each_printing_key_changes_the_build_id(project):
    keys = ["", "own_sheets: true", "stock: Foil", "gutter: 3", "assembly: Glue.", "optional: true"]
    ids = set()
    for key in keys:
        project.write("boards/orchard/a.yaml", f"{key}\ntokens: [{{id: t}}]")
        ids.add(project.build("--only", "a").manifest["build"])
    assert len(ids) == len(keys)


def test_what_the_guide_says_of_a_set_is_translated(project):
    project.write("boards/orchard/coins.yaml", COINS + "stock: Gold foil\nassembly: Glue two.")
    assert project.run("translate", "update", "orchard", "--lang", "de").status == 0
    catalog = project.read("games/orchard/locales/de.po")
    assert all(f"set:coins.{key}" in catalog for key in ("substitute", "stock", "assembly"))
    assert "Coins – Glue two." in guide(project.build())


@pytest.mark.parametrize("backs", ["long-edge", "fold", "none"])
def test_own_sheets_and_stocks_are_not_shared(project, backs):
    sets = {"a": "", "b": "own_sheets: true", "c": "stock: Foil", "d": "", "e": "stock: Foil"}
    for name, key in sets.items():
        project.write(f"boards/orchard/{name}.yaml", f"{key}\ntokens: [{{id: t}}]")
    output = project.build("--backs", backs)
    a, b, c, d, e = (pages_of(output, name) for name in sets)
    assert a == d and c == e and len(a | b | c) == 3
    pages = "5–6" if backs == "long-edge" else "3"
    assert f"tokens.pdf {pages} 1 Foil" in guide(output).replace("\u2060", "")


@pytest.mark.parametrize(
    ("red", "blue", "size"), [(15, 8, "16"), (100, 130, "15"), (7, 9, "20x45")]
)
def test_groups_and_other_sets_keep_the_gutter(project, red, blue, size):
    project.write("boards/orchard/a.yaml", "shape: rect\nsize: 12\ntokens: [{id: t, count: 30}]")
    project.write(
        "boards/orchard/units.yaml",
        f"""
        shape: rect
        size: {size}
        group_by: color
        gutter: 0.2in
        tokens:
          - {{id: red, color: red, count: {red}}}
          - {{id: blue, color: blue, count: {blue}}}
          - {{id: red2, color: red}}
        """,
    )
    places = [p for p in project.build().placements() if p["file"] == "tokens.pdf"]
    gaps = {True: [], False: []}
    for one, other in combinations(places, 2):
        (x, y, w, h), (u, v, s, t) = one["rect_mm"], other["rect_mm"]
        if one["page"] == other["page"]:
            same = one["piece"].rstrip("2") == other["piece"].rstrip("2")
            gaps[same].append(max(u - x - w, x - u - s, v - y - h, y - v - t))
    assert min(gaps[True]) == pytest.approx(0, abs=0.01)
    assert min(gaps[False]) == pytest.approx(5.08, abs=0.01)


@pytest.mark.parametrize(
    ("key", "wanted"),
    [
        ("group_by: colour", "`color`"),
        ("gutter: 900", "from 0 to 50"),
        ("optional: maybe", "true or false"),
        ("substitute: Beans", "add `optional: true`"),
        ("stock: '{{ rules.nope }}'", "nope"),
    ],
)
def test_a_wrong_key_is_told_at_its_line(project, key, wanted):
    project.write("boards/orchard/coins.yaml", f"tokens: [{{id: coin}}]\n{key}")
    errors = project.errors()
    assert "coins.yaml:2:" in errors and wanted in errors


def test_the_version_is_on_every_sheet_and_in_the_manifest(project):
    project.edit("games/orchard/game.yaml", "title:", "version: 1.10\ntitle:")
    output = project.build()
    assert output.manifest["version"] == "1.10"
    assert all("v1.10" in page for page in output.pages("cards.pdf") + output.pages("guide.pdf"))


@pytest.mark.parametrize(("paper", "size"), [("a5", (148, 210)), ("tabloid", (279.4, 431.8))])
def test_paper_presets(project, paper, size):
    page = project.build("--paper", paper).page("cards.pdf", 1)
    assert [side * 25.4 / 72 for side in page.get_size()] == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize("shape", ["hex-flat", "hex-pointy"])
def test_the_seams_of_a_hex_map_cross_no_label(project, shape):
    project.write(
        "boards/orchard/land.yaml", f"shape: {shape}\nsize: 25\ntiles: [{{id: c, name: Fen}}]"
    )
    rows = ", ".join(["c " * 15] * 13)
    project.write(
        "boards/orchard/map.yaml",
        f"boards: [{{id: m, tiles: land, numbering: 0101, grid: [{rows}]}}]",
    )
    parts = project.build().pieces["map/m"]["parts"]
    seams = [{part["rect_mm"][axis] for part in parts} - {0} for axis in (0, 1)]
    assert all(seams)
    whole = project.build("--paper", "600x600")
    (place,) = whole.placements("map")
    x, y, *_ = place["rect_mm"]
    text = whole.text_page("boards.pdf", 1)
    for label in re.finditer(r"\d{4}|Fen", text.get_text_range()):
        boxes = [text.get_charbox(index) for index in range(*label.span())]
        xs = [edge / MM - x for box in boxes for edge in box[::2]]
        ys = [600 - edge / MM - y for box in boxes for edge in box[1::2]]
        for edges, cuts in zip((xs, ys), seams, strict=True):
            assert not [cut for cut in cuts if min(edges) < cut < max(edges)], label
    assert label
