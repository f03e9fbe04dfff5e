"""Which of a project's files an edition is made from."""

import os
from collections.abc import Iterator
from pathlib import Path

from generator.base.paths import BUNDLED, FONTS, TEXTS
from generator.layout.compositor import Compositor
from generator.load.catalog.files import project_catalog_files
from generator.load.folders import game_folders


def source_files(compositor: Compositor) -> list[Path]:
    """The files needed to lay out the same faces again. Unused artwork is left out."""
    game = compositor.edition.game
    root = game.root
    sets = [found for each in game.lineage for found in each.sets.values()]
    used = compositor.pictures_used()
    used |= {  # spreadsheets, which may lie anywhere
        Path(os.path.abspath(name))
        for name in {piece.place.source.path for found in sets for piece in found.pieces.values()}
    }
    found = {*used, *(root / "layouts").glob("*.y*ml")}
    found |= {path for each in game.lineage for path in _below(each.folder / "icons")}
    for folder in game_folders(*game.names):
        found |= {
            path
            for path in _below(root / folder)
            if path.suffix.lower() in TEXTS or (path.is_symlink() and _real(path) in used)
        }
    found |= {path for paths in project_catalog_files(root).values() for path in paths}
    if root != BUNDLED:
        found |= {path for path in _below(root / "fonts") if path.suffix.lower() in FONTS}
    inside = (p for p in found if p.is_relative_to(root) and _real(p).is_relative_to(root))
    return sorted(filter(os.path.isfile, inside), key=lambda path: path.parts)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))
