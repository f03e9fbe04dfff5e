"""Where strips break between columns and pages."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from generator.documents.flow.strips import KEEP_ALWAYS, KEEP_STRONG, KEEP_WEAK, Strip, y_offsets

_MAX_GROUP_HEIGHT = {KEEP_WEAK: 0.3, KEEP_STRONG: 0.6}  # as a share of the page
_MAX_EMPTY_SPACE = 20.0
_MAX_SQUEEZE = 0.4  # the fraction of the space between blocks that may be removed


class KeepGroup(NamedTuple):
    """Strips that stay in one column."""

    strips: list[Strip]
    height: float


def group_strips(
    strips: list[Strip], page_height: float, keep: int = KEEP_WEAK
) -> Iterator[KeepGroup]:
    """Group the strips that are kept together. A tall group is split at its weakest keeps,
    because moving it whole to the next page would leave a large gap."""
    for chain in _split(strips, keep):
        height = y_offsets(chain)[-1]
        if keep == KEEP_ALWAYS or height <= page_height * _MAX_GROUP_HEIGHT[keep]:
            yield KeepGroup(chain, height)
        else:
            yield from group_strips(chain, page_height, keep + 1)


def _split(strips: list[Strip], keep: int) -> Iterator[list[Strip]]:
    start = 0
    for end, strip in enumerate(strips, 1):
        if strip.keep < keep or end == len(strips):
            yield strips[start:end]
            start = end


def fill_columns(groups: list[KeepGroup], start: int, columns: int, height: float) -> list[int]:
    """For each column, the index of the first group that does not fit in it."""
    ends = []
    index = start
    for _ in range(columns):
        used, first = 0.0, index
        while index < len(groups):
            opening = groups[index].strips[0]
            if index > first:
                used += max(groups[index - 1].strips[-1].after, opening.before)
            elif opening.header:
                used += opening.header.height
            used += groups[index].height
            if used > height + 1e-6:
                break
            index += 1
        ends.append(index)
    return ends


def balance_columns(groups: list[KeepGroup], start: int, columns: int, height: float) -> list[int]:
    low, high = 0.0, height
    while columns > 1 and high - low > 0.5:
        middle = (low + high) / 2
        fits = fill_columns(groups, start, columns, middle)[-1] == len(groups)
        low, high = (low, middle) if fits else (middle, high)
    return fill_columns(groups, start, columns, high)


def squeeze_column(groups: list[KeepGroup], start: int, end: int, height: float) -> int:
    """Tighten a column's spacing if that avoids a gap or a nearly empty page. Returns its end."""
    header = groups[start].strips[0].header
    space = height - (header.height if header else 0.0)

    def height_until(stop: int) -> float:
        return y_offsets([strip for group in groups[start:stop] for strip in group.strips])[-1]

    stops = [len(groups)] if len(groups) - end < 10 else []
    if space - height_until(end) > _MAX_EMPTY_SPACE:
        stops.append(end + 1)
    for stop in stops:
        natural = height_until(stop)
        spacing = natural - sum(group.height for group in groups[start:stop])
        if 0 < natural - space <= spacing * _MAX_SQUEEZE:
            factor = 1 - (natural - space) / spacing
            for above, below in pairwise(groups[start:stop]):
                above.strips[-1].after *= factor
                below.strips[0].before *= factor
            return stop
    return end
