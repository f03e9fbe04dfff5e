"""Boards of many cells, which are split over many sheets."""

import pytest
from support import Project

from generator.base.diagnostics import Report
from generator.base.geometry import Rect
from generator.layout.compositor import Compositor
from generator.output.fingerprint import Fingerprinter
from generator.project.editions import choose_editions
from generator.project.folder import ProjectFolder
from generator.text.extent import frames_of_parts


def game(tmp_path, side, more="", size=20):
    project = Project(tmp_path)
    project.write("games/g/game.yaml", "format: 1\ntitle: G")
    tiles = "[{id: a, name: A, icon: 🌳}, {id: b, color: red}]"
    project.write("boards/g/land.yaml", f"shape: hex-flat\nsize: {size}\ntiles: {tiles}")
    rows = [" ".join("ab"[(x * y) % 3 % 2] for x in range(side)) for y in range(side)]
    project.write("boards/g/b.yaml", f"boards: [{{id: m, grid: {rows}, {more}}}]")
    return project


@pytest.mark.parametrize("layout", ["board", "scaled"])
def test_a_part_keeps_only_its_own_cells_and_its_fingerprint(tmp_path, layout):
    project = game(tmp_path, 16, f"numbering: 0101, routes: [0101 1616], layout: {layout}")
    project.write("layouts/g/scaled.yaml", "scale_from: 100\ndraw: [{cells: true}]")
    folder, report = ProjectFolder.find(tmp_path), Report()
    edition = choose_editions(folder, (), None, None, report)[0].open(report)
    board = Compositor(edition, folder.fonts).face(edition.find("b/m"))
    rects = [Rect(x * 77.5, y * 87.5, 77.5, 87.5) for y in range(4) for x in range(4)]
    for rect, part in zip(rects, frames_of_parts(board, rects), strict=True):
        assert Fingerprinter().of(part, clip=rect) == Fingerprinter().of(board, clip=rect)
        assert len(repr(part)) < len(repr(board)) / 2


@pytest.mark.parametrize("command", ["build", "check"])
def test_too_many_sheets_are_refused_before_any_cell_is_drawn(tmp_path, command):
    project = game(tmp_path, 10, "count: 9", size=450)
    project.edit("boards/g/land.yaml", "🌳", "no-such-icon")
    result = project.run(command)
    assert "more than 2,000 sheets" in result.err
    assert "no-such-icon" not in result.err
