"""Rendering the sides that the page asks for, and keeping the pictures."""

import math
import secrets
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from generator.base.diagnostics import Fault
from generator.base.sizes import INCH
from generator.output.raster import png, render_frames
from generator.preview.view_items import Side

_BYTES_KEPT = 100 * 2**20
_MAX_PIXELS = 16e6


class Pictures:
    def __init__(self) -> None:
        # Part of each picture's URL. It changes at each start and when a font changes, so
        # that a browser can cache pictures forever.
        self.font_version = secrets.token_hex(4)
        self._saved_since: dict[str, set[Path]] = {self.font_version: set()}  # by font version
        self._rendered: dict[tuple[str, int], bytes] = {}  # the most recently used is last

    def fonts_changed(self, saved: Collection[Path]) -> None:
        for paths in self._saved_since.values():
            paths.update(saved)
        self.font_version = secrets.token_hex(4)
        self._saved_since[self.font_version] = set()

    def get(self, key: str, dpi: int, sides: Iterable[Side]) -> bytes | None:
        """If a side's font or artwork is gone, any picture that was rendered before will do."""
        picture = self._rendered.pop((key, dpi), None)
        if picture is None:
            side = next((side for side in sides if side.picture == key), None)
            with suppress(Fault):
                picture = _render(side, dpi) if side and self._has_its_fonts(side) else None
        if picture is None:
            other = max((each for each in self._rendered if each[0] == key), default=None)
            return self._rendered[other] if other else None
        self._rendered[key, dpi] = picture
        while sum(map(len, self._rendered.values())) > _BYTES_KEPT:
            del self._rendered[next(iter(self._rendered))]
        return picture

    def _has_its_fonts(self, side: Side) -> bool:
        saved = self._saved_since[side.font_version]
        return not any(Path(font).is_relative_to(path) for font in side.fonts for path in saved)


def _render(side: Side, dpi: int) -> bytes:
    width, height = (length + 2 * side.bleed for length in side.frame[:2])
    max_dpi = INCH * math.sqrt(_MAX_PIXELS / (width * height))
    (image,) = render_frames([side.frame], dpi=min(dpi, max_dpi), bleed=side.bleed, gray=side.gray)
    return png(image)
