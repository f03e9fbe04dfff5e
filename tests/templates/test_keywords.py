"""Symbols, costs, `~` and keywords."""

import json
import re

import pytest
from support import squeezed

from generator.base.markup import parse, plain

GAME, DECK = "games/orchard/game.yaml", "cards/orchard/deck.yaml"
DECLARED = """
symbols: {R: 🔥, G: {icon: gi-oak-leaf, color: green}, R/G: 🍁, S: gi-sun}
keywords:
  flying: {name: flying | flies, reminder: Only flyers block it.}
  armor: Prevent {{ n }} damage.
  Rush: {reminder: "~ attacks for {R} at once.", remind: true, text: It attacks at once.}
"""


@pytest.fixture
def game(project):
    project.write(GAME, project.read(GAME) + DECLARED)
    return project


def write(project, *cards, **settings):
    numbered = [{"id": f"c{n}", "name": "Flying Imp", **card} for n, card in enumerate(cards)]
    project.write(DECK, json.dumps({**settings, "cards": numbered}, ensure_ascii=False))


def fields(project, *flags):
    result = project.run("list", "--json", *flags)
    assert (result.status, result.err) == (0, "")
    return [p["fields"] for p in result.json[0]["pieces"] if p["id"].startswith("deck/")]


def keywords(text):
    return [span.text for span in parse(text) if ".keyword" in span.attributes]


def translate(project, language, changes):
    project.run("translate", "update", "orchard", "--lang", language)
    path = f"games/orchard/locales/{language}.po"
    po = re.sub(r'msgid (".+")\nmsgstr ""', r"msgid \1\nmsgstr \1", project.read(path))
    for old, new in changes.items():
        assert po.count(f'msgstr "{old}"') == 1
        po = po.replace(f'msgstr "{old}"', f'msgstr "{new}"')
    project.write(path, po)


@pytest.mark.parametrize(
    ("typed", "printed", "styled"),
    [
        ("Pay {R}, {2RR} or {R/G}.", "Pay 🔥, 2🔥🔥 or 🍁.", []),
        (r"\{R} {name} \~ ~5 2~3", "{R} {name} ~ ~5 2~3", []),
        ("费用:支付{S}", "费用:支付:gi-sun:", []),
        ("~ flies.", "Flying Imp flies.", ["flies"]),
        (r"Butterflies rush, \flying :flying:", "Butterflies rush, flying :flying:", []),
        ("Flying 2, armor 2 ()", "Flying 2, armor 2 (Prevent 2 damage.)", ["Flying", "armor 2"]),
        ("It is flying now. ()", "It is flying now. (Only flyers block it.)", ["flying"]),
        ("Rush\nRush", "Rush (Flying Imp attacks for 🔥 at once.)\nRush", ["Rush", "Rush"]),
    ],
)
def test_running_text(game, typed, printed, styled):
    write(game, {"text": typed, "flavor": "flying"})
    (card,) = fields(game)
    assert (plain(card["text"]), keywords(card["text"])) == (printed, styled)
    assert [span.text for span in parse(card["text"]) if span.icon] in ([], ["gi-sun"], ["flying"])
    assert (card["name"], card["flavor"]) == ("Flying Imp", "flying")


def test_a_text_that_quotes_another_is_marked_once(game):
    write(game, {"name": "Imp", "text": "Rush"}, {"text": "{{ cards.deck.c0.text }}"})
    first, second = fields(game)
    assert first["text"] == second["text"]


def test_a_game_that_declares_none_prints_them_as_typed(project):
    write(project, {"text": r"{R} ~ \~ flying ()", "cost": "2RR"})
    assert fields(project)[0] == {
        "name": "Flying Imp",
        "text": r"{R} ~ \~ flying ()",
        "cost": "2RR",
    }


def test_a_cost_prints_as_icons_and_compares_as_typed(game):
    text = "{{ cost | symbols | sum('amount') }} {{ cost == '12RG' }}"
    write(game, {"cost": "12RG", "text": text}, {"cost": "Free"}, {"cost": 3, "text": text})
    icons, words, number = fields(game)
    assert (icons["text"], words["cost"], number["text"]) == ("14 true", "Free", "3 false")
    output = game.build()
    printed = output.text_in(output.placements("deck/c0")[0])
    assert "RG" not in printed
    assert "12" in printed


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ({"text": "Pay {Q}."}, "`{Q}` has an unknown symbol"),
        ({"cost": "2RQ"}, "`2RQ` has an unknown symbol"),
        ({"text": "Flying\nFlyng ()"}, "`()` has no keyword to explain"),
        ({"cost": "2rr"}, "`2rr` has an unknown symbol"),
        ({"text": "Armor ()"}, "needs a number"),
    ],
)
def test_mistakes_are_errors_at_the_card(game, card, said):
    write(game, card)
    assert re.search(rf"deck.yaml:1:\d+: error: deck/c0.\w+: .*{re.escape(said)}", game.errors())


def test_a_keyword_is_translated_once_and_found_in_chinese(game):
    write(game, {"text": "It gains flying and armor 2 ()", "cost": "2RR"}, {"text": "{R}"})
    changes = {
        "flying | flies": "飞行",
        "armor": "护甲",
        "Prevent {{ n }} damage.": "防止{{ n }}点伤害。",
    }
    translate(game, "zh-CN", changes | {"It gains flying and armor 2 ()": "它获得飞行和护甲2（）"})
    assert not re.search(r'"2RR"|"\{R\}"', game.read("games/orchard/locales/zh-CN.po"))
    text = fields(game, "--lang", "zh-CN")[0]["text"]
    assert plain(text) == "它获得飞行和护甲2（防止2点伤害。）"
    assert keywords(text) == ["飞行", "护甲2"]
    assert keywords(fields(game, "--lang", "pseudo")[0]["text"]) == ["flying", "armor 2"]


def test_a_translation_keeps_its_symbols_and_keywords(game):
    write(game, {"text": "Pay {R}{R}."}, {"text": "It flies."})
    changes = {"Pay {R}{R}.": "Zahle {R}.", "It flies.": "Es fliegt.", "flying | flies": "fliegend"}
    translate(game, "de", changes)
    errors = game.errors("--lang", "de")
    assert (
        "error: deck/c0.text: the translation's symbols are {R}, and the source's {R} {R}" in errors
    )
    assert "warning: deck/c1.text: the translation lacks the keyword “fliegend”" in errors


def test_a_number_may_be_a_symbol_and_x_takes_the_plural(game):
    game.edit(GAME, "R: 🔥,", "R: 🔥, 1: 🌑,")
    game.edit(GAME, "{{ n }} damage.", "{{ n }} {{ plural(n, one='hit', other='hits') }}.")
    write(game, {"cost": 1, "text": "{{ cost }} armor X ()"})
    assert plain(fields(game)[0]["text"]) == "🌑 armor X (Prevent X hits.)"


def test_the_glossary_lists_the_keywords_in_order(game):
    game.write("games/orchard/rulebook.md", "# Terms\n\n```glossary\n```\n")
    wanted = "Armor N Prevent N damage. Flying Only flyers block it. Rush It attacks at once."
    assert squeezed(wanted) in squeezed(game.build().text("rulebook.pdf"))
