"""A draft is printed whenever the cards can be counted."""

import pytest


def deck(project, header, cell, more=""):
    project.write("cards/orchard/mills.csv", f"name,{header}\nMill,\nMiller,{cell}\n")
    project.write("cards/orchard/mills.yaml", f"cards: mills.csv\n{more}")


@pytest.mark.parametrize(
    ("header", "cell", "printed"),
    [
        ("text", "Needs {{ name #2 }} now", "Needs {{ name #2 }} now"),
        ("text", "Open {{ brace", "Open {{ brace"),
        ("cost", "{{ x }}", "{{ x }}"),
        ("text", "Take :no_such_icon:", "Take"),
        ("text", "#REF!", "#REF!"),
        ("color", "greenish", "Miller"),
        ("icon", "{{ 1 / 0 }}", "Miller"),
    ],
)
def test_a_wrong_value_marks_only_its_card(project, header, cell, printed):
    deck(project, header, cell)
    assert "B3" in project.errors()
    output = project.build("--draft", "--only", "mills", warnings=True)
    sound, marked = (" ".join(output.text_in(place).split()) for place in output.placements())
    assert (sound, marked.count("DRAFT"), printed in marked) == ("Mill", 1, True)


def test_the_hint_says_how_to_print_braces(project):
    deck(project, "text", "{{ name #2 }}")
    assert "{{ '{{' }}" in project.errors()


@pytest.mark.parametrize(
    ("header", "more"),
    [("count", ""), ("n", 'fields: {n: number}\ndefaults: {count: "{{ n }}"}')],
)
def test_cards_that_cannot_be_counted_give_no_draft(project, header, more):
    deck(project, header, "lots", more)
    assert "miller.count" in project.errors("--draft")
