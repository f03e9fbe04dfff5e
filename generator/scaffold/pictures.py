"""Finding the pictures that a card list names, at or below its folder."""

import os
import unicodedata
from itertools import islice
from pathlib import Path, PurePosixPath

from generator.base.diagnostics import Fault
from generator.base.paths import HIDDEN, confined, named_file
from generator.scaffold.mapping import names_a_picture

_FOLDERS_SEARCHED = 2_000


def find_pictures(names: list[str], beside: Path | None) -> dict[str, Path | None]:
    """Each name's file: the one at its path, or else the only one with its name."""
    found: dict[str, Path | None] = {}
    files: list[Path] | None = None
    for name in dict.fromkeys(names):
        target = PurePosixPath(name.replace("\\", "/"))
        found[str(target)] = None
        if not beside or not names_a_picture(name) or ".." in target.parts:
            continue
        try:
            source = named_file(name, beside, beside)
            if not source.is_file():
                files = _pictures_below(beside) if files is None else files
                source = confined(_only_match(target, files), beside)
            found[str(target)] = source if source.is_file() else None
        except (Fault, OSError):
            continue
    return found


def _pictures_below(folder: Path) -> list[Path]:
    found: list[Path] = []
    for parent, folders, names in islice(os.walk(folder), _FOLDERS_SEARCHED):
        # Another pnpgen project's pictures are copies, or what it printed.
        is_project = parent != str(folder) and {"games", "cards"} <= set(folders)
        folders[:] = [] if is_project else sorted(n for n in folders if not n.startswith(HIDDEN))
        found += (Path(parent, name) for name in names if names_a_picture(name))
    return found


def _only_match(target: PurePosixPath, files: list[Path]) -> Path:
    def ends_with(path: Path, parts: tuple[str, ...]) -> bool:
        return _folded(path.parts[-len(parts) :]) == _folded(parts)

    for parts in (target.parts, target.parts[-1:]):
        if len(matches := [path for path in files if ends_with(path, parts)]) == 1:
            return matches[0]
    raise FileNotFoundError


def _folded(parts: tuple[str, ...]) -> str:
    return unicodedata.normalize("NFC", "/".join(parts)).casefold()
