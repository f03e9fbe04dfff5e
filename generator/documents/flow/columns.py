"""Where strips break between columns and pages."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from generator.documents.flow.strips import NEVER, RATHER_NOT, UNTIDY, Strip, tops

_LARGEST_HOLE = {UNTIDY: 0.3, RATHER_NOT: 0.6}  # as a share of the page
_UGLY_HOLE = 20.0
_GIVE = 0.4  # the share of the space between blocks that may go


class Run(NamedTuple):
    """Strips that stay in one column."""

    strips: list[Strip]
    height: float


def runs_of(strips: list[Strip], page_height: float, keep: int = UNTIDY) -> Iterator[Run]:
    """What would leave too large a hole on a page gives up its weakest bonds."""
    for chain in _split(strips, keep):
        height = tops(chain)[-1]
        if keep == NEVER or height <= page_height * _LARGEST_HOLE[keep]:
            yield Run(chain, height)
        else:
            yield from runs_of(chain, page_height, keep + 1)


def _split(strips: list[Strip], keep: int) -> Iterator[list[Strip]]:
    start = 0
    for end, strip in enumerate(strips, 1):
        if strip.keep < keep or end == len(strips):
            yield strips[start:end]
            start = end


def fill(runs: list[Run], start: int, columns: int, height: float) -> list[int]:
    """Where each of the columns ends among the runs."""
    ends = []
    index = start
    for _ in range(columns):
        used, first = 0.0, index
        while index < len(runs):
            opening = runs[index].strips[0]
            if index > first:
                used += max(runs[index - 1].strips[-1].after, opening.before)
            elif opening.header:
                used += opening.header.height
            used += runs[index].height
            if used > height + 1e-6:
                break
            index += 1
        ends.append(index)
    return ends


def balanced(runs: list[Run], start: int, columns: int, height: float) -> list[int]:
    low, high = 0.0, height
    while columns > 1 and high - low > 0.5:
        middle = (low + high) / 2
        fits = fill(runs, start, columns, middle)[-1] == len(runs)
        low, high = (low, middle) if fits else (middle, high)
    return fill(runs, start, columns, high)


def squeezed(runs: list[Run], start: int, end: int, height: float) -> int:
    """A full column's new end, where closing up its blocks saves a hole or a nearly empty page."""
    header = runs[start].strips[0].header
    room = height - (header.height if header else 0.0)

    def needs(stop: int) -> float:
        return tops([strip for run in runs[start:stop] for strip in run.strips])[-1]

    stops = [len(runs)] if len(runs) - end < 10 else []
    if room - needs(end) > _UGLY_HOLE:
        stops.append(end + 1)
    for stop in stops:
        natural = needs(stop)
        space = natural - sum(run.height for run in runs[start:stop])
        if 0 < natural - room <= space * _GIVE:
            factor = 1 - (natural - room) / space
            for above, below in pairwise(runs[start:stop]):
                above.strips[-1].after *= factor
                below.strips[0].before *= factor
            return stop
    return end
