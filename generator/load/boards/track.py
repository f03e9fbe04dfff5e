"""A track: a list of spaces, laid out as a loop, a line or a spiral.

Square spaces lie in rows and columns, and all others on curves. Positions are complex numbers, in
steps from one space to the next.
"""

import cmath
import math
import re
from collections.abc import Iterator
from itertools import count, islice, pairwise

from generator.base.diagnostics import Fault
from generator.load.boards.model import Cell
from generator.load.boards.reader import SQUARE, BoardReader, Placed, check_apart, fitted
from generator.load.boards.routes import track_route
from generator.load.boards.symbols import Symbols, lines_of, without_commas
from generator.load.nodes import Node

MOST_SPACES = 400
_REPEAT = re.compile(r"(.+?)[*×]([0-9]{1,9})")
_ASPECT = 1.45  # by default a track is about as oblong as a sheet of paper
_CORNER = 1.7  # the radius of a loop's corners
_LANE = 1.35  # between the rows of a line, and between the turns of a spiral
_SAMPLE = 0.01  # the curves are walked in strides of this length


_TRACK_GAP = 3.0


def placed(board: BoardReader) -> Placed | None:
    course, typed = board.keys.scalar("track"), board.keys.entries.get("spaces")
    spaces = read_spaces(typed, board.symbols) if typed else []
    if not (course and spaces):
        raise Fault("the track has no spaces", "list their tiles: `spaces: start road*20`")
    if not all(spaces):
        return None
    found = board.unplaced("track", [spaces])
    square, gap = found.shape in SQUARE, board.length("gap", _TRACK_GAP)
    across, down = (side + gap for side in (found.cell if square else [max(found.cell)] * 2))
    steps = positions(course.text, len(spaces), board.whole("across", 1), square=square)
    centers = [complex(step.real * across, step.imag * down) for step in steps]
    is_numbered = not (board.numbering and board.numbering.text == "none")
    first = board.whole("numbering", 0) if is_numbered else None
    names = [str(index + (1 if first is None else first)) for index in range(len(spaces))]
    found, size = fitted(found._replace(is_numbered=is_numbered), names, centers)
    check_apart(found, "raise `gap`, or change `across`")
    points = [cell.center(found.cell) for cell in found.cells]
    way = track_route(points, closed=course.text == "loop", curved=not square)
    cells = _with_headings(found.cells, closed=course.text == "loop")
    return Placed(found._replace(cells=cells, routes=(way,)), size)


def _with_headings(cells: tuple[Cell, ...], *, closed: bool) -> tuple[Cell, ...]:
    if len(cells) < 2:
        return cells
    steps = [*pairwise(cells), (cells[-1], cells[0]) if closed else cells[-2:]]
    angles = (round(math.degrees(math.atan2(b.y - a.y, b.x - a.x)), 1) for a, b in steps)
    return tuple(cell._replace(heading=angle) for cell, angle in zip(cells, angles, strict=True))


def read_spaces(node: Node, symbols: Symbols) -> list[str | None]:
    """The tile of each space. `road*5` is five spaces."""
    spaces: list[str | None] = []
    for words, place in lines_of(node):
        joined = re.sub(r" ?([*×]) ?(?=[0-9])", r"\1", " ".join(words))
        for word in without_commas([joined]):
            repeat = None if symbols.get(word) else _REPEAT.fullmatch(word)
            symbol, times = (repeat[1], int(repeat[2])) if repeat else (word, 1)
            if len(spaces) + times > MOST_SPACES:
                message = f"a track of more than {MOST_SPACES} spaces"
                raise Fault(message, "make it shorter", place, code="limit")
            spaces += [symbols.require(symbol, place)] * times
    return spaces


