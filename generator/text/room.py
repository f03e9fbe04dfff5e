"""Fitting text into lines that differ in width: around a box, or inside a shape."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from generator.base.geometry import Span
from generator.base.sizes import PT
from generator.text.fitting import MIN_FILLS, sizes_to_try
from generator.text.paragraph import Paragraph
from generator.text.style import TextStyle
from generator.text.wrap import line_end

_TOLERANCE = 1e-4  # mm
_MAX_LINES = 1000  # ends the search in a box without a height
_SHARES = (0.95, 0.9, 0.85, 0.8, 0.7)
_STEPS_PER_LINE = 4  # of the search for the first place where text can start


# Given a line's top and bottom, its free stretch. All in mm from the top left of the box.
FreeSpan: TypeAlias = Callable[[float, float], Span]


class PlacedLine(NamedTuple):
    paragraph: Paragraph
    start: int
    end: int
    top: float
    left: float
    width: float


class RoomFitter(NamedTuple):
    paragraphs: list[Paragraph]
    style: TextStyle
    line_height: float  # em
    height: float
    room: FreeSpan
    space_above: float  # the share of spare height that goes above the text

    def fit(self) -> tuple[float, list[PlacedLine]] | None:
        """The largest size that fits, and its lines. A smaller size may not fit where a larger
        one does, because its lines meet the obstacles elsewhere; so every size is tried."""
        sizes = sizes_to_try(self.style)
        for min_fill in MIN_FILLS:
            for size in sizes:
                if lines := self._attempt(size * PT, min_fill):
                    return size, lines
        return None

    def _attempt(self, em: float, min_fill: float) -> list[PlacedLine] | None:
        pitch = self.line_height * em
        bottom = min(self.height, _MAX_LINES * pitch)
        highest = self._fill(em, min_fill, 0.0, bottom)
        if not highest or not self.space_above or self.height == math.inf:
            return highest
        # Lines elsewhere have other widths, so try the place for each number of lines.
        for count in range(1, int(bottom / pitch + _TOLERANCE) + 1):
            top = (self.height - count * pitch) * self.space_above
            if lines := self._fill(em, min_fill, top, top + count * pitch):
                # Centred lines are evened out, which also makes them use all their places.
                for share in _SHARES if self.style.align == "center" and count > 1 else ():
                    lines = self._fill(em, min_fill, top, top + count * pitch, share) or lines
                return lines
        return highest

    def _fill(
        self, em: float, min_fill: float, top: float, bottom: float, share: float = 1.0
    ) -> list[PlacedLine] | None:
        """Lines between two heights, each using at most `share` of its free width."""
        pitch = self.line_height * em
        lines: list[PlacedLine] = []
        for paragraph in self.paragraphs:
            start, length = 0, len(paragraph.text)
            while True:
                if top + pitch > bottom + _TOLERANCE:
                    return None
                left, right = self.room(top, top + pitch)
                width = share * (right - left + _TOLERANCE) / em
                end = (
                    line_end(paragraph, start, width, min_fill)
                    if length and right > left
                    else start
                )
                if end > start or not length:
                    lines.append(PlacedLine(paragraph, start, end, top, left, right - left))
                top += pitch if lines else pitch / _STEPS_PER_LINE
                if (start := end) == length:
                    break
        return None if 0 < self.style.max_lines < len(lines) else lines
