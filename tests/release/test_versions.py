"""The playtest round: release, edit, release."""

import json
import shutil

import pytest

GAME, FRUIT = "games/orchard/game.yaml", "cards/orchard/fruit.yaml"
BOOK, THEME = "games/orchard/rulebook.md", "layouts/theme.yaml"
OUT = "output/orchard/release"


def release(project, *flags, status=0):
    result = project.run("release", "orchard", "--paper", "a4", "--ink", "color", *flags)
    assert result.status == status, result.err
    return result


@pytest.fixture
def released(project):
    project.edit(GAME, "rules:", 'version: "0.1"\nrules:\n  goal: 5')
    project.write(BOOK, "# Play\n\nPick {{ rules.goal }} apples → win.\n\nThe youngest starts.")
    release(project)
    return project


def test_three_versions_from_a_fresh_clone(released):
    released.edit(GAME, '"0.1"', '"0.2"\nversions: {"0.2": A longer game.}')
    released.edit(GAME, "goal: 5", "goal: 8")
    release(released)
    assert (released.root / OUT / "orchard-0.1-en-4p-a4-color.pdf").is_file()
    assert "orchard-0.1.zip" in released.read(f"{OUT}/index.html")

    for ignored in (".pnpgen", "output"):
        shutil.rmtree(released.root / ignored)
    released.edit(GAME, 'version: "0.2"', 'version: "0.3"')
    released.edit(GAME, "pick_cost: 3", "pick_cost: 2")
    release(released)
    text = released.read(f"{OUT}/orchard-0.3-en-changes.txt")
    newer, older = text.split("Orchard · Version 0.2\n")
    assert "Rules\n  - pick cost\n      Old: 3\n      New: 2\n" in newer
    assert "      cost: 3 → 2\n" in newer
    assert "Old: Pay 💵3 to take a Pear.\n      New: Pay 💵2 to take a Pear.\n" in newer
    assert older.startswith("A longer game.\nChanges since 0.1\n\nRules\n  - goal\n")
    assert "  - Old: Pick 5 apples → win.\n    New: Pick 8 apples → win.\n" in older
    assert "youngest" not in text
    downloads = json.loads(released.read(f"{OUT}/release.json"))["downloads"]
    packs = {each["since"]: each["file"] for each in downloads if each["update"]}
    assert list(packs) == ["0.2", "0.1"]
    assert all(name in released.read(f"{OUT}/index.html") for name in packs.values())
    assert released.run("diff", "orchard", "--since", "0.1", "--json").json["rulebook"]["changed"]


def test_a_rule_that_prints_through_a_table_or_a_word_is_listed(project):
    project.edit(GAME, "rules:", 'version: "0.1"\nwords: {fee: "Pay {{ rules.fee }}"}\nrules:')
    project.edit(GAME, "rules:", "rules:\n  fee: 5\n  toll: 7\n  plan: 2")
    rows = 'rows: [{id: gate, text: "Toll {{ rules.toll }}", note: "Later {{ rules.plan }}"}]'
    project.write("games/orchard/tables/places.yaml", rows)
    project.write(BOOK, "{{ words.fee }}\n\n{{ tables.places.gate.text }}\n\nv{{ game.version }}")
    release(project)
    for old, new in (
        ("0.1", "0.2"),
        ("fee: 5", "fee: 6"),
        ("toll: 7", "toll: 8"),
        ("n: 2", "n: 3"),
    ):
        project.edit(GAME, old, new)
    release(project)
    text = project.read(f"{OUT}/orchard-0.2-en-changes.txt")
    assert ("- fee\n" in text, "- toll\n" in text, "plan" in text) == (True, True, False)
    assert "v0.2" not in text


def test_other_content_needs_another_version_or_replace(released):
    first = (released.root / OUT / "orchard-0.1-en-4p-a4-color.pdf").read_bytes()
    assert released.run("release", "orchard", "--paper", "letter", "--ink", "low").status == 0
    released.edit(FRUIT, "name: Pear", "name: Nashi")
    assert "add --replace" in release(released, status=1).err
    assert (released.root / OUT / "orchard-0.1-en-4p-a4-color.pdf").read_bytes() == first
    assert (released.root / OUT / "orchard-0.1-en-4p-letter-low-ink.pdf").is_file()
    release(released, "--replace")
    assert not (released.root / OUT / "orchard-0.1-en-4p-letter-low-ink.pdf").exists()
    release(released)


def changed(project, since, *flags):
    found = project.run("diff", "orchard", "--since", since, "--json", *flags).json
    return {each["id"]: each.get("only") for each in found["changed"]}


def test_a_restyled_piece_is_told_from_a_changed_one_and_can_stay_in_the_box(project):
    first = project.build().manifest["build"]
    project.write(THEME, "colors: {border: navy}")
    project.edit(FRUIT, "name: Pear", "name: Pear\n    color: red")
    assert changed(project, first) == {"fruit/apple": "restyled", "fruit/pear": None}
    assert "Only restyled" in project.run("diff", "orchard", "--since", first).out
    reprint = project.build("--since", first, "--skip-cosmetic")
    assert {place["piece"] for place in reprint.placements()} == {"fruit/pear"}
    # The box still has the old apples.
    assert changed(project, reprint.manifest["build"]) == {"fruit/apple": "restyled"}


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("layouts/own.yaml", "Cost", "Price"),
        ("layouts/own.yaml", "🍎", "🍐"),
        ("games/orchard/art.svg", "teal", "red"),
        ("games/orchard/icons/leaf.svg", "teal", "red"),
        (GAME, "pick_cost: 3", "pick_cost: 4"),
    ],
)
def test_other_words_icons_pictures_or_rules_are_never_cosmetic(project, file, old, new):
    svg = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="teal"/></svg>'
    project.write("games/orchard/art.svg", svg)
    project.write("games/orchard/icons/leaf.svg", svg)
    project.write(FRUIT, "layout: own\ncards: [{id: a}]")
    pips = '{repeat: "{{ rules.pick_cost }}", height: 3, fill: red}'
    nodes = (
        f"[{{text: 'Cost :leaf:'}}, {{icon: 🍎, height: 9}}, {{image: art.svg, height: 9}}, {pips}]"
    )
    project.write("layouts/own.yaml", f"draw: [{{in: safe, gap: 1, column: {nodes}}}]")
    first = project.build().manifest["build"]
    project.edit(file, old, new)
    assert changed(project, first) == {"fruit/a": None}


def test_a_build_that_cannot_tell_counts_as_changed_and_an_update_of_pnpgen_is_named(project):
    manifest = project.build().manifest
    for piece in manifest["pieces"]:
        del piece["content"], piece["printed"]
    manifest["pieces"][1]["fingerprint"] = "0" * 16
    project.write("old.json", json.dumps(manifest | {"pnpgen": "1.0.0"}))
    assert changed(project, "old.json") == {"fruit/pear": "pnpgen"}
    project.write(THEME, "colors: {border: navy}")
    assert changed(project, "old.json", "--skip-cosmetic") == {
        "fruit/apple": None,
        "fruit/pear": None,
    }
