"""In a mock translation no word of the source prints, by whatever way it reaches a face."""

import random
import re

import pytest
import yaml
from support import Project

# Each way gives a template that prints the value `{}`.
WAYS = [
    "{}",
    "({} | upper)",
    "({} | lower | capitalize)",
    "({} ~ ':')",
    "('' + {})",
    "({} if players > 1 else '')",
    "(none or {})",
    "(players and {})",
    "(nothing | default({}))",
    "([{}] | first)",
    "([0, {}][1])",
    "([{}, ''] | join(' '))",
    "([{}] | reverse | listed)",
    "({{'key': {} }}.key)",
    "([{{'key': {} }}] | map('key') | last)",
    "plural(2, other={})",
    "('%s' | format({}))",
    "('-' | replace('-', {}))",
    "({} | trim | split(',') | first)",
    "({})[:40]",
]


def invented_layout(chance):
    """A layout that prints nine words, and the `words` that it needs."""
    let, words, nodes = {}, {}, []
    for number in range(9):
        word, name = f"canoe{number}", chance.choice(["label", "ค่า", "名", "اسم"]) + str(number)
        node, value = {}, name
        match chance.randrange(8):
            case 0:
                let[name] = word
            case 1:
                node["with"] = {name: word}
            case 2:
                node |= {"repeat": [word], "as": name}
            case 3:
                node |= {"repeat": [{"icon": "gi-acorn", "say": word}], "as": name}
                value = f"{name}.say"
            case 4:
                let[name], value = {"a": [word]}, f"{name}['a'][0]"
            case 5:
                words[name], value = word, f"words.{name}"
            case 6:
                let[f"{name}_first"] = word
                let[name] = "{{ " + chance.choice(WAYS).format(f"{name}_first") + " }}"
            case _:
                value = f"'{word}'"
        for way in chance.sample(WAYS, chance.randint(0, 2)):
            value = way.format(value)
        text = "{{ " + value + " }}"
        if chance.random() < 0.3:
            nodes.append(node | {"stack": [{"part": "line", "with": {"said": text}}]})
        else:
            nodes.append(node | {"text": text})
    parts = {"line": {"text": "{{ said }}"}}
    return {"let": let, "parts": parts, "draw": [{"in": "safe", "column": nodes}]}, words


@pytest.mark.parametrize("seed", range(12))
def test_no_word_of_the_source_prints(tmp_path, seed):
    layout, words = invented_layout(random.Random(seed))
    project = Project(tmp_path)
    project.write("layouts/own.yaml", as_yaml(layout))
    project.write("games/g/game.yaml", as_yaml({"format": 1, "players": 2, "words": words}))
    project.write("cards/g/deck.yaml", "layout: own\nback: none\ncards: [{id: a}]")

    def printed(*flags):
        built = project.build(*flags)
        return built.text_in(built.placements("deck/a")[0]).lower()

    assert len(set(re.findall(r"canoe\d", printed()))) == 9
    mock = printed("--lang", "pseudo")
    assert not re.search("[canoe]{3}", mock), (mock, layout)
    assert set(re.findall(r"\d", mock)) == set("012345678")


def as_yaml(value):
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False).encode()


def test_a_label_that_also_names_an_icon_and_a_rule_still_names_them(project):
    project.edit("games/orchard/game.yaml", "rules:", "rules:\n  gold: 7")
    project.write("cards/orchard/fruit.yaml", "layout: own\nback: none\ncards: [{id: a}]")
    project.write(
        "layouts/own.yaml",
        """
        draw:
          - repeat: [gold]
            in: safe
            column:
              - text: "{{ item | upper }} {{ rules[item] }} :gi-{{ item }}-bar:"
                fill: "{{ item }}"
              - {icon: "gi-{{ item }}-bar", height: 9}
        """,
    )
    built = project.build("--lang", "pseudo")
    assert re.fullmatch(r"GÖ+LD 7 :gi-gold-bar:", built.text_in(built.placements("fruit/a")[0]))
