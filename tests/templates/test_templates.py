import json

import pytest

FRUIT = "cards/orchard/fruit.yaml"


@pytest.fixture
def evaluate(project):
    project.write(
        "games/orchard/tables/trees.yaml",
        "rows: [{id: oak, name: Oak, age: 90}, {id: elm, name: Elm, age: 40}]",
    )

    def evaluate(template):
        project.write(
            "cards/orchard/probe.yaml",
            f"""
            fields: {{copy: number, items: text, likes: {{type: piece, set: fruit, list: true}}}}
            cards:
              - {{id: a, copy: 7, items: things, likes: [pear], cost: {json.dumps(template)}}}
            """,
        )
        result = project.run("list", "--json", "--players", 2)
        return result.err or result.json[0]["pieces"][-1]["fields"].get("cost")

    return evaluate


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("{{ rules.rounds }}", 20),
        ("{{ for_players(4).rules.rounds - players }}", 22),
        ("{{ cards.fruit.pear.name }} x{{ cards.fruit.pear.count }}", "Pear x0"),
        ("{{ cards.fruit | total }}", 6),
        ("{{ cards.probe.a.copy }} {{ cards.probe.a.items }}", "7 things"),
        ("{{ likes | map('name') | listed }}", "Pear"),
        ("{{ cards.probe | where('likes', cards.fruit.pear) | length }}", 1),
        ("{{ tables.trees | sort('age') | map('name') | join('<') }}", "Elm<Oak"),
        ("{{ tables.trees.oak.age // 7 }} {{ 5 / 2 }} {{ 6 / 2 }} {{ 2.5 | round }}", "12 2.5 3 3"),
        (
            "{{ plural(1, one='card', other='cards') }} {{ plural(2, one='a', other='b') }}",
            "card b",
        ),
        ("{{ 3 | signed }} {{ -2 | signed }}", "+3 −2"),
        ("{{ 'few' if players < 3 else 'many' }}", "few"),
        ("{{ '{{' }} {% raw %} {# x #} {{ {'a': {'b': 1}}['a'].b }}", "{{ {% raw %} {# x #} 1"),
        ("{{ seats | map('name') | listed }} of {{ game.max_players }}", "Red, Blue of 4"),
        ("{{ 'black' | lighten(0.2) }} {{ 'gold' | readable }}", "#333333 #000000"),
        ("{{ ':coin: x' | upper }}", ":coin: X"),
        ("""{{ "dragon's lair, 2nd floor" | title }}""", "Dragon's Lair, 2nd Floor"),
        ("{{ 'take a :red-die:' | title }}", "Take A :red-die:"),
        ("{{ ['apple', 'Pear', 'Äpfel'] | sort | listed }}", "apple, Pear, Äpfel"),
        ("{{ 1 in {1: 'a'} }} {{ cards.fruit.apple in cards.fruit }}", "true true"),
        ("{{ tables.trees | sort(attribute='name') | join('<', 'age') }}", "40<90"),
        ("{{ nothing | default(1) }} {{ rules.nothing | default(2) }}", "1 2"),
        # Format 1 has these, and Jinja refuses them or reads them differently.
        ("{{ 007 + 01.50 }} {{ ['a', 'b'].01 }} {{ ['a', 'b'].１ }}", "8.5 b b"),
        ("{{ plural(1, one='card', other='cards',) }}", "card"),
        (r"""{{ 'C:\users \b \x41 \中 \u4e2d \'' }}""", r"C:\users \b \x41 \中 中 '"),
        (r"{{ 'a\nb' | length }} " + "{{ 'a\r\nb' | length }}", "3 4"),
        ("{{ {'is': 1, 'not': 2}.is + {'if': 3}.if }} {{-1}}", "4 -1"),
        ("{{ tables.trees | sort('age', true) | map('name') | join(d='>') }}", "Oak>Elm"),
        ("{{ min(5, 3) }} {{ {'a': 1, 'b': 2} | sum }} {{ '' | default(other='x') }}", "3 3 x"),
        ("{{ '−3' | int }} {{ '1,5' | int }}", "-3 1"),
    ],
)
def test_values(evaluate, template, value):
    assert evaluate(template) == value


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__ }}",
        "{{ cards.__init__ }}",
        "{{ items.upper() }}",
        "{{ items | attr('x') }}",
        "{{ 9 ** (9 ** 8) }}",
        "{{ 'a' * 999999999 }}",
        "{{ 99999999999 * 99999999999 }}",
        "{{ range(999999999999) }}",
        "{{ range(9999) | join(range(999) | join) }}",
        "{{ 1 / 0 }}",
        "{{ 1e999 }}",
        "{{ " + "(" * 400 + "1" + ")" * 400 + " }}",
        "{{ for_players(9).players }}",
        "x {{ cards.fruit }}",
    ],
)
def test_templates_reach_no_python_and_always_end(evaluate, template):
    assert evaluate(template).startswith("cards/orchard/probe.yaml:3:")


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{{ 1 + }}", "cannot read the template `1 +`: it ends too soon"),
        ("{{ rules. }}", "it ends too soon"),
        ("{{ draw a card }}", "unexpected `a`"),
        ("{{ if players }}", "unexpected `if`"),
        ("{{ (1] }}", "unexpected `]`"),
        ("{{ ['a' 'b'] }}", "unexpected `'b'`"),
        ("{{ max(*[1]) }}", "unexpected `*`"),
        ("{{ seats[1:2, 3] }}", "takes one index or one slice"),
        ("{{ seats[] }}", "takes one index or one slice"),
        ("{{ “a” }}", "unexpected `“a”`"),
        (r"{{ '\ud800' }}", "is half a character"),
        ("{{ 2 ** 3 }}", "`**` is not allowed"),
        ("{{ players is odd }}", "`is` is not allowed"),
        ("{{ " + "-" * 990 + "1 }}", "more than 40 operations deep"),
        ("{{ nothing.x | default(1) }}", "`nothing` is not defined"),
        ("{{ '1,000' | int }}", "can be read in two ways"),
        ("{{ ['a'] | sort(attribute='__class__') }}", "has no `__class__`"),
        ("{{ [1] | unique(colour=1) }}", "`unique` does not take these arguments"),
    ],
)
def test_errors_say_what_is_wrong(evaluate, template, message):
    assert message in evaluate(template)


