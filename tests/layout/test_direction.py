"""Right-to-left editions."""

import numpy as np
import pytest
from PIL import Image, ImageOps

import pnpgen

SHAPES = """
draw:
  - {fill: red, left: 2, top: 2, width: 20, height: 9, radius: [8, 0, 0, 0]}
  - {fill: {linear: [red, blue], angle: 70}, x: 30%, y: 20, width: 20, height: 9, rotate: 20}
  - {points: [[0, 0], [1, 0.5], [0, 1]], fill: black, in: safe,
     right: 0, top: 0, width: 9, height: 9}
  - {path: M0 0H6V2H2V6H0Z, fill: green, right: 4, top: 20, width: 12, height: 9}
  - top: 32
    height: 10
    padding: [0, 2, 0, 11]
    gap: 1
    row: [{width: 5, fill: red, margin: [0, 7, 0, 0]}, {width: 12, fill: blue}]
  - {top: 44, height: 12, columns: [9, 1fr], rows: 5,
     grid: [{fill: red}, {fill: blue}, {fill: black}]}
  - {top: 58, height: 10, align: start, column: [{width: 9, height: 4, fill: green}]}
  - top: 70
    left: 9
    width: 40
    stack: [{in: safe, left: 1, bottom: 0, width: 5, height: 5, fill: blue}]
"""


def arabic(project, layout, cards="[{id: a}]", language="ar"):
    project.write("games/orchard/game.yaml", f"format: 1\ntitle: T\nlanguage: {language}")
    project.write("layouts/orchard/mine.yaml", layout)
    project.write("cards/orchard/fruit.yaml", f"layout: mine\nback: none\ncards: {cards}")
    return project


def face(project, piece="fruit/a"):
    return pnpgen.open(project.root).edition("orchard").render(piece, dpi=127).convert("RGB")


def alike(one, other):
    return (np.abs(np.asarray(one, int) - np.asarray(other, int)).max(axis=2) > 128).mean() < 0.003


def middle(image, color):
    """Millimetres from the left."""
    return np.nonzero((np.abs(np.asarray(image, int) - color) < 60).all(axis=2))[1].mean() / 5


def test_a_layout_is_mirrored_only_when_it_or_the_theme_asks(project):
    plain = face(arabic(project, "direction: follow" + SHAPES, language="en"))
    assert not alike(plain, ImageOps.mirror(plain))
    assert alike(face(arabic(project, "direction: follow" + SHAPES)), ImageOps.mirror(plain))
    assert alike(face(arabic(project, SHAPES)), plain)
    project.write("layouts/orchard/theme.yaml", "direction: follow")
    assert alike(face(project), ImageOps.mirror(plain))
    assert alike(face(arabic(project, "direction: fixed" + SHAPES)), plain)


def test_pictures_and_fixed_nodes_move_but_do_not_flip(project):
    picture = Image.new("RGB", (400, 400), "red")
    picture.paste("blue", (200, 0, 400, 400))
    picture.save(project.write("games/orchard/two.png", b""))
    layout = """
    direction: follow
    draw:
      - {image: two.png, left: 0, top: 0, width: 20, height: 20}
      - {direction: fixed, left: 0, top: 40, width: 20, row: [{width: 4, fill: lime}]}
    """
    printed = face(arabic(project, layout))
    found = [middle(printed, color) for color in ((255, 0, 0), (0, 0, 255), (0, 255, 0))]
    assert found == pytest.approx([48, 58, 45], abs=0.4)


def test_basic_follows_and_a_layout_that_extends_it_waits(project):
    cards = "[{id: a, name: أ, cost: 3, layout: basic}, {id: b, name: أ, cost: 3}]"
    arabic(project, "extends: basic", cards)
    project.write("layouts/orchard/theme.yaml", "colors: {paper: lime}")
    bundled, own = (face(project, f"fruit/{id}").crop((0, 0, 315, 65)) for id in "ab")
    assert middle(bundled, (0, 255, 0)) > 50 > 13 > middle(own, (0, 255, 0))


def test_a_theme_leaves_maps_alone(project):
    arabic(project, "draw: [{cells: true}, {x: 10, width: 4, height: 4, fill: lime}]")
    project.write("layouts/orchard/theme.yaml", "direction: follow")
    project.write("boards/orchard/land.yaml", "size: 20\ntiles: [{id: a}]")
    project.write(
        "boards/orchard/map.yaml", "layout: mine\nboards: [{id: m, tiles: land, grid: a a}]"
    )
    assert middle(face(project, "map/m"), (0, 255, 0)) == pytest.approx(10, abs=0.4)


@pytest.mark.parametrize(
    ("language", "start", "suggested"),
    [("ar", "", True), ("ar", "direction: fixed", False), ("en", "", False)],
)
def test_check_suggests_following(project, language, start, suggested):
    arabic(project, start + SHAPES, language=language)
    found = project.run("check", "--json").json["diagnostics"]
    assert any("direction: follow" in each["hint"] for each in found) == suggested
