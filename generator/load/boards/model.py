"""A board's cells and routes, placed in millimetres from its top left corner."""

from typing import NamedTuple, TypeAlias

from generator.base.geometry import Point
from generator.load.nodes import Node

Size: TypeAlias = tuple[float, float]
Border: TypeAlias = tuple[float, float, float, float]  # top, right, bottom, left


class Cell(NamedTuple):
    name: str
    tile: str  # its id
    row: int  # from 0. The cells of a track or a map of places are all in one row.
    column: int
    x: float  # the top left corner of its box
    y: float
    heading: float | None = None  # the way on from it: degrees clockwise from pointing right

    def center(self, size: Size) -> Point:
        return self.x + size[0] / 2, self.y + size[1] / 2


class Route(NamedTuple):
    path: str  # SVG path data
    middle: Point  # where its label goes
    course: str  # through (the centres of cells), along (their sides), or track
    values: dict[str, Node]  # its look and label


class GridDef(NamedTuple):
    tiles: str  # the set's name
    rows: list[list[str | None]]  # tile ids; None is a gap
    shape: str
    cell: Size
    border: Border
    arrangement: str  # its kind, such as grid
    cells: tuple[Cell, ...]
    column_names: tuple[str, ...] = ()
    row_names: tuple[str | int, ...] = ()
    is_numbered: bool = False  # the cells show their names
    has_tile_names: bool = False  # a cell is called as its tile is
    routes: tuple[Route, ...] = ()
