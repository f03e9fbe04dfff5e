"""Routes: lines through the centres of cells, such as roads, or along their sides, as rivers."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report, suggest
from generator.base.geometry import Point
from generator.load import keys, nodes
from generator.load.boards.model import Cell, GridDef, Route
from generator.load.boards.symbols import Symbols, lines_of, place_of, without_commas
from generator.load.nodes import Map, Node, Scalar

# Each side's name, and the corner at which it starts, clockwise, as a share of the cell's box.
_SIDES: dict[str, dict[str, Point]] = {
    "hex-flat": {
        "n": (0.25, 0),
        "ne": (0.75, 0),
        "se": (1, 0.5),
        "s": (0.75, 1),
        "sw": (0.25, 1),
        "nw": (0, 0.5),
    },
    "hex-pointy": {
        "ne": (0.5, 0),
        "e": (1, 0.25),
        "se": (1, 0.75),
        "sw": (0.5, 1),
        "w": (0, 0.75),
        "nw": (0, 0.25),
    },
}
_SQUARE: dict[str, Point] = {"n": (0, 0), "e": (1, 0), "s": (1, 1), "w": (0, 1)}
_COURSES = ("through", "along")


class TypedRoute(NamedTuple):
    course: str
    words: list[str]
    place: Place
    values: dict[str, Node]


def read_routes(items: Sequence[Node], subject: str, report: Report) -> list[TypedRoute]:
    """One route for each line of a `through` or an `along`."""
    routes = []
    for item in items:
        if not isinstance(item, Map):
            item = Map({"through": item}, {"through": item.place}, item.place)
        values = keys.checked(item, keys.ROUTE, report, f"{subject}.routes").entries
        courses = {course: values.pop(course) for course in _COURSES if course in values}
        if not courses and not item.entries.keys() - values.keys() - set(_COURSES):
            hint = "add `through: A1 B1` for centres, or `along: A1 e s` for sides"
            report.error(Fault("the route has no cells", hint, item.place, subject=subject))
        for course, node in courses.items():
            lines = [(without_commas(words), place) for words, place in lines_of(node)]
            if isinstance(node, nodes.Sequence) and all(_is_word(each) for each in node.items):
                lines = [([word for words, _ in lines for word in words], node.place)]
            routes += [TypedRoute(course, words, place, values) for words, place in lines]
    if sum(len(route.words) for route in routes) > limits.GRID_CELLS:
        message = f"routes of more than {limits.GRID_CELLS:,} steps"
        raise Fault(message, "use fewer", items[0].place, code="limit")
    return routes


def _is_word(node: Node) -> bool:
    return isinstance(node, Scalar) and len(node.text.split()) == 1


def track_route(centers: list[Point], *, closed: bool, curved: bool) -> Route:
    """The way from each space of a track to the next."""
    if not curved:
        return Route(_path_data([centers]) + "Z" * closed, centers[0], "track", {})
    points = [complex(*center) for center in centers]
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    data = "M" + _pair(centers[0])
    for before, start, end, after in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        controls = start + (end - before) / 6, end - (after - start) / 6, end  # Catmull-Rom
        data += "C" + " ".join(_pair((point.real, point.imag)) for point in controls)
    return Route(data + "Z" * closed, centers[0], "track", {})


class RoutePlacer:
    """A route names a cell by its name, or by its tile if that is on the board only once."""

    def __init__(self, grid: GridDef, symbols: Symbols) -> None:
        self.grid, self.symbols = grid, symbols
        self.by_name = {cell.name: cell for cell in grid.cells}
        self.by_tile: dict[str | None, list[Cell]] = {}
        for cell in grid.cells:
            self.by_tile.setdefault(cell.tile, []).append(cell)

    def place(self, typed: TypedRoute) -> Route:
        if typed.course == "along":
            lines = _chained(self._sides(typed))
        else:
            lines = [[self._cell(word, typed.place).center(self.grid.cell) for word in typed.words]]
        if not (legs := [leg for line in lines for leg in pairwise(line)]):
            hint = "name two cells or more, on one line"
            raise Fault("the route leads nowhere", hint, typed.place)
        (x1, y1), (x2, y2) = legs[(len(legs) - 1) // 2]
        return Route(_path_data(lines), ((x1 + x2) / 2, (y1 + y2) / 2), typed.course, typed.values)

    def _cell(self, word: str, line: Place) -> Cell:
        if cell := self.by_name.get(word):
            return cell
        cells = self.by_tile.get(self.symbols.get(word), [])
        if len(cells) == 1:
            return cells[0]
        if cells:
            message = f"the tile `{word}` is on the board {len(cells)} times"
            raise Fault(message, f"name one cell, such as {cells[0].name}", place_of(word, line))
        first, last = self.grid.cells[0].name, self.grid.cells[-1].name
        hint = f"its cells are named {first} to {last}"
        if self.grid.has_tile_names:
            hint = suggest(word, self.by_name, "add it to `places`")
        raise Fault(f"the board has no cell `{word}`", hint, place_of(word, line))

    def _sides(self, typed: TypedRoute) -> Iterator[tuple[Point, Point]]:
        """`0203 n ne` is two sides of that cell, and `0203/0303` the side between two."""
        if self.grid.arrangement != "grid":
            raise Fault("only a grid's cells have sides", "use `through`", typed.place)
        names = list(_SIDES.get(self.grid.shape, _SQUARE))
        hint = f"follow a cell with its sides, of {' '.join(names)}; or write two cells as A1/A2"
        cell, is_used = None, True
        for word in typed.words:
            if cell and word.lower() in names:
                yield self._sides_of(cell)[word.lower()]
                is_used = True
            elif not is_used or (word.isalpha() and not self.symbols.get(word)):
                raise Fault(f"`{word}` is not a side here", hint, place_of(word, typed.place))
            elif "/" in word:
                yield self._shared_side(word, typed.place)
            else:
                cell, is_used = self._cell(word, typed.place), False
        if not is_used:
            raise Fault(f"which side of `{typed.words[-1]}`?", hint, typed.place)

    def _sides_of(self, cell: Cell) -> dict[str, tuple[Point, Point]]:
        starts, (width, height) = _SIDES.get(self.grid.shape, _SQUARE), self.grid.cell
        corners = [(cell.x + x * width, cell.y + y * height) for x, y in starts.values()]
        return dict(zip(starts, pairwise([*corners, corners[0]]), strict=True))

    def _shared_side(self, word: str, line: Place) -> tuple[Point, Point]:
        one, other = (self._cell(name, line) for name in word.split("/", 1))
        for start, end in self._sides_of(one).values():
            if any(_meet(start, b) and _meet(end, a) for a, b in self._sides_of(other).values()):
                return start, end
        message = f"{one.name} and {other.name} have no side in common"
        raise Fault(message, "name two cells that touch", place_of(word, line))


def _chained(sides: Iterator[tuple[Point, Point]]) -> list[list[Point]]:
    """Sides that follow each other become one line, so that its dashes and corners run on."""
    lines: list[list[Point]] = []
    for start, end in sides:
        line = lines[-1] if lines else []
        if len(line) == 2 and (_meet(line[0], start) or _meet(line[0], end)):
            line.reverse()
        if line and _meet(line[-1], start):
            line.append(end)
        elif line and _meet(line[-1], end):
            line.append(start)
        else:
            lines.append([start, end])
    return lines


def _meet(one: Point, other: Point) -> bool:
    return math.dist(one, other) < 0.01


def _path_data(lines: list[list[Point]]) -> str:
    return "".join("M" + "L".join(map(_pair, line)) for line in lines)


def _pair(point: Point) -> str:
    return f"{round(point[0], 2):g} {round(point[1], 2):g}"
