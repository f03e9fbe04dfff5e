"""`checks` and `version` in game.yaml."""

import pytest

GAME = "games/orchard/game.yaml"


def add(project, text):
    project.write(GAME, project.read(GAME) + text)


def test_a_check_is_tested_for_each_number_of_players(project):
    add(
        project,
        'checks:\n- assert: "{{ (cards.fruit | total) >= 10 }}"\n'
        '  message: "Too few for {{ players }}."\n',
    )
    assert project.run("list").status == 0
    (found,) = project.run("check", "--json").json["diagnostics"]
    assert (found["code"], found["message"]) == ("check", "Too few for 2.")
    assert found["hint"].startswith("the left side is `6` and the right side `10`")
    assert "Too few for 2." in project.errors("--players", "2", "--draft")


@pytest.mark.parametrize(
    ("check", "said"),
    [
        ("assert: players > 9", "takes one template"),
        ("assert: '{{ players }} > 9'", "takes one template"),
        ("assert: '{{ players > 9 }}'", "`players > 9` is not true"),
        ("assert: \"{{ cards.fruit | where('name', 'Fig') }}\"", "is not true"),
        ("assert: '{{ rules.nothing }}'", "has no `nothing`"),
        ("message: Alone", "needs `assert`"),
    ],
)
def test_a_wrong_check_never_passes(project, check, said):
    add(project, f"checks:\n- {check}\n")
    result = project.run("list")
    assert result.status == 1
    assert said in result.err


def test_the_version_prints_as_typed(project):
    add(project, "version: 1.10\n")
    project.edit("cards/orchard/fruit.yaml", "name: Pear", "name: Pear v{{ game.version }}")
    assert "Pear v1.10" in project.run("list").out
