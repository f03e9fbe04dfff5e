"""A point-to-point map: tiles at given positions, or arranged by the routes between them.

Positions are the centres of the places, as complex numbers.
"""

import cmath
import math
import random
from collections import deque
from itertools import combinations, pairwise

from generator.base import limits
from generator.base.diagnostics import Fault, Place
from generator.base.geometry import Rect
from generator.load.boards.model import Size
from generator.load.boards.reader import BoardReader, Placed, centered, check_apart, fitted
from generator.load.boards.symbols import Symbols, lines_of, without_commas
from generator.load.nodes import Map, Node, is_blank, scalars
from generator.load.scalars import parse_length, parse_number

_ROUNDS = 100
_MOST_STARTS = 12
_MOST_PAIRS = 10_000  # of places, over all further starts, so that a large map stays quick
_GOLDEN_ANGLE = 2.4  # radians; its multiples never point the same way


_PLACE_SPACING = 1.9  # in cells, between the centres of the nearest two places
_LABEL_ROOM = 20.0  # mm more, so that a route still shows beside a label of a word or two


def placed(board: BoardReader) -> Placed | None:
    size = board.piece.size if all(board.piece.size) else None
    with board.report.step() as reading:
        given = read_places(board.keys.entries["places"], board.symbols, size)
    if reading.has_errors:
        return None
    if not (ids := list(given)):
        raise Fault("the map has no places", "list their tiles: `places: [paris, rome]`")
    found = board.unplaced("places", [list(ids)])._replace(has_tile_names=True)
    legs = (leg for way in board.routes for leg in pairwise(map(board.symbols.get, way.words)))
    links = [(ids.index(a), ids.index(b)) for a, b in legs if a in given and b in given]
    (width, height), (top, right, bottom, left) = found.cell, found.border
    area = size and Rect(
        left + width / 2,
        top + height / 2,
        size[0] - left - right - width,
        size[1] - top - bottom - height,
    )
    if area and min(area.width, area.height) < 0:
        raise Fault("a place does not fit on the board", "raise `size`, or lower `cell`")
    has_labels = any("label" in way.values for way in board.routes)
    spacing = _PLACE_SPACING * max(found.cell) + (_LABEL_ROOM if has_labels else 0)
    centers = arrange(list(given.values()), links, area, spacing)
    result = Placed(centered(found, ids, centers), size) if size else fitted(found, ids, centers)
    check_apart(result.grid, "raise `size`, lower `cell`, or give them other positions")
    _check_on_board(result)
    return result


def _check_on_board(placed: Placed) -> None:
    right, bottom = placed.size[0] - placed.grid.cell[0], placed.size[1] - placed.grid.cell[1]
    for cell in placed.grid.cells:
        if not (-0.01 <= cell.x <= right + 0.01 and -0.01 <= cell.y <= bottom + 0.01):
            hint = "a position is the place's centre: move it inwards"
            raise Fault(f"`{cell.name}` reaches over the board's edge", hint)


def read_places(node: Node, symbols: Symbols, size: Size | None) -> dict[str, complex | None]:
    """The position of each place's tile, or None where it has none."""
    typed: list[tuple[str, Place, Node | None]]
    if isinstance(node, Map):
        typed = [(name, node.key_places[name], at) for name, at in node.entries.items()]
    else:
        lines = lines_of(node)
        typed = [(name, place, None) for words, place in lines for name in without_commas(words)]
    if len(typed) > limits.PLACES:
        message = f"a map of more than {limits.PLACES} places"
        raise Fault(message, "use fewer, or a `grid`", node.place, code="limit")
    places: dict[str, complex | None] = {}
    for name, place, at in typed:
        if tile := symbols.require(name, place):
            if tile in places:
                hint = "give each place a tile of its own"
                raise Fault(f"`{tile}` is on the map twice", hint, place)
            places[tile] = None if at is None or is_blank(at) else _position(at, size)
    return places


def _position(node: Node, size: Size | None) -> complex:
    if not size:
        hint = "add one, such as `size: 280x190`"
        raise Fault("a map with positions needs a `size`", hint, node.place)
    texts = [scalar.text.strip() for _, scalar in scalars(node)]
    if len(texts) != 2:
        hint = "write its distances from the left and the top, as in [30%, 75%]"
        raise Fault("this is not a position", hint, node.place)
    try:
        x, y = (
            parse_number(text[:-1]) * whole / 100 if text.endswith("%") else parse_length(text)
            for text, whole in zip(texts, size, strict=True)
        )
    except Fault as fault:
        raise fault.at(node.place) from None
    return complex(x, y)


