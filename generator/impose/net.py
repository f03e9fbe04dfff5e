"""The net of a tuck box: its panels, flaps, and the lines to cut and fold."""

from typing import NamedTuple

from generator.base.geometry import Path, Point, Rect, polyline, transformed, translation
from generator.base.sizes import SAFE
from generator.impose.marks import Segment, lines

_LEAST_TUCK = 12.7
_SHORT_FLAP = 15.0
_NOTCH = 10.0  # half the notch's width; its depth stays within the art's safe margin
_HANDLE = 0.55  # of a Bézier quarter circle


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


class Panel(NamedTuple):
    name: str  # front, back, side, top or bottom
    rect: Rect
    rotation: int
    free: str  # the edges that border no other panel, of "ltrb"


class Net(NamedTuple):
    width: float
    height: float
    cut: Path
    folds: Path
    panels: list[Panel]
    glue: list[list[Point]]  # each flap's corners
    spare: Rect | None  # waste with room for a note


def net(inside: Inside, walls: tuple[str, ...], short_flaps: bool = False) -> Net:
    """A glue flap, then each of the `walls` (back, front) with the side that follows it.

    The lid hangs from the back and tucks in behind the front, whose bottom is glued to the back's.
    """
    width, height, depth = inside
    flap, tuck, dust = 0.9 * depth, max(depth / 2, _LEAST_TUCK), min(0.9 * depth, 0.4 * width)
    if short_flaps:
        flap, tuck, dust = (min(each, _SHORT_FLAP) for each in (flap, tuck, dust))
    top = depth + tuck if "back" in walls else dust
    bottom = top + height
    taper = min(3.0, depth / 4)

    seam = [(flap, bottom), (0.0, bottom - taper), (0.0, top + taper), (flap, top)]
    steps, lower = [polyline(seam)], []
    folds: list[Segment] = []
    panels, glue, spare = [], [seam], None
    x = flap
    for wall in walls:
        side, end = x + width, x + width + depth
        first, last = wall == walls[0], wall == walls[-1]
        folds += [(x, top, x, bottom), (side, top, side, bottom)]
        folds += [(side, top, end, top), (x, bottom, end, bottom)]
        free = ("l" if first else "") + ("b" if wall == "back" else "t")
        panels.append(Panel(wall, Rect(x, top, width, height), 0, free))
        panels.append(Panel("side", Rect(side, top, depth, height), 90, "trb" if last else "tb"))
        if wall == "back":
            panels.append(Panel("top", Rect(x, tuck, width, depth), 180, "ltr"))
            folds += [(x, top, side, top), (x, tuck, side, tuck)]
            steps.append(transformed(_lid(width, depth, tuck), translation(x, 0)))
            lower += _flap(x, side, bottom, flap, taper)
            glue.append(lower[-4:])
        else:
            panels.append(Panel("bottom", Rect(x, bottom, width, depth), 0, "lrb"))
            steps.append(transformed(_notch(width), translation(x, top)))
            lower += _flap(x, side, bottom, depth, 0)
            spare = Rect(x + 2, 0, width - 4, top - 3)
        steps.append(_onwards(_flap(side, end, top, -dust, taper)))
        lower += _flap(side, end, bottom, dust, taper)
        x = end
    steps.append(_onwards(lower[::-1]))
    cut = Path("".join(s.verbs for s in steps) + "Z", tuple(v for s in steps for v in s.points))
    return Net(x, max(y for _, y in lower), cut, lines(folds), panels, glue, spare)


def _onwards(points: list[Point]) -> Path:
    return Path("L" * len(points), polyline(points).points)


def _flap(left: float, right: float, y: float, reach: float, taper: float) -> list[Point]:
    return [(left, y), (left + taper, y + reach), (right - taper, y + reach), (right, y)]


def _lid(width: float, depth: float, tuck: float) -> Path:
    """The outline of the lid and its tuck flap, which is a little narrower so that it slides in."""
    left, right = 0.5, width - 0.5
    radius = min(0.7 * tuck, width / 4)
    k = radius * (1 - _HANDLE)
    return Path(
        "LLLCLCLLL",
        (
            *(0, tuck, left, tuck, left, radius),
            *(left, k, left + k, 0, left + radius, 0, right - radius, 0),
            *(right - k, 0, right, k, right, radius),
            *(right, tuck, width, tuck, width, tuck + depth),
        ),
    )


def _notch(width: float) -> Path:
    """The front's top edge, with room for a fingernail."""
    half, middle, dip = min(_NOTCH, width / 4), width / 2, SAFE * 1.2
    return Path(
        "LC",
        (middle - half, 0, middle - half / 2, dip, middle + half / 2, dip, middle + half, 0),
    )
