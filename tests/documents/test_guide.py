"""guide.pdf."""

import re

import pytest
from support import MM

PDF = "guide.pdf"


def said(output):
    return " ".join(output.text(PDF).split())


def test_it_names_files_sheets_pieces_and_the_build(project):
    project.write("games/orchard/rulebook.md", "Pick fruit.")
    output = project.build()
    text = said(output)
    assert re.search(r"cards\.pdf 2 Card stock", text)  # 13 cards, nine to a sheet
    assert "rulebook.pdf 1 Plain paper" in text
    for words in ("Fruit · 13", "12 × Apple", "1 × Pear", "4 players", output.manifest["build"]):
        assert words in text


@pytest.mark.parametrize(
    ("backs", "wanted"),
    [
        ("long-edge", "long edge"),
        ("short-edge", "short edge"),
        ("manual", "page 1 of cards-backs.pdf"),
        ("fold", "Fold before you cut"),
        ("none", "One-sided"),
    ],
)
def test_it_explains_this_builds_backs_and_no_others(project, backs, wanted):
    text = said(project.build("--backs", backs))
    assert wanted in text
    others = {"long edge", "short edge", "cards-backs.pdf", "Fold before"}
    assert not [words for words in others if words in text and words not in wanted]


@pytest.mark.parametrize(("paper", "length"), [("a4", 100), ("letter", 100), ("110x150", 50)])
def test_the_ruler_is_as_long_as_it_says(project, paper, length):
    output = project.build("--paper", paper)
    assert f"{length} mm" in said(output)
    image = output.image(PDF, dpi=144).convert("L")
    dark = image.point(lambda level: level < 170).tobytes()
    strokes = [len(run) / 2 / MM for run in re.findall(b"\x01{100,}", dark)]
    assert pytest.approx(length, abs=0.5) in strokes


def test_a_split_board_gets_a_key(project):
    project.write("boards/orchard/map.yaml", "boards: [{name: Farm, size: 340x250}]")
    text = said(project.build())
    assert "Join the board" in text
    assert "Farm: where its parts go" in text


def test_silhouettes_are_credited_only_where_they_are_printed(project):
    assert "game-icons.net" not in said(project.build())
    project.edit("cards/orchard/fruit.yaml", "icon: 🍎", "icon: gi-shiny-apple")
    assert "game-icons.net, CC BY 3.0" in said(project.build())


def test_the_box_is_a_file_to_print_and_no_piece_to_tick(project):
    text = said(project.build("--box"))
    assert "box.pdf" in text and "Make the box" in text
    assert "× Tuck box" not in text


def test_a_name_stays_text(project):
    project.edit("cards/orchard/fruit.yaml", "name: Pear", r"name: '\*Pear\* \:x\: <b>'")
    assert "1 × *Pear* :x: <b>" in said(project.build())


def test_very_many_designs_are_summed_up_by_set(project):
    tokens = ", ".join(f"{{id: t{number}}}" for number in range(301))
    project.write("boards/orchard/chips.yaml", f"title: Chips\ntokens: [{tokens}]")
    text = said(project.build())
    assert "301 × Chips" in text
    assert "13 × Fruit" in text


@pytest.mark.parametrize(
    ("language", "title"),
    [("zh-CN", "打印指南"), ("de", "Druckanleitung"), ("fi", "Printing guide")],
)
def test_it_speaks_the_games_language_or_else_english(project, language, title):
    project.edit("games/orchard/game.yaml", "language: en", f"language: {language}")
    assert title in said(project.build())


def test_it_says_how_to_fold_a_pawn(project):
    assert "Fold the pawns" not in said(project.build())
    pawns = "layout: standee\nsize: 20x90\nshape: rect\nback: none\ntokens: [{id: a}, {id: b}]"
    project.write("boards/orchard/pawns.yaml", pawns)
    assert said(project.build()).count("Fold the pawns") == 1


@pytest.mark.parametrize(("ink", "count", "percent"), [("low", 1, 75), ("color", 3, 50)])
def test_what_low_ink_saves_is_measured(project, ink, count, percent):
    """One design drops from 80% of cover to none, and the others stay at 27%."""
    project.write(
        "layouts/orchard/theme.yaml", "colors: {a: '#333'}\ninks: {low: {colors: {a: white}}}"
    )
    project.write("layouts/orchard/flat.yaml", "fields: {color: color}\nbackground: '{{ color }}'")
    cards = f"[{{id: a, color: a}}, {{id: b, color: '#bbb', count: {count}}}]"
    project.write("cards/orchard/fruit.yaml", f"layout: flat\nback: none\ncards: {cards}")
    assert f"about {percent}% less ink" in said(project.build("--ink", ink))


def test_the_last_page_is_never_nearly_empty(project):
    lengths = set()
    for count in range(96, 180, 7):
        tokens = ", ".join(f"{{id: t{number}}}" for number in range(count))
        project.write("cards/orchard/fruit.yaml", f"tokens: [{tokens}]")
        pages = project.build().pages(PDF)
        lengths.add(len(pages))
        assert pages[-1].count("×") >= 20
    assert lengths == {1, 2}
