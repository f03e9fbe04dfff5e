"""Sizes with units."""

import pytest


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("2.5x3.5in", [63.5, 88.9]),
        ("2.5 in × 3.5 in", [63.5, 88.9]),
        ("2½ x 3 1/2″", [63.5, 88.9]),
        ("5/8in", [15.875, 15.875]),
        ("5cm x 72pt", [50, 25.4]),
        ("4,5cm", [45, 45]),
        ("50mmx70", [50, 70]),
    ],
)
def test_a_size_takes_units(project, typed, size):
    project.edit("cards/orchard/fruit.yaml", "title:", f"size: {typed}\ntitle:")
    assert project.run("list", "--json").json[0]["pieces"][0]["size_mm"] == size


@pytest.mark.parametrize("typed", ["2ft", "1/0in", "2x3x4in", "0.01in"])
def test_a_wrong_size_is_refused(project, typed):
    project.edit("cards/orchard/fruit.yaml", "title:", f"size: {typed}\ntitle:")
    assert f"size `{typed}`" in project.errors()


def test_flags_take_units(project):
    flags = ("--paper", "8.5x11in", "--bleed", "1/8in", "--back-offset", "-0.1cm,0.05in")
    manifest = project.build(*flags).manifest
    assert manifest["paper"] == "215.9x279.4"
    assert manifest["options"]["bleed"] == 3.175
    assert manifest["options"]["back_offset"] == [-1, 1.27]
