"""Lengths that depend on the room available: the space around a box, and the shares of a row."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from generator.base.geometry import Rect


class Relative(NamedTuple):
    """A length that depends on the room: `50%`, `2fr`, `auto`."""

    amount: float
    unit: str


Length: TypeAlias = float | Relative
Sides: TypeAlias = tuple[float, float, float, float]

AUTO = Relative(0.0, "auto")
NO_SIDES: Sides = (0.0, 0.0, 0.0, 0.0)


def definite(length: Length | None, whole: float) -> float | None:
    """The length, if it does not depend on content. `whole` is infinite while it is unknown."""
    if length is None or isinstance(length, float):
        return length
    return length.amount * whole / 100 if length.unit == "%" and whole != math.inf else None


def inset(rect: Rect, sides: Sides) -> Rect:
    if sides is NO_SIDES:
        return rect
    top, right, bottom, left = sides
    x, y, width, height = rect
    return Rect(x + left, y + top, max(0.0, width - left - right), max(0.0, height - top - bottom))


class Track(NamedTuple):
    size: Length | None
    content: Callable[[bool], float]  # its natural size, or with True its minimum size
    least: float = 0.0
    most: float = math.inf

    def wanted(self, tight: bool) -> float:
        return max(self.least, min(self.content(tight), self.most))


def natural(tracks: Sequence[Track], tight: bool) -> list[float]:
    """The sizes where there is no limit to the room."""
    return [t.size if isinstance(t.size, float) else t.wanted(tight) for t in tracks]


def share(tracks: Sequence[Track], whole: float, room: float) -> list[float]:
    """Sizes that fill no more than `room`, unless the fixed ones alone do.
    Percentages are of `whole`."""
    sizes, autos, shares = [], [], {}
    for index, track in enumerate(tracks):
        size = definite(track.size, whole)
        if size is None:
            if isinstance(track.size, Relative) and track.size.unit == "fr":
                size, shares[index] = track.least, track.size.amount
            else:
                size = track.wanted(False)
                autos.append(index)
        sizes.append(size)
    spare = room - sum(sizes)
    if spare < 0:
        _shrink(tracks, sizes, autos, -spare)
    elif shares:
        _spread(tracks, sizes, shares, spare + sum(sizes[index] for index in shares))
    return sizes


def _shrink(tracks: Sequence[Track], sizes: list[float], autos: list[int], lack: float) -> None:
    slack = [max(0.0, sizes[index] - tracks[index].wanted(True)) for index in autos]
    part = min(1.0, lack / sum(slack)) if any(slack) else 0.0
    for index, own in zip(autos, slack, strict=True):
        sizes[index] -= own * part
    if autos and (lack := lack - sum(slack)) > 0:
        # The largest takes the rest, and so is the one to report that it does not fit.
        largest = max(autos, key=lambda index: sizes[index] - tracks[index].least)
        sizes[largest] = max(tracks[largest].least, sizes[largest] - lack)


def _spread(
    tracks: Sequence[Track], sizes: list[float], shares: dict[int, float], room: float
) -> None:
    while shares:
        unit = room / (sum(shares.values()) or 1.0)
        for index, amount in shares.items():
            sizes[index] = max(tracks[index].least, min(amount * unit, tracks[index].most))
        bound = [i for i, amount in shares.items() if sizes[i] > amount * unit] or [
            i for i, amount in shares.items() if sizes[i] < amount * unit
        ]
        if not bound:
            return
        for index in bound:
            room -= sizes[index]
            del shares[index]
