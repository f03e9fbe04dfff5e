"""A project's picture files, each read once.

The readers are slow to import, so each is imported for its first file.
"""

from __future__ import annotations

import stat
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from generator.base import limits
from generator.base.color import BLACK, Color
from generator.base.diagnostics import DRAFT_ADVICE, Fault, suggest
from generator.base.frame import Picture, Symbol
from generator.base.geometry import Rect
from generator.base.paths import PICTURES, named_file, shown
from generator.base.raster import Raster

if TYPE_CHECKING:
    from generator.graphics.svg.file import Svg
    from generator.graphics.svg.lettering import Fonts

_STEPS_PER_ELEMENT = 40
_LARGE_BYTES = 200_000  # a smaller photo is checked before a thread pays off


class Artwork(NamedTuple):
    symbol: Symbol
    pixels: tuple[int, int] | None  # None for an SVG
    linked: tuple[Path, ...] = ()  # the other files that an SVG shows
    warnings: tuple[Fault, ...] = ()


class PictureLibrary:
    def __init__(
        self,
        palette: Mapping[str, Color],
        spend: Callable[[int], None] = lambda steps: None,
        *,
        root: Path | None = None,
        language: str = "en",
        fonts: Fonts | None = None,
    ) -> None:
        """`spend` is called with the cost, in steps, of redrawing an SVG in other colours.

        An SVG may link to pictures below `root`.
        """
        self._palette, self._spend, self._root = palette, spend, root
        self._language, self._fonts = language, fonts
        self._files: dict[tuple[Path, str], Artwork | Svg | Fault] = {}
        self._drawn: dict[Svg, dict[tuple[Color | None, ...], Artwork | Fault]] = {}

    def load(
        self,
        path: Path,
        color: Color = BLACK,
        colors: tuple[tuple[str, Color], ...] = (),
        part: str = "",
    ) -> Artwork:
        """In an SVG, `color` is `currentColor`, and `colors` override the palette in `var()`."""
        if (key := (path, part)) not in self._files:
            try:
                self._files[key] = _read(path, part)
            except Fault as fault:
                self._files[key] = fault.at(None)  # a copy, whose traceback holds no pixels
        found = self._files[key]
        if not isinstance(found, (Artwork, Fault)):
            found = self._draw(
                found, path, {**self._palette, **dict(colors), "currentColor": color}
            )
        if isinstance(found, Fault):
            raise found.at(None)
        return found

    def read_ahead(self, photos: Iterable[Path]) -> None:
        """Only saves time: `load` gives the same results without it."""
        paths = [path for path in photos if (path, "") not in self._files and _is_large(path)]
        if len(paths) > 1:
            from generator.graphics.read_ahead import read_photos

            self._files.update(
                ((path, ""), _artwork(raster)) for path, raster in read_photos(paths)
            )

    def _draw(self, svg: Svg, path: Path, theme: dict[str, Color]) -> Artwork | Fault:
        drawn, key = self._drawn.setdefault(svg, {}), tuple(map(theme.get, svg.color_names))
        if key not in drawn:
            self._spend(svg.cost * _STEPS_PER_ELEMENT if drawn else 0)
            warnings: list[Fault] = []
            try:
                linked, files = self._linked(svg, path.parent)
                symbol = svg.draw(theme, self._language, self._fonts, linked, warnings.append)
                drawn[key] = Artwork(symbol, None, files, tuple(warnings))
            except Fault as fault:
                drawn[key] = fault.at(None)
        return drawn[key]

    def _linked(self, svg: Svg, folder: Path) -> tuple[dict[str, bytes], tuple[Path, ...]]:
        from generator.graphics.svg.references import link_fault

        contents: dict[str, bytes] = {}
        files = []
        for address, place in svg.links.items():
            try:
                if self._root is None or ":" in address:
                    raise link_fault(address)
                path = named_file(unquote(address), folder, self._root)
                files.append(path)
                contents[address] = _read_bytes(path)
                if sum(map(len, contents.values())) > limits.PICTURE_FILE_BYTES:
                    message = "the pictures that the SVG links to are too large together"
                    raise Fault(message, "scale them down", code="limit")
            except Fault as fault:
                raise fault.at(place) from None
        return contents, tuple(files)


def _read(path: Path, part: str) -> Artwork | Svg:
    from generator.graphics.svg.tree import is_svg

    data = _read_bytes(path)
    if is_svg(data):
        return _svg(data, shown(path), part)
    from generator.graphics.raster import read_raster

    return _artwork(read_raster(data, f"`{shown(path)}`", path))


def _artwork(raster: Raster) -> Artwork:
    bounds = Rect(0.0, 0.0, raster.width, raster.height)
    symbol = Symbol((Picture(raster, bounds),), bounds, raster.key)
    return Artwork(symbol, (raster.width, raster.height))


# Cached by content, so editions and preview reloads share the work and never get an old picture.
@lru_cache(maxsize=512)
def _svg(data: bytes, path: str, part: str) -> Svg:
    from generator.graphics.svg.file import Svg

    return Svg(data, path, part)


def _is_large(path: Path) -> bool:
    with suppress(OSError):
        return _LARGE_BYTES < path.stat().st_size <= limits.PICTURE_FILE_BYTES
    return False


def _read_bytes(path: Path) -> bytes:
    name = shown(path)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Fault(f"`{name}` is not a file", "name a picture file", code="missing-picture")
        if status.st_size > limits.PICTURE_FILE_BYTES:
            size = limits.PICTURE_FILE_BYTES // 10**6
            raise Fault(f"`{name}` is larger than {size} MB", "scale it down", code="limit")
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        advice = f"put the file there, or correct its name{DRAFT_ADVICE}"
        hint = suggest(path.name, _pictures_in_same_folder(path), advice)
        raise Fault(f"the picture `{name}` is not there", hint, code="missing-picture") from None
    except OSError as error:
        raise Fault(
            f"cannot read `{name}`: {error.strerror}",
            "check its name and rights",
            code="broken-picture",
        ) from None


def _pictures_in_same_folder(path: Path) -> list[str]:
    """File names to suggest in place of a missing picture."""
    try:
        names = sorted(other.name for other in path.parent.iterdir())
    except OSError:
        return []
    return [name for name in names if name.lower().endswith(PICTURES)][:500]
