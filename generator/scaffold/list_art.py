"""The pictures that lie beside a card list."""

import os
import unicodedata
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.base import limits
from generator.base.art_sizes import PIXEL_SCALES, ArtSize, recognised
from generator.base.diagnostics import Fault
from generator.base.paths import HIDDEN, confined, named_file
from generator.graphics.raster import read_raster
from generator.load.encoding import read_bytes
from generator.load.pieces import made_id
from generator.scaffold.mapping import Column, names_a_picture

_FOLDERS_SEARCHED = 2_000


def matched_pictures(columns: list[Column], beside: Path) -> tuple[Column, dict[str, Path]] | None:
    """For a list that names no files: the column whose cells find most, as a name, an id or the
    end of an address, and the file for each of them."""
    by_stem: dict[str, list[Path]] = {}
    for path in pictures_below(beside):
        with suppress(Fault):
            by_stem.setdefault(made_id(path.stem), []).append(confined(path, beside))

    def matches(column: Column) -> dict[str, Path]:
        found = {}
        for text in column.values:
            is_address = "://" in text
            stem = PurePosixPath(unquote(text.partition("?")[0])).stem if is_address else text
            files = by_stem.get(made_id(stem), [])
            if len(files) == 1 and (is_address or column.field in ("name", "id")):
                found[text] = files[0]
        return found

    best = max(((c, matches(c)) for c in columns), key=lambda pair: len(pair[1]), default=None)
    return best if best and best[1] else None


def whole_cards(files: list[Path]) -> ArtSize | None:
    """Their size, if the pictures all have the shape of one upright card."""
    found = set()
    for file in files[:20]:
        try:
            raster = read_raster(read_bytes(file, limits.PICTURE_FILE_BYTES), file.name, file)
        except Fault:  # an SVG, or the trial reports it
            return None
        is_upright = raster.height > raster.width
        found.add(recognised(raster[1:3], PIXEL_SCALES) if is_upright else None)
    return found.pop() if len(found) == 1 else None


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
                files = pictures_below(beside) if files is None else files
                source = confined(_only_match(target, files), beside)
            found[str(target)] = source if source.is_file() else None
        except (Fault, OSError):
            continue
    return found


def pictures_below(folder: Path) -> list[Path]:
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