def positions(course: str, spaces: int, across: int | None, *, square: bool) -> list[complex]:
    """`across` is how many spaces wide the track is. A track starts at the top, clockwise."""
    if course == "loop":
        if spaces < 4:
            raise Fault("a loop needs 4 spaces or more", "add spaces, or use `track: line`")
        if across and not 2 <= across <= spaces // 2:
            hint = f"give `across` a number from 2 to {spaces // 2}"
            raise Fault(f"a loop of {spaces} spaces cannot be {across} across", hint)
        return _square_loop(spaces, across) if square else _round_loop(spaces, across)
    if course == "spiral" and not square:
        if across:
            raise Fault("a round spiral takes its size from its spaces", "remove `across`")
        return _round_spiral(spaces)
    across = across or math.ceil(math.sqrt(spaces * _ASPECT * (1 if square else _LANE)))
    if course == "spiral":
        return list(islice(_square_spiral(across, math.ceil(spaces / across)), spaces))
    if square or across >= spaces:
        rows = (divmod(index, across) for index in range(spaces))
        return [complex(across - 1 - x if y % 2 else x, y) for y, x in rows]
    return list(islice(_evenly(_serpentine(across - 1)), spaces))


def _square_loop(spaces: int, across: int | None) -> list[complex]:
    width = across - 1 if across else min(round(spaces * 0.3), spaces // 2 - 1)
    height = math.ceil(spaces / 2) - width
    bottom = spaces - width - 2 * height  # with an odd number of spaces, this side has one fewer
    return [
        *(complex(x, 0) for x in range(width)),
        *(complex(width, y) for y in range(height)),
        *(complex(width - x * width / bottom, height) for x in range(bottom)),
        *(complex(0 if bottom or y else width / 2, height - y) for y in range(height)),
    ]


def _square_spiral(columns: int, rows: int) -> Iterator[complex]:
    position, heading, lengths = complex(-1, 0), complex(1, 0), [columns, rows - 1]
    for turn in count():
        for _ in range(lengths[turn % 2]):
            yield (position := position + heading)
        lengths[turn % 2] -= 1
        heading *= 1j


def _round_loop(spaces: int, across: int | None) -> list[complex]:
    """A rectangle with round corners, whose outline is as long as the track."""
    width, height, radius = 0.0, 0.0, 0.0
    for _ in range(40):  # the radius and the sides depend on each other
        half = spaces / 2 + (4 - math.pi) * radius
        width = across - 1 if across else half * _ASPECT / (1 + _ASPECT)
        height = half - width
        radius = min(_CORNER, width / 2, height / 2)
    straights, quarter = (width - 2 * radius, height - 2 * radius), math.pi * radius / 2

    def at(distance: float) -> complex:
        start, heading = complex(radius, 0), complex(1, 0)
        for straight in straights * 2:
            if distance < straight + quarter:
                break
            distance -= straight + quarter
            start += heading * complex(straight + radius, radius)
            heading *= 1j
        angle = max(0.0, distance - straight) / radius
        bend = radius * 1j * (1 - cmath.exp(1j * angle))
        return start + heading * (min(distance, straight) + bend)

    return [at(index) for index in range(spaces)]


def _round_spiral(spaces: int) -> list[complex]:
    def outwards() -> Iterator[complex]:
        angle = 0.0
        while True:
            radius = _LANE * angle / math.tau
            yield cmath.rect(radius, -angle)
            angle += _SAMPLE / max(radius, 0.3)

    inwards = list(islice(_evenly(outwards()), spaces))[::-1]
    turn = -1j * abs(inwards[0]) / inwards[0] if spaces > 1 else 1
    return [position * turn for position in inwards]


def _serpentine(width: float) -> Iterator[complex]:
    """Rows that run right and left in turn, joined by half circles."""
    radius = _LANE / 2
    width = max(width, _LANE)
    for row in count():
        start = radius if row else 0.0
        strides = range(round((width - radius - start) / _SAMPLE))
        straight = [complex(start + stride * _SAMPLE, 0) for stride in strides]
        angles = (stride * _SAMPLE / radius for stride in range(round(math.pi * radius / _SAMPLE)))
        pivot = complex(width - radius, radius)
        bend = [pivot + cmath.rect(radius, angle - math.pi / 2) for angle in angles]
        for point in straight + bend:
            yield complex(width - point.real if row % 2 else point.real, point.imag + row * _LANE)


def _evenly(curve: Iterator[complex]) -> Iterator[complex]:
    """The points of the curve that are one step apart in a straight line."""
    yield (last := next(curve))
    for point in curve:
        if abs(point - last) >= 1 - _SAMPLE / 2:
            yield (last := point)
