"""Gives each board its cells, routes and size, once the tiles are known."""

from importlib import import_module
from itertools import combinations
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Report, suggest
from generator.base.sizes import CARD_SIZES, parse_size
from generator.load.boards import routes
from generator.load.boards.model import Border, Cell, GridDef, Size
from generator.load.boards.symbols import Symbols
from generator.load.keys import BOARD_KINDS
from generator.load.model import PieceDef, SetDef
from generator.load.nodes import Map, Node, scalars
from generator.load.pieces import shaped
from generator.load.scalars import parse_length

_BORDER = 10.0
SQUARE = ("rect", "rounded")
# The keys that only some boards can use.
_NEEDS = {
    "spaces": ("track",),
    "across": ("track",),
    "gap": ("track",),
    "numbering": ("grid", "track"),
    "routes": tuple(BOARD_KINDS),
}


class Placed(NamedTuple):
    grid: GridDef
    size: Size


def read_boards(sets: dict[str, SetDef | None], report: Report) -> None:
    for boards in sets.values():
        if boards and boards.kind == "board":
            for id, board in boards.pieces.items():
                try:
                    boards.pieces[id] = _with_cells(board, f"{boards.name}/{id}", sets, report)
                except Fault as fault:
                    report.error(fault.at(board.place, f"{boards.name}/{id}"))


def _with_cells(
    board: PieceDef, subject: str, sets: dict[str, SetDef | None], report: Report
) -> PieceDef:
    entries = Map(board.settings, {}, board.place)
    if not (arrangement := _arrangement(entries)):
        return board
    tiles = _tile_set(entries, sets)
    if tiles is None or not tiles.is_complete:
        return board
    reader = BoardReader(board, tiles, subject, report)
    if not (placed := import_module(f"generator.load.boards.{arrangement}").placed(reader)):
        return board
    width, height = (round(side, 4) for side in placed.size)
    if max(width, height) > limits.SIDE:
        message = f"a board of {width:g} × {height:g} mm has a side over {limits.SIDE:,} mm"
        raise Fault(message, "lower `cell` or `border`, or split the grid", code="limit")
    return board._replace(grid=reader.with_routes(placed.grid), size=(width, height))


def _arrangement(board: Map) -> str | None:
    """Its kind; None for a board that has only a size."""
    found = [key for key in BOARD_KINDS if key in board.entries]
    if len(found) > 1:
        raise Fault(f"the board has both `{found[0]}` and `{found[1]}`", "remove one")
    for key, owners in _NEEDS.items():
        if key in board.entries and not set(found) & set(owners):
            wanted = " or ".join(f"`{owner}`" for owner in owners)
            place = board.entries[key].place
            raise Fault(f"`{key}` is for a board with {wanted}", "add that, or remove it", place)
    size = board.scalar("size")
    if not found and "size" not in board.entries:
        hint = "add one, such as `size: 280x400`; or a `track` or `places`"
        raise Fault("a board needs a `grid` or a `size`", hint)
    if size and found and found != ["places"]:
        raise Fault(f"the {found[0]} sets this board's size", "use `cell` and `border`", size.place)
    return found[0] if found else None


