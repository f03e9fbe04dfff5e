"""Seeded expressions give the same values here as in Jinja itself.

They leave out what docs/files.md lists under "Differences from Jinja".
"""

import json
import random
import subprocess
import sys

import jinja2
import pytest
from support import ROOT

from generator.resolve.templates.filters import FILTERS
from generator.resolve.translation.pseudo import pseudo

WORDS = ["apple", "Apple", "PEAR", "Äpfel", "dragon's lair", "2nd floor", "a-b (c)", "ß", "龙"]
PARTS = {
    "text": lambda rng: repr(" ".join(rng.sample(WORDS, rng.randint(1, 3)))),
    "texts": lambda rng: repr(rng.choices(WORDS, k=rng.randint(1, 6))),
    "number": lambda rng: repr(rng.choice([rng.randint(1, 300), -7, rng.randint(1, 9999) / 37])),
    "numbers": lambda rng: repr(rng.choices(range(-3, 9), k=rng.randint(1, 6))),
    "rows": lambda rng: repr([{"name": w, "n": rng.randint(1, 3)} for w in rng.sample(WORDS, 5)]),
    "flag": lambda rng: rng.choice(["true", "false"]),
    "small": lambda rng: str(rng.randint(-2, 3)),
    "math": lambda rng: rng.choice(["+", "-", "*", "/", "//", "%"]),
    "compare": lambda rng: rng.choice(["==", "!=", "<", "<=", ">", ">="]),
    "count": lambda rng: str(rng.randint(1, 4)),
    "test": lambda rng: repr(rng.choice(["eq", "ne", "lt", "le", "gt", "ge", ">", "divisibleby"])),
    "sequence": lambda rng: PARTS[rng.choice(["text", "texts", "numbers"])](rng),
    "choose": lambda rng: rng.choice(["min", "max"]),
}
FORMS = [
    "$sequence | length",
    "$sequence | first",
    "$sequence | last",
    "$sequence | reverse",
    "$sequence | sort",
    "$sequence | sort($flag, $flag)",
    "$rows | sort(attribute='n,name', reverse=$flag)",
    "$rows | sort($flag, $flag, 'name')",
    "$sequence | unique",
    "$texts | unique(case_sensitive=$flag)",
    "$rows | unique(attribute='n')",
    "$sequence | min",
    "$sequence | max",
    "$texts | $choose($flag)",
    "$rows | $choose(attribute='name')",
    "$numbers | sum(start=$small)",
    "$rows | sum('n')",
    "$rows | map(attribute='name')",
    "$rows | map(attribute='other', default=$small)",
    "[$numbers, $numbers] | map(attribute='0')",
    "$texts | map('title')",
    "[$texts, $numbers] | map('join', '+')",
    "$sequence | join(d=', ')",
    "$rows | join('/', 'name')",
    "$text | upper",
    "$text | lower",
    "$text | title",
    "$text | capitalize",
    "(' ' ~ $text ~ '\\n') | trim",
    "$text | trim('aAe ')",
    "$text | replace('a', $text)",
    "$text | replace('', $small, $small)",
    "'%03d of %-20s|%+.2f%%' | format($number, $text, $number)",
    "'%(a)5s %(b)x' | format(a=$small, b=$count)",
    "$small | string",
    "'$number' | float",
    "$text | float($small)",
    "$sequence | list",
    "$sequence | batch($count)",
    "$sequence | batch($count, $small)",
    "$sequence | slice($count, fill_with='x')",
    "$numbers | select",
    "$numbers | select($test, $count)",
    "$numbers | reject('odd')",
    "($texts + $numbers) | select('string')",
    "$rows | selectattr('n', $test, $count)",
    "$rows | selectattr('name', 'in', $texts)",
    "$rows | selectattr('other', 'undefined')",
    "$rows | rejectattr('n', 'even')",
    "$rows | groupby('n') | map(attribute='list') | first",
    "$rows | groupby('name', case_sensitive=$flag) | map(attribute='0')",
    "nothing | default($text)",
    "$numbers[4] | default(default_value=$text)",
    "$small | default(9, $flag)",
    "$number | int",
    "'$number' | int",
    "$text | int($small)",
    "'ff' | int(base=16)",
    "$number | abs",
    "($number + 0.001) | round($small)",
    "$number | round(2, 'floor')",
    "$number | round(method='ceil')",
    "$number $math $number $math -$number | abs",
    "$small $compare $small $compare $small",
    "$text $compare $text",
    "$small in $numbers",
    "$small not in {1: 2, 3: 0}",
    "'apple' in $text or $small and not $flag",
    "$text ~ $small * 2 ~ $text if $flag else $texts + $numbers",
    "$sequence[$small:][::-1]",
]


def expression(form, rng):
    first, *rest = form.split("$")
    for piece in rest:
        name = max((name for name in PARTS if piece.startswith(name)), key=len)
        first += PARTS[name](rng) + piece.removeprefix(name)
    return first


def test_values_are_jinjas(project):
    rng = random.Random(1)
    sources = [expression(form, rng) for form in FORMS for _ in range(12)]
    # In a list a value keeps its type, and so text such as "3" stays text.
    cards = [{"id": f"c{n}", "cost": "{{ [" + source + "] }}"} for n, source in enumerate(sources)]
    project.write("cards/orchard/probe.yaml", json.dumps({"cards": cards}, ensure_ascii=False))
    result = project.run("list", "--json")
    assert result.err == ""
    ours = [piece["fields"]["cost"][0] for piece in result.json[0]["pieces"][-len(cards) :]]

    jinja = jinja2.Environment()
    for source, value in zip(sources, ours, strict=True):
        expected = json.loads(json.dumps(jinja.compile_expression(source)(), default=list))
        assert value == (pytest.approx(expected) if type(expected) is float else expected), source


def test_every_filter_with_a_jinja_name_is_compared():
    shared = FILTERS.keys() & jinja2.Environment().filters.keys()
    assert [name for name in shared if not any(f"| {name}" in form for form in FORMS)] == []


@pytest.mark.parametrize("arguments", ["', ', 'name'", "', ', attribute='name'"])
def test_the_field_that_join_takes_is_not_translated(arguments):
    template = "{{ seats | join(" + arguments + ") }}"
    assert pseudo(template) == template


def test_a_template_that_only_names_a_value_does_not_import_jinja():
    code = (
        "import sys; from generator.resolve.templates.template import compile_template as parse;"
        "parse('{{ rules.cost }}'); print('jinja2' in sys.modules);"
        "parse('{{ 1 + 1 }}'); print('jinja2' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed.split() == ["False", "True"]


def test_sorting_by_a_key_with_a_leading_zero(project):
    cost = "{{ [{'01': 5, '1': 0}, {'01': 2, '1': 9}] | sort('01') | map('01') | join }}!"
    project.write("cards/orchard/probe.yaml", json.dumps({"cards": [{"cost": cost}]}))
    assert project.run("list", "--json").json[0]["pieces"][-1]["fields"]["cost"] == "25!"
