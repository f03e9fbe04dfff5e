"""A project's picture files, each read once."""

import stat
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from generator.base import limits
from generator.base.color import BLACK, Color
from generator.base.diagnostics import Fault, suggest
from generator.base.frame import Picture, Symbol
from generator.base.geometry import Rect
from generator.base.paths import PICTURES, shown
from generator.graphics.content_keys import content_key
from generator.graphics.svg.drawing import Svg

_STEPS_PER_ELEMENT = 40


class Artwork(NamedTuple):
    symbol: Symbol
    pixels: tuple[int, int] | None  # None for vectors


class PictureLibrary:
    def __init__(
        self, palette: Mapping[str, Color], spend: Callable[[int], None] = lambda steps: None
    ) -> None:
        """`spend` is called with the cost, in steps, of redrawing an SVG in other colours."""
        self._palette, self._spend = palette, spend
        self._files: dict[Path, Artwork | Svg | Fault] = {}
        self._drawn: dict[tuple[Path, tuple[Color | None, ...]], Artwork | Fault] = {}

    def load(
        self, path: Path, color: Color = BLACK, colors: tuple[tuple[str, Color], ...] = ()
    ) -> Artwork:
        """In an SVG, `color` is `currentColor`, and `colors` override the palette in `var()`."""
        if path not in self._files:
            try:
                self._files[path] = _read(path)
            except Fault as fault:
                self._files[path] = fault
        found = self._files[path]
        if isinstance(found, Svg):
            theme = {**self._palette, **dict(colors), "currentColor": color}
            key = path, tuple(map(theme.get, found.color_names))
            if key not in self._drawn:
                self._spend(found.cost * _STEPS_PER_ELEMENT)
                try:
                    self._drawn[key] = Artwork(_drawing(found, tuple(theme.items())), None)
                except Fault as fault:
                    self._drawn[key] = fault
            found = self._drawn[key]
        if isinstance(found, Fault):
            raise found.at(None)
        return found


def _read(path: Path) -> Artwork | Svg:
    data = _read_bytes(path)
    if data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return _svg(data, shown(path))
    symbol = _raster(data, shown(path))
    return Artwork(symbol, (int(symbol.bounds.width), int(symbol.bounds.height)))


# Cached by content, so editions and preview reloads share the work and never get an old picture.
_svg = lru_cache(maxsize=512)(Svg)


@lru_cache(maxsize=1024)
def _drawing(svg: Svg, theme: tuple[tuple[str, Color], ...]) -> Symbol:
    return svg.draw(dict(theme))


# Rasters are too large for an LRU cache. Each stays in memory only while a frame uses it.
_RASTERS: WeakValueDictionary[str, Symbol] = WeakValueDictionary()


def _raster(data: bytes, path: str) -> Symbol:
    from generator.graphics.raster import read_raster  # Pillow is slow to import

    key = content_key(data)
    if (symbol := _RASTERS.get(key)) is None:
        raster = read_raster(data, f"`{path}`")
        bounds = Rect(0.0, 0.0, raster.width, raster.height)
        symbol = _RASTERS[key] = Symbol((Picture(raster, bounds),), bounds, raster.key)
    return symbol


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
        advice = "put the file there, or correct its name; --draft prints without it"
        hint = suggest(path.name, _pictures_in_same_folder(path), advice)
        raise Fault(f"the picture `{name}` is not there", hint, code="missing-picture") from None
    except OSError as error:
        raise Fault(
            f"cannot read `{name}`: {error.strerror}", "check its name and rights"
        ) from None


def _pictures_in_same_folder(path: Path) -> list[str]:
    """File names to suggest in place of a missing picture."""
    try:
        names = sorted(other.name for other in path.parent.iterdir())
    except OSError:
        return []
    return [name for name in names if name.lower().endswith(PICTURES)][:500]