def arrange(
    given: list[complex | None], links: list[tuple[int, int]], area: Rect | None, spacing: float
) -> list[complex]:
    """Places that routes join come to lie near each other (stress majorization).

    The centres stay within `area`. Without one, the nearest two are `spacing` apart.
    """
    if None not in given:
        return [position for position in given if position is not None]
    hops = _hops(len(given), links)
    if area and (pinned := [position for position in given if position is not None]):
        unit = max(spacing, 0.8 * math.sqrt(area.width * area.height / len(given)))
        middle = sum(pinned) / len(pinned)
        start = [
            middle + cmath.rect(unit, index * _GOLDEN_ANGLE) if position is None else position
            for index, position in enumerate(given)
        ]
        free = [index for index, position in enumerate(given) if position is None]
        return _relaxed(start, free, hops, unit, area)
    points = _level(_untangled(hops, links))
    if not area:
        gaps = (abs(a - b) for index, a in enumerate(points) for b in points[:index])
        scale = spacing / max(0.3, min(gaps, default=1.0))
        return [point * scale for point in points]
    xs = _spread([point.real for point in points], area.x, area.width)
    ys = _spread([point.imag for point in points], area.y, area.height)
    return list(map(complex, xs, ys))


def _untangled(hops: list[list[float]], links: list[tuple[int, int]]) -> list[complex]:
    """Of the arrangements from several starts, the first whose routes cross least."""
    count, chance = len(hops), random.Random(0)
    start, tried = _first_guess(hops), []
    for _ in range(min(_MOST_STARTS, 1 + _MOST_PAIRS // count**2)):
        points = _relaxed(start, list(range(count)), hops, 1.0, None)
        if not (crossings := _crossings(points, links)):
            return points
        tried.append((crossings, points))
        start = [complex(chance.random(), chance.random()) for _ in range(count)]
    return min(tried, key=lambda attempt: attempt[0])[1]


def _crossings(points: list[complex], links: list[tuple[int, int]]) -> int:
    def separates(line: tuple[int, int], other: tuple[int, int]) -> bool:
        start, end = points[line[0]], points[line[1]]
        one, two = (((points[at] - start) * (end - start).conjugate()).imag for at in other)
        return one * two < -1e-9

    # Over three routes a place, crossings cannot be avoided, and counting them all is slow.
    pairs = combinations(sorted(set(links))[: 3 * len(points)], 2)
    return sum(separates(a, b) and separates(b, a) for a, b in pairs)


def _hops(count: int, links: list[tuple[int, int]]) -> list[list[float]]:
    """How many routes lie between any two places. Places that none joins count as far apart."""
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    table = []
    for start in range(count):
        found, waiting = {start: 0}, deque([start])
        while waiting:
            here = waiting.popleft()
            for there in neighbours[here]:
                if there not in found:
                    found[there] = found[here] + 1
                    waiting.append(there)
        table.append([found.get(index, math.sqrt(count)) for index in range(count)])
    return table


def _first_guess(hops: list[list[float]]) -> list[complex]:
    """Each place by its distances from four places that are far from each other."""
    ends = [hops[0].index(max(hops[0]))]
    for _ in range(3):
        ends.append(max(range(len(hops)), key=lambda index: min(hops[end][index] for end in ends)))
    west, east, north, south = (hops[end] for end in ends)
    return [
        complex(west[index] - east[index], north[index] - south[index]) / 2
        + cmath.rect(0.2, index * _GOLDEN_ANGLE)
        for index in range(len(hops))
    ]


def _relaxed(
    points: list[complex], free: list[int], hops: list[list[float]], unit: float, area: Rect | None
) -> list[complex]:
    for _ in range(_ROUNDS):
        for index in free:
            here, total, weights = points[index], 0j, 0.0
            for there, distance in zip(points, hops[index], strict=True):
                if distance and here != there:
                    weight = distance**-2
                    total += weight * (there + (here - there) / abs(here - there) * distance * unit)
                    weights += weight
            here = total / weights if weights else here
            if area:
                x, y = max(here.real, area.x), max(here.imag, area.y)
                here = complex(min(x, area.right), min(y, area.bottom))
            points[index] = here
    return points


def _level(points: list[complex]) -> list[complex]:
    """Turned so that the map's longest side runs from left to right."""
    middle = sum(points) / len(points)
    tilt = cmath.phase(sum((point - middle) ** 2 for point in points)) / 2
    return [(point - middle) * cmath.rect(1, -tilt) for point in points]


def _spread(values: list[float], start: float, length: float) -> list[float]:
    low, high = min(values), max(values)
    span = max(high - low, 1.0)  # places in one row stay in one row
    return [start + length * (0.5 + (value - (low + high) / 2) / span) for value in values]
