import pickle
from pathlib import PureWindowsPath

import pytest
from support import ROOT, Project

from generator.base.diagnostics import Report
from generator.load.folders import sorted_paths
from generator.load.game import load_game


def test_sets_are_ordered_with_capitals_first(tmp_path):
    project = Project(tmp_path)
    project.write("games/g/game.yaml", "format: 1\n")
    for name in ("apple", "Zoo"):
        project.write(f"cards/g/{name}.yaml", "cards: [{name: A}]\n")
    assert list(load_game(tmp_path, "g", Report()).sets) == ["Zoo", "apple"]


def test_windows_paths_have_the_same_order():
    paths = sorted_paths(map(PureWindowsPath, ["g/apple.yaml", "g/Zoo.yaml"]))
    assert [path.stem for path in paths] == ["Zoo", "apple"]


@pytest.mark.parametrize("name", ["eco-town", "vice-city"])
def test_a_game_can_be_sent_to_a_worker_process(name):
    game = load_game(ROOT, name, Report())
    copy = pickle.loads(pickle.dumps(game))
    for key, found in game.sets.items():
        for piece, copied in zip(
            found.pieces.values(), copy.sets[key].pieces.values(), strict=True
        ):
            assert (copied.id, copied.size) == (piece.id, piece.size)
            assert (copied.back is copied.front) == (piece.back is piece.front)
            assert copied.front.layout in copy.layouts.loaded.values()
