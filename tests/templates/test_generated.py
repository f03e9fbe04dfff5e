"""`each`, `position`, and totals over a set."""

import re

import pytest

DECK = "cards/orchard/deck.yaml"


def deck(project, text, *flags):
    if text:
        project.write(DECK, text)
    result = project.run("list", "--json", *flags)
    assert result.status == 0, result.err
    found = result.json[0]["pieces"]
    return {p["id"].removeprefix("deck/"): p["fields"] for p in found if p["id"][:5] == "deck/"}


def test_a_piece_for_each_combination_in_order(project):
    cards = deck(
        project,
        """
        defaults: {flavor: "{{ position }}/{{ set | length }}"}
        cards:
          - name: First
          - each: {suit: [hearts, spades], rank: "{{ range(1, 14) }}"}
            id: "{{ suit }}_{{ rank }}"
            name: "{{ rank }} of {{ suit }}"
            back: {name: "{{ suit }}"}
          - name: Joker
        """,
    )
    suited = [f"{suit}_{rank}" for suit in ("hearts", "spades") for rank in range(1, 14)]
    assert list(cards) == ["first", *suited, "joker"]
    assert (cards["spades_2"]["name"], cards["spades_2"]["flavor"]) == ("2 of spades", "16/28")
    output = project.build("--only", "deck/spades_2")
    assert "16/28" in output.text("cards.pdf")
    assert "spades" in output.text_in(output.placements("deck/spades_2", "back")[0])


def test_a_list_may_use_the_variables_before_it(project):
    text = "cards:\n- each: {a: '{{ range(7) }}', b: '{{ range(a, 7) }}'}\n  cost: '{{ a + b }}'"
    dominoes = deck(project, text)
    assert len(dominoes) == 28
    assert dominoes["5_6"]["cost"] == 11


def test_variables_fill_fields_and_make_ids(project):
    cards = deck(project, "cards:\n- {name: Coin, each: {cost: [-1, 1, 1], icon: [🍎]}}")
    assert {id: card["cost"] for id, card in cards.items()} == {
        "coin_-1_1": -1,
        "coin_1_1": 1,
        "coin_1_1_2": 1,
    }


def test_lists_follow_the_players_and_other_sets(project):
    text = """
        cards:
          - each: {fruit: "{{ cards.fruit }}"}
            name: "{{ fruit.name }} tree {{ position }}"
          - each: {n: "{{ range(players, 5) }}"}
            name: "N{{ n }} at {{ position }}"
        """
    assert [c["name"] for c in deck(project, text).values()] == [
        *("Apple tree 1", "Pear tree 2", "N4 at 3")
    ]
    two = deck(project, "", "--players", "2")
    assert list(two) == ["apple", "2", "3", "4"]
    assert two["4"]["name"] == "N4 at 4"


def test_a_list_sees_all_of_a_generated_set_that_prints_later(project):
    project.write(
        "cards/orchard/zoo.yaml", "cards: [{each: {n: [1, 2]}, name: 'Ape {{ n }}'}, {name: Yak}]"
    )
    cards = deck(project, "cards: [{each: {a: '{{ cards.zoo }}'}, name: '{{ a.name }}'}]")
    assert [card["name"] for card in cards.values()] == ["Ape 1", "Ape 2", "Yak"]


def test_each_in_defaults_multiplies_a_spreadsheet(project):
    project.write("cards/orchard/units.csv", "name,cost\nScout,1\nTank,5\n")
    text = "defaults: {each: {color: [red, blue]}}\ncards: units.csv"
    cards = deck(project, text)
    assert list(cards) == ["scout_red", "scout_blue", "tank_red", "tank_blue"]
    assert (cards["tank_blue"]["color"], cards["tank_blue"]["cost"]) == ("blue", 5)


def test_a_printed_item_is_translated_and_still_works_as_a_key(project):
    project.write(
        DECK,
        """
        cards:
          - each: {suit: [red, blue], key: [big]}
            name: "The {{ suit }}"
            color: "{{ suit }}"
            cost: "{{ {'red': 1, 'blue': 2}[suit] + 10 * (suit == 'red' and key == 'big') }}"
        """,
    )
    project.run("translate", "update", "orchard", "--lang", "de")
    po = project.read("games/orchard/locales/de.po")
    assert po.count('msgid "The {{ suit }}"') == 1
    assert 'msgid "big"' not in po
    po = re.sub(r'msgid (".+")\nmsgstr ""', r"msgid \1\nmsgstr \1", po)
    project.write("games/orchard/locales/de.po", po.replace('msgstr "red"', 'msgstr "Rote"'))
    card = deck(project, "", "--lang", "de")["red_big"]
    assert (card["name"], card["color"], card["cost"]) == ("The Rote", "red", 11)


def test_fields_called_each_and_position_keep_their_meaning(project):
    text = """
        fields: {each: value, position: text}
        cards:
          - {id: a, each: {x: [1, 2]}, position: Goalie, name: "{{ position }} {{ each.x[1] }}"}
        """
    assert deck(project, text)["a"]["name"] == "Goalie 2"


def test_totals_over_a_large_set_stay_within_the_budget(project):
    text = """
        cards:
          - each: {n: "{{ range(3600) }}"}
            cost: "{{ n % 3 }}"
            text: "{{ position }}/{{ set | total }} {{ set | where('cost', cost) | length }}"
            flavor: "{{ (set + cards.fruit) | selectattr('cost', 'in', [1, 2]) | sum('cost') }}"
        """
    last = deck(project, text)["3599"]
    assert (last["text"], last["flavor"]) == ("3600/3600 1200", "3600")


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("{each: {n: 1-13}}", "is not a list"),
        ("{each: [a, b]}", "expected `key: value` pairs"),
        ("{each: {count: [1]}}", "cannot name a variable"),
        ("{each: {a: [1], b: [1, 2]}, id: 'x{{ a }}'}", "use every variable"),
        ("{each: {a: [x y]}, id: '{{ a }}'}", "`x y` cannot be an id"),
        ("{id: 'x{{ players }}'}", "only a piece with `each`"),
        ("{each: {a: '{{ cards.deck }}'}}", "has no `deck`"),
        ("{each: {a: '{{ rules.suits }}'}}", "has no `suits`"),
        ("{each: {a: '{{ range(999) }}', b: '{{ range(999) }}'}}", "more than 50,000 pieces"),
    ],
)
def test_a_wrong_each_is_an_error_at_its_line(project, entry, said):
    project.write(DECK, f"cards:\n- {entry}")
    errors = project.errors()
    assert said in errors
    assert "deck.yaml:2:" in errors


@pytest.mark.parametrize(
    "template",
    [
        "'%999999999d' | format(1)",
        "'%20000d' | format(1) | replace(' ', '%20000d' | format(1))",
        "[1] | batch(999999999, 0)",
        "[1] | slice(999999999)",
    ],
)
def test_filters_refuse_to_make_huge_values(project, template):
    project.write(DECK, f'cards:\n- name: "{{{{ {template} }}}}"')
    assert "more than" in project.errors()


def test_split_and_format_survive_a_mock_translation(project):
    text = "cards:\n- {id: a, name: \"{{ 'No. %s' | format('1,2,3' | split(',') | last) }}\"}"
    assert deck(project, text)["a"]["name"] == "No. 3"
    assert re.fullmatch(r"Ñö+\. 3", deck(project, "", "--lang", "pseudo")["a"]["name"])