class BoardReader:
    """What every kind of board needs. The module of a kind has `placed(board)`, which returns
    None if its errors leave no tile."""

    def __init__(self, board: PieceDef, tiles: SetDef, subject: str, report: Report) -> None:
        self.piece, self.tiles, self.subject, self.report = board, tiles, subject, report
        self.keys = Map(board.settings, {}, board.place)
        self.symbols = Symbols(tiles, subject, report)
        self.routes = routes.read_routes(self.keys.list("routes"), subject, report)
        self.numbering = self.keys.scalar("numbering")

    def with_routes(self, found: GridDef) -> GridDef:
        placer, placed = routes.RoutePlacer(found, self.symbols), list(found.routes)
        for typed in self.routes:
            try:
                placed.append(placer.place(typed))
            except Fault as fault:
                self.report.error(fault.at(typed.place, f"{self.subject}.routes"))
        return found._replace(routes=tuple(placed))

    def unplaced(self, arrangement: str, rows: list[list[str | None]]) -> GridDef:
        used = [self.tiles.pieces[id] for row in rows for id in row if id]
        shape, cell = used[0].shape, used[0].size
        if odd := next((tile for tile in used if tile.shape != shape), None):
            message = f"`{odd.id}` is {odd.shape}, and `{used[0].id}` {shape}"
            raise Fault(message, "give a board's tiles one `shape`", odd.place)
        if typed := self.keys.scalar("cell"):
            try:
                cell = shaped(parse_size(typed.text, CARD_SIZES), shape)
            except Fault as fault:
                raise fault.at(typed.place, f"{self.subject}.cell") from None
        border = _border(self.keys.entries.get("border"), f"{self.subject}.border")
        return GridDef(self.tiles.name, rows, shape, cell, border, arrangement, ())

    def length(self, key: str, default: float) -> float:
        if not (typed := self.keys.scalar(key)):
            return default
        try:
            if not 0 <= (length := parse_length(typed.text)) <= limits.SIDE:
                raise Fault(f"`{key}` is out of range", "give millimetres, from 0")
        except Fault as fault:
            raise fault.at(typed.place, f"{self.subject}.{key}") from None
        return length

    def whole(self, key: str, least: int) -> int | None:
        typed = self.keys.scalar(key)
        if typed and not (typed.text.isdecimal() and len(typed.text) < 5):
            raise Fault(
                f"`{typed.text}` is not a whole number", "write one, such as 8", typed.place
            )
        if typed and int(typed.text) < least:
            raise Fault(f"`{key}` is too small", f"give {least} or more", typed.place)
        return typed and int(typed.text)


def centered(found: GridDef, names: list[str], centers: list[complex]) -> GridDef:
    corners = (center - complex(*found.cell) / 2 for center in centers)
    cells = (
        Cell(name, tile or "", 0, index, round(corner.real, 2), round(corner.imag, 2))
        for index, (name, tile, corner) in enumerate(zip(names, *found.rows, corners, strict=True))
    )
    return found._replace(cells=tuple(cells))


def fitted(found: GridDef, names: list[str], centers: list[complex]) -> Placed:
    """The cells on a board that is just large enough for them and the border."""
    xs, ys = [center.real for center in centers], [center.imag for center in centers]
    (width, height), (top, _, _, left) = found.cell, found.border
    shift = complex(left + width / 2 - min(xs), top + height / 2 - min(ys))
    inner = round(max(xs) - min(xs), 2) + width, round(max(ys) - min(ys), 2) + height
    placed = centered(found, names, [center + shift for center in centers])
    return Placed(placed, bordered(inner, found.border))


def bordered(inner: Size, border: Border) -> Size:
    top, right, bottom, left = border
    return left + inner[0] + right, top + inner[1] + bottom


def check_apart(found: GridDef, cure: str) -> None:
    width, height = found.cell
    for one, other in combinations(found.cells, 2):
        x, y = abs(one.x - other.x) / width, abs(one.y - other.y) / height
        # Round cells may come a little closer in a bend, where only their rims touch.
        if (max(x, y) < 0.99) if found.shape in SQUARE else (x * x + y * y < 0.8):
            raise Fault(f"the cells `{one.name}` and `{other.name}` overlap", cure)


def _tile_set(entries: Map, sets: dict[str, SetDef | None]) -> SetDef | None:
    """None where the set's own file is broken."""
    names = [name for name, found in sets.items() if not found or found.kind == "tile"]
    typed = entries.scalar("tiles")
    if typed and typed.text not in names:
        hint = suggest(typed.text, names) or "add a set with `tiles:`"
        raise Fault(f"there is no set of tiles `{typed.text}`", hint, typed.place)
    if not typed and len(names) != 1:
        raise Fault("the board does not say which tiles it has", "add `tiles: SET`")
    return sets[typed.text if typed else names[0]]


def _border(node: Node | None, subject: str) -> Border:
    if node is None:
        return (_BORDER,) * 4
    try:
        sides = [parse_length(scalar.text) for _, scalar in scalars(node)]
        if len(sides) not in (1, 2, 4) or min(sides) < 0:
            hint = "give 1, 2 or 4 lengths of 0 or more, clockwise from the top"
            raise Fault("this is not a border", hint)
    except Fault as fault:
        raise fault.at(node.place, subject) from None
    top, right, bottom, left = (sides * 4)[:4]
    return top, right, bottom, left
