"""What once printed wrongly without a word, or got the wrong advice."""

import pytest

FRUIT = "cards/orchard/fruit.yaml"
GAME = "games/orchard/game.yaml"
LAYOUT = "layouts/orchard/own.yaml"
THEME = "layouts/orchard/theme.yaml"


def front(project, *args):
    output = project.build(*args)
    return output.text_in(output.placements()[0]).split()


def drawn(project, nodes):
    project.write(FRUIT, "layout: own\ncards: [{id: a}]")
    project.write(LAYOUT, f"draw: [{{in: safe, column: [{{text: always}}, {nodes}]}}]")


@pytest.mark.parametrize(
    ("when", "printed"),
    [
        *((typed, False) for typed in ("false", "False", "FALSE", "no", "off", '"false"', "0")),
        *((typed, True) for typed in ("true", "True", "yes")),
        ('"{{ rules.hard }}"', False),
        ('"{{ rules.hard == false }}"', True),
        ('"{{ rules.easy == true }}"', True),
        ('"{{ rules.also }}"', False),
        ('"{{ tables.odds.a.open }}"', False),
    ],
)
def test_false_is_false_however_it_is_typed(project, when, printed):
    project.edit(GAME, "rules:", 'rules:\n  hard: False\n  easy: true\n  also: "{{ rules.hard }}"')
    project.write("games/orchard/tables/odds.yaml", "rows: [{id: a, open: false}]")
    drawn(project, f"{{text: maybe, when: {when}}}")
    assert front(project) == ["always", "maybe"][: 1 + printed]


def test_false_still_prints_as_typed(project):
    project.edit(GAME, "rules:", "rules:\n  answer: FALSE")
    drawn(project, '{text: False}, {text: "{{ rules.answer }}"}')
    assert front(project) == ["always", "False", "FALSE"]
    project.write(FRUIT, 'cards: [{name: "{{ rules.answer }}", cost: FALSE, text: False}]')
    assert front(project) == ["FALSE", "FALSE", "False"]


def test_a_condition_without_its_braces_is_refused(project):
    drawn(project, "{text: maybe, when: players > 2}")
    assert '"{{ players > 2 }}"' in project.errors()


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        (GAME, "format: 1\nrules: {rate: 1,5}", "decimal point"),
        (GAME, "format: 1\nrules: {rate：1}", "full-width colon"),
        (GAME, "format: 1\nrules: {rate:1}", "a space after"),
        ("games/orchard/tables/t.yaml", "rows: [{text: Draw, then pass}]", "comma in it in quotes"),
        (FRUIT, "cards:\n- text: Take a :gem: now", "has an icon in quotes"),
        (FRUIT, "cards:\n- icon: :gem:\n  name: A", "has an icon in quotes"),
        (FRUIT, "cards:\n- {name: A, color: #ff0000}\n- {name: B}", "colour in quotes"),
        (FRUIT, "cards:\n- {name: A,\n   color: #ff0000\n  }", 'write "#ff0000"'),
        (THEME, "parts: {a: {fill: {linear: [#fff, #000]}}}", "colour in quotes"),
        ("layouts/basic.yaml", "", "the layout is empty"),
        (FRUIT, "```yaml\ncards: [{name: A}]\n```", "backticks"),
        (FRUIT, 'cards: [{image: "art\\new.png"}]', "backslash"),
        (FRUIT, "cards: [{count: {2-3: 1, 4: 2}}]", "one whole number for each key"),
        (FRUIT, "cards: [{name: '{{ \"\\ud800\" }}'}]", "half a character"),
    ],
)
def test_a_slip_gets_its_own_hint(project, file, text, said):
    project.write(FRUIT, "cards: [{name: A}]")
    project.write(file, text)
    assert said in project.errors()


@pytest.mark.parametrize("key", ["size", "per_seat", "cell", "border", "players", "back", "count"])
def test_a_fault_names_its_piece_and_key(project, key):
    project.write("boards/orchard/land.yaml", "tiles: [{id: a}]")
    project.write("boards/orchard/map.yaml", f"boards: [{{id: farm, grid: a, {key}: wrong}}]")
    assert f"error: map/farm.{key}: " in project.errors()


