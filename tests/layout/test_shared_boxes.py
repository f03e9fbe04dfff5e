"""Cards with equal values share their boxes. That must never show in a message or on a face."""

import pytest

LONG = "word " * 30
NODES = {
    "text": '{text: "{{ words }}", height: "{{ room }}"}',
    "in a template": '{text: "> {{ words | upper }}", height: "{{ room }}"}',
    "through let": '{text: "{{ passed }}", height: "{{ room }}"}',
    "through a map": '{text: "{{ map.inner }}", height: "{{ room }}"}',
    "nested": '{height: "{{ room }}", stack: [{stack: [{text: "{{ words }}"}]}]}',
    "repeated": '{height: "{{ room }}", stack: [{repeat: ["{{ words }}"], text: "{{ item }}"}]}',
    "container": '{height: "{{ room }}", column: [{text: "{{ words }}", height: 40}]}',
}


def check(project, node, cards):
    project.write(
        "layouts/mine.yaml",
        "fields: {words: text, room: number, art: image}\n"
        'let: {passed: "{{ words }}", map: {inner: "{{ words }}"}}\n'
        f"draw: [{{in: safe, stack: [{node}]}}]",
    )
    rows = "".join(f"- {{id: card{number}, {card}}}\n" for number, card in enumerate(cards))
    project.write("cards/orchard/fruit.yaml", f"layout: mine\nback: none\ncards:\n{rows}")
    found = project.run("check", "--json").json["diagnostics"]
    return [(each["code"], each["line"], each["subject"]) for each in found]


@pytest.mark.parametrize("node", NODES.values(), ids=NODES)
def test_each_card_is_blamed_at_its_own_line(project, node):
    cards = [f"words: {LONG}, room: {room}" for room in (60, 3, 60, 3)]
    assert check(project, node, cards) == [
        ("overflow", 5, "fruit/card1.words"),
        ("overflow", 7, "fruit/card3.words"),
    ]


def test_each_card_with_a_missing_picture_is_blamed(project):
    assert check(project, '{image: "{{ art }}"}', ["art: lost.png"] * 2) == [
        ("missing-picture", 4, "fruit/card0.art"),
        ("missing-picture", 5, "fruit/card1.art"),
    ]


def test_a_shared_text_is_checked_again_when_it_is_turned(project):
    node = '{width: 80, height: 6, rotate: "{{ room }}", stack: [{text: "{{ words }}", size: 8}]}'
    cards = [f"words: {LONG[:75]}, room: {degrees}" for degrees in (90, 0)]
    assert check(project, node, cards) == [("overflow", 5, "fruit/card1.words")]