def rules(project, lines):
    project.edit("games/orchard/game.yaml", "rules:\n", "rules:\n" + "".join(lines))
    return project.errors()


def test_text_cannot_double_without_end(project):
    lines = [f'  a{n + 1}: "{{{{ rules.a{n} ~ rules.a{n} }}}}"\n' for n in range(35)]
    assert "20,000 characters" in rules(project, ["  a0: word\n", *lines])


def test_lists_cannot_double_without_end(project):
    lines = [f'  a{n + 1}: "{{{{ [rules.a{n}, rules.a{n}] }}}}"\n' for n in range(35)]
    assert "10,000 items" in rules(project, ["  a0: word\n", *lines])


def test_aliases_cannot_double_without_end(project):
    lines = [f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)]
    assert "aliases" in rules(project, ["  a0: &a0 word\n", *lines])


def test_nesting_is_limited(project):
    assert "levels deep" in rules(project, ["  a: " + "[" * 500 + "]" * 500 + "\n"])


def test_copies_are_limited(project):
    project.edit(FRUIT, "3 * players", "1000000 * players")
    assert "10,000" in project.errors()


def test_an_endless_chain_is_refused_in_a_translated_edition_too(project):
    project.edit(FRUIT, "name: Pear", 'name: "Pear {{ 1' + "+1" * 480 + ' }}"')
    assert project.run("translate", "update", "orchard", "--lang", "de").status == 0
    project.edit("games/orchard/locales/de.po", 'msgstr ""\n\n', 'msgstr "{{ players }}"\n\n')
    assert "operations deep" in project.errors()
    assert project.run("build", "--lang", "de").status == 1
