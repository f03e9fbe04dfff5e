"""Card text as its readers expect it."""

import json

import pytest
from support import MM, squeezed


def printed(project, text, width=30, language="en"):
    """The lines, each as its letters with their left edges in millimetres."""
    project.edit("games/orchard/game.yaml", "language: en", f"language: {language}")
    node = f"{{text: '{{{{ text }}}}', left: 5, top: 5, width: {width}, size: 10}}"
    project.write("layouts/orchard/own.yaml", f"fields: {{text: text}}\ndraw: [{node}]")
    cards = f"[{{id: a, text: {json.dumps(text)}}}]"
    project.write("cards/orchard/fruit.yaml", f"layout: own\nback: none\ncards: {cards}")
    page, lines = project.build().text_page("cards.pdf", 1), {}
    for index in range(page.count_chars()):
        left, bottom, *_ = page.get_charbox(index, loose=True)
        if (char := page.get_text_range(index, 1)).strip() and bottom > 100:
            lines.setdefault(round(bottom / 6), []).append((left / MM, char))
    return [sorted(line) for _, line in sorted(lines.items(), reverse=True)]


def letters(lines):
    return ["".join(char for _, char in line) for line in lines]


@pytest.mark.parametrize("marks", [("• ", "• "), ("- ", "- "), ("1. ", "2. ")])
def test_a_list_item_hangs(project, marks):
    first, second, *_ = printed(project, f"{marks[0]}Draw two cards and keep one\n{marks[1]}Rest")
    assert second[0][0] == pytest.approx(first[len(marks[0]) - 1][0], abs=0.1)


def test_a_minus_sign_starts_no_list(project):
    first, second, *_ = printed(project, "- 1 card for every pear you keep")
    assert second[0][0] == pytest.approx(first[0][0], abs=0.1)


@pytest.mark.parametrize("width", range(17, 24))
def test_a_number_keeps_its_unit(project, width):
    assert any("10%" in line for line in letters(printed(project, "Gagnez 10 % de plus", width)))


def test_a_sign_stays_left_of_its_number_in_hebrew(project):
    assert "+1/+1" in letters(printed(project, "קבל +1/+1 עכשיו", 50, language="he"))[0]


def test_a_ratio_prints_as_typed(project):
    assert letters(printed(project, "Wood:Clay:Gold", 50)) == ["Wood:Clay:Gold"]


def test_a_long_text_goes_on_to_the_back(project):
    text = " ".join(f"Sentence {number} says a little more." for number in range(50))
    cards = f"cards: [{{name: Saga, text: {text}}}, {{name: Note, text: Short.}}]"
    project.write("cards/orchard/fruit.yaml", cards)
    assert "layout: long" in project.errors()
    project.write("cards/orchard/fruit.yaml", f"title: Fruit\nlayout: long\n{cards}")
    output = project.build()
    front, back = (output.text_in(output.placements("fruit/saga", s)[0]) for s in ("front", "back"))
    assert "49says" in squeezed(back)
    assert squeezed(front + back).replace("Saga", "").replace("→", "") == squeezed(text)
    assert output.text_in(output.placements("fruit/note", "back")[0]) == "Fruit"


def test_markup_stays_out_of_a_made_id(project):
    project.write(
        "cards/orchard/fruit.yaml", 'cards: [{name: "[Ghoul]{color=red} King ⛔\\u20e0"}]'
    )
    assert list(project.build().pieces) == ["fruit/ghoul_king"]


def test_labels_have_gaps_across_and_down(project):
    project.write(
        "cards/orchard/fruit.yaml",
        "size: 45x20\nback: none\ngutter: [1, 2.5]\ncards: [{name: A, count: 52}]",
    )
    rects = [each["rect_mm"] for each in project.build().placements()]
    for axis, pitch in ((0, 47.5), (1, 21)):
        edges = sorted({rect[axis] for rect in rects})
        assert edges[1] - edges[0] == pytest.approx(pitch, abs=0.01)


def test_rows_of_a_map_may_be_lettered(project):
    project.write("boards/orchard/land.yaml", "shape: hex-pointy\ntiles: [{id: f}]")
    project.write(
        "boards/orchard/map.yaml",
        "boards: [{id: m, tiles: land, numbering: 1A, grid: [f f f, f f f]}]",
    )
    assert {"1A", "3A", "3B"} <= set(project.build().text("boards.pdf").split())