def test_a_word_that_yaml_takes_for_an_anchor_gets_a_warning(project):
    project.write(FRUIT, "cards:\n- name: &Co Limited\n- {name: &same A}\n- {name: *same}")
    errors = project.run("list").err
    assert "`&Co`" in errors and errors.count("warning:") == 1


def test_pasted_no_break_spaces_end_no_key_or_keyword(project):
    project.write(FRUIT, "size\xa0: tarot\xa0\ncards: [{id: a}]")
    assert project.run("list", "--json").json[0]["pieces"][0]["size_mm"] == [70, 120]


def test_a_card_called_title_leaves_the_backs_their_title(project):
    project.write(FRUIT, 'title: Fruit\ncards: [{name: Title, text: "{{ cards.fruit.title.id }}"}]')
    output = project.build()
    assert output.text_in(output.placements(side="back")[0]) == "Fruit"
    assert output.text_in(output.placements()[0]).split() == ["Title", "title"]


@pytest.mark.parametrize("kind", ["cards", "tokens", "tiles", "boards"])
def test_a_sets_own_fields_may_have_any_name(project, kind):
    names = ["set", "side", "piece", "ink", "seat", "cell", "cells", "face", "words", "game"]
    names += ["labelled", "body", "title", "art", "tint", "low", "item", "loop", "shape"]

    def looks(fields, values):
        piece = f"{{id: a, name: Ab, {values}}}"
        project.write(FRUIT, f"size: 60\nfields: {{{fields}}}\n{kind}: [{piece}]")
        return project.build("--ink", "low").face("fruit/a", dpi=40).tobytes()

    assert looks("", "") == looks(*(", ".join(f"{n}: {v}" for n in names) for v in ("text", "x")))


def test_a_projects_layout_sees_a_field_called_side(project):
    drawn(project, '{text: "{{ side }}"}')
    project.write(FRUIT, "layout: own\nfields: {side: text}\ncards: [{side: Dark}]")
    assert front(project) == ["always", "Dark"]


def test_an_inherited_value_may_not_hide_a_field(project):
    project.write(FRUIT, "layout: own\ncards: [{name: A, body: Large}]")
    project.write("layouts/parent.yaml", "fields: {name: text}\nlet: {body: 1}")
    project.write(LAYOUT, 'extends: parent\nfields: {body: text}\ndraw: [{text: "{{ body }}"}]')
    assert f"{LAYOUT}:2:10: error: the layout `own` inherits a value `body`" in project.errors()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (FRUIT, "layout: own", "layout: onw"),
        (FRUIT, "columns:", "colour: red\ncolumns:"),
        (GAME, "rules:", "ruels:"),
        (GAME, "2-4", "two"),
        (THEME, "colors:", "colors: ["),
        (THEME, "colors:", "colours:"),
        ("boards/orchard/land.yaml", "id: a", "id: a/b"),
        ("boards/orchard/land.yaml", "tiles: [", "tiles: {"),
        ("boards/orchard/map.yaml", "grid: a", "grid: b"),
    ],
)
def test_one_fault_is_one_error(project, file, old, new):
    project.write(THEME, "colors: {leaf: green}\nstyles: {big: {size: 12}}")
    project.write(LAYOUT, "extends: basic\ndraw: [{text: x, style: big, in: safe}]")
    project.write(FRUIT, "layout: own\ncolumns: {Effect: text}\ncards: fruit.csv")
    project.write(
        "cards/orchard/fruit.csv", "name,Effect,color\nA,{{ for_players(2).rules.rounds }},leaf"
    )
    project.write("boards/orchard/land.yaml", "tiles: [{id: a}]")
    project.write("boards/orchard/map.yaml", "boards: [{id: m, grid: a}]")
    project.write("games/orchard/rulebook.md", "# A\n```figure\npieces: map/m\nheight: 9\n```")
    project.edit(file, old, new)
    errors = project.errors()
    assert errors.startswith(file) and errors.count("error:") == 1, errors
