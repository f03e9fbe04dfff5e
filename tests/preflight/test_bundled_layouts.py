"""The bundled layouts raise no finding, whatever the shape, the colour and the ink."""

import functools
import json

import pytest
from support import Project

import pnpgen

COLORS = ("white", "black", "yellow", "#c62828", "#777", "lightblue")
CARD = {"name": "Wild Boar", "cost": 3, "icon": "🐗", "type": "Beast", "flavor": "It digs."}
NAMED = {"name": "Boar", "icon": "🐗"}
SETS = {
    "basic": ("cards", "80", CARD | {"text": "Discard two cards, then draw three."}),
    "token": ("tokens", "25", NAMED),
    "tile": ("tiles", "45", NAMED | {"text": "Draw one."}),
}
as_yaml = functools.partial(json.dumps, ensure_ascii=False, indent=1)


@pytest.mark.parametrize("ink", ["color", "gray", "low"])
def test_no_finding(tmp_path, ink):
    project = Project(tmp_path)
    project.write("games/g/game.yaml", "format: 1\ntitle: Woods\nbox: {layout: box}\n")
    for layout, (kind, size, fields) in SETS.items():
        pieces = [
            fields | {"shape": shape, "color": color}
            for shape in ("rect", "rounded", "circle", "hex-flat", "hex-pointy")
            for color in COLORS
        ]
        project.write(f"cards/g/{layout}.yaml", as_yaml({"size": size, kind: pieces}))
    for layout in ("standee", "divider"):
        pieces = [NAMED | {"color": color} for color in COLORS]
        project.write(f"cards/g/{layout}.yaml", as_yaml({"layout": layout, "cards": pieces}))
    board = {"name": "Map", "text": "Start here.", "tiles": "tile", "grid": ["boar boar"]}
    boards = [board | {"border": border} for border in (0, 5, 20)]
    project.write("boards/g/map.yaml", as_yaml({"boards": boards}))
    assert list(map(str, pnpgen.open(tmp_path).check(ink=ink))) == []
