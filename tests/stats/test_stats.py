"""`pnpgen stats`."""

import pytest

DECK = "cards/orchard/deck.yaml"


@pytest.fixture
def game(project):
    project.write(
        DECK,
        """
        fields: {tags: {type: code, list: true}}
        cards:
          - {id: imp, type: "**Foe**", cost: 2, count: 3, tags: [fire, small]}
          - {id: elf, type: Ally, cost: 10, count: "{{ players }}", tags: [small]}
          - {id: orb, cost: X}
          - {each: {suit: [red, blue]}, type: Ally, cost: 2}
        """,
    )
    return project


def stats(project, *flags):
    result = project.run("stats", "orchard", "--json", *flags)
    assert result.status == 0, result.err
    return result.json


def counts(rows):
    return [(row["value"], row["count"]) for row in rows]


def test_totals_count_every_copy_for_each_number_of_players(game):
    two, _, four = (edition["sets"][0] for edition in stats(game, "--players", "all"))
    assert (two["count"], four["count"], four["designs"]) == (8, 10, 5)
    assert four["fields"] == {
        "cost": {"count": 9, "total": 50, "mean": 5.5556, "min": 2, "max": 10}
    }


def test_histograms_of_numbers_texts_lists_variables_and_pairs(game):
    flags = [f"--by={field}" for field in ("cost", "type", "tags", "suit", "type,cost")]
    (edition,) = stats(game, *flags)
    by = edition["sets"][0]["by"]
    assert counts(by["cost"]) == [(2, 5), (10, 4), ("X", 1)]
    assert counts(by["type"]) == [("Ally", 6), ("Foe", 3), (None, 1)]
    assert counts(by["tags"]) == [("fire", 3), ("small", 7), (None, 3)]
    assert counts(by["suit"]) == [("blue", 1), ("red", 1), (None, 8)]
    assert counts(by["type,cost"])[:2] == [(["Ally", 2], 2), (["Ally", 10], 4)]
    assert counts(edition["by"]["cost"]) == [(2, 5), (3, 12), (10, 4), ("X", 1), (None, 1)]


def test_what_moved_since_a_build(game):
    build = game.build().manifest["build"]
    game.edit(DECK, "cost: 10", "cost: 2")
    game.edit(DECK, "[red, blue]", "[red]")
    flags = ("--since", build, "--only", "deck", "--by", "cost", "--by", "suit")
    (edition,) = stats(game, *flags)
    moved = [(r["value"], r["old"]["count"], r["count"]) for r in edition["by"]["cost"]]
    assert moved == [(2, 5, 8), (10, 4, 0), ("X", 1, 1)]
    assert (edition["old"]["fields"]["cost"]["total"], edition["fields"]["cost"]["total"]) == (
        50,
        16,
    )
    rows = [line.split() for line in game.run("stats", "orchard", *flags).out.splitlines()]
    assert ["2", "5", "→", "8", "89%", "█" * 8] in rows
    assert ["blue", "1", "→", "0", "0%", "2", "→", "-"] in rows


def test_a_failed_check_does_not_hide_the_figures(game):
    path = "games/orchard/game.yaml"
    game.write(path, game.read(path) + 'checks: [{assert: "{{ cards.deck | total == 60 }}"}]')
    result = game.run("stats", "orchard")
    assert result.status == 1
    assert "deck: 10 cards, 5 designs" in result.out


def test_an_unknown_field_is_a_wrong_call(game):
    result = game.run("stats", "orchard", "--by", "cots")
    assert (result.status, result.out) == (2, "")
    assert "`cost`" in result.err
