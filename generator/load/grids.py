"""A board's grid: one line of tile symbols for each row."""

from collections import Counter

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report, suggest
from generator.base.sizes import CARD_SIZES, parse_size
from generator.load.model import GridDef, PieceDef, SetDef
from generator.load.nodes import Map, Node, Scalar, Sequence, scalars
from generator.load.pieces import shaped
from generator.load.scalars import parse_number

_GAP = "."
_BORDER = 10.0


def read_grids(sets: dict[str, SetDef | None], report: Report) -> None:
    """Give each board its grid and size, now that the tiles are known."""
    for boards in sets.values():
        if boards and boards.kind == "board":
            for id, board in boards.pieces.items():
                try:
                    boards.pieces[id] = _with_grid(board, f"{boards.name}/{id}", sets, report)
                except Fault as fault:
                    report.error(fault.at(board.place, f"{boards.name}/{id}"))


def grid_size(grid: GridDef) -> tuple[float, float]:
    """The size of all the cells together, without the border."""
    (width, height), rows, columns = grid.cell, len(grid.rows), len(grid.rows[0])
    if grid.shape == "hex-pointy":
        return width * (columns + 0.5 * (rows > 1)), height * (0.75 * rows + 0.25)
    if grid.shape == "hex-flat":
        return width * (0.75 * columns + 0.25), height * (rows + 0.5 * (columns > 1))
    return width * columns, height * rows


def _with_grid(
    board: PieceDef, subject: str, sets: dict[str, SetDef | None], report: Report
) -> PieceDef:
    entries = Map(board.settings, {}, board.place)
    if "grid" not in entries.entries:
        if "size" not in entries.entries:
            raise Fault("a board needs a `grid` or a `size`", "add one, such as `size: 280x400`")
        return board
    if size := entries.scalar("size"):
        raise Fault("the grid sets this board's size", "use `cell` and `border`", size.place)
    tiles = _tile_set(entries, sets)
    if tiles is None or not tiles.is_complete:
        return board
    with report.step() as reading:
        rows = _rows(entries.entries["grid"], _symbols(tiles, report), subject, report)
    used = [tiles.pieces[id] for row in rows for id in row if id]
    if reading.has_errors and not used:
        return board
    if not used:
        raise Fault("the grid has no tiles", "type a row of symbols per line")
    shape, cell = used[0].shape, used[0].size
    if odd := next((tile for tile in used if tile.shape != shape), None):
        message = f"`{odd.id}` is {odd.shape}, and `{used[0].id}` {shape}"
        raise Fault(message, "give a grid's tiles one `shape`", odd.place)
    if typed := entries.scalar("cell"):
        try:
            cell = shaped(parse_size(typed.text, CARD_SIZES), shape)
        except Fault as fault:
            raise fault.at(typed.place, f"{subject}.cell") from None
    top, right, bottom, left = border = _border(entries.entries.get("border"), f"{subject}.border")
    grid = GridDef(tiles.name, rows, shape, cell, border)
    width, height = grid_size(grid)
    width, height = round(left + width + right, 4), round(top + height + bottom, 4)
    if max(width, height) > limits.SIDE:
        message = f"a board of {width:g} × {height:g} mm has a side over {limits.SIDE:,} mm"
        raise Fault(message, "lower `cell` or `border`, or split the grid", code="limit")
    return board._replace(grid=grid, size=(width, height))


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


def _symbols(tiles: SetDef, report: Report) -> dict[str, str]:
    """The tile for each symbol. A `symbol` wins over an id, and that over an icon."""
    signs: dict[str, str] = {}
    for tile in tiles.pieces.values():
        if isinstance(icon := tile.front.values.get("icon"), Scalar):
            # An icon that two tiles share is not a symbol for either.
            signs[_bare(icon.text)] = "" if _bare(icon.text) in signs else tile.id
    signs = {sign: id for sign, id in signs.items() if id} | {id: id for id in tiles.pieces}
    typed: dict[str, str] = {}
    for tile in tiles.pieces.values():
        if isinstance(symbol := tile.settings.get("symbol"), Scalar) and symbol.text:
            other = typed.setdefault(_bare(symbol.text), tile.id)
            if other != tile.id:
                message = f"`{other}` has the symbol `{symbol.text}` too"
                report.error(Fault(message, "give each tile its own", symbol.place))
    return signs | typed


def _bare(symbol: str) -> str:
    return symbol.replace("\ufe0f", "")


def _rows(
    node: Node, symbols: dict[str, str], subject: str, report: Report
) -> list[list[str | None]]:
    lines = _lines(node)
    if sum(len(signs) for signs, _ in lines) > limits.GRID_CELLS:
        message = f"a grid of more than {limits.GRID_CELLS:,} cells"
        raise Fault(message, "make it smaller", node.place, code="limit")
    lengths = [len(signs) for signs, _ in lines]
    width = max(usual := Counter(lengths), key=usual.__getitem__, default=0)
    rows: list[list[str | None]] = []
    for number, (signs, place) in enumerate(lines, 1):
        if len(signs) != width:
            message = f"ragged grid: row {number} is {len(signs)} wide, the others {width}"
            hint = f"put a space between symbols, and `{_GAP}` for a gap"
            report.error(Fault(message, hint, place, subject=subject, code="ragged-grid"))
        for sign in dict.fromkeys(signs):
            if sign != _GAP and _bare(sign) not in symbols:
                column = place.source.line(place.line).find(sign, place.column - 1) + 1
                at = place._replace(column=column or place.column)
                message = f"no tile has the symbol `{sign}`"
                hint = suggest(sign, symbols) or "add a tile that has it as its `symbol`"
                report.error(Fault(message, hint, at, subject=subject))
        rows.append([symbols.get(_bare(sign)) for sign in (signs + [_GAP] * width)[:width]])
    return rows


def _lines(node: Node) -> list[tuple[list[str], Place]]:
    if isinstance(node, Sequence):
        return [
            ([sign for _, scalar in scalars(row) for sign in scalar.text.split()], row.place)
            for row in node.items
        ]
    assert isinstance(node, Scalar)
    source, first, column, _ = node.place
    style = source.line(first)[column - 1 : column]
    if style != "|" and "\n" not in node.text and source.line(first + 1).strip() in node.text:
        below = source.line(first + 1).strip()
        if below and node.text.strip() != below and len(below.split()) > 1:
            raise Fault("YAML joins these rows into one", "start them with `grid: |`", node.place)
    lines = []
    for number, text in enumerate(node.text.split("\n"), first + 1):
        if signs := text.split():
            place = Place(source, number, source.line(number).find(signs[0]) + 1 or 1)
            lines.append((signs, place if style == "|" else node.place))
    return lines


def _border(node: Node | None, subject: str) -> tuple[float, float, float, float]:
    if node is None:
        return (_BORDER,) * 4
    try:
        sides = [float(parse_number(scalar.text)) for _, scalar in scalars(node)]
        if len(sides) not in (1, 2, 4) or min(sides) < 0:
            hint = "give 1, 2 or 4 lengths of 0 or more, clockwise from the top"
            raise Fault("this is not a border", hint)
    except Fault as fault:
        raise fault.at(node.place, subject) from None
    top, right, bottom, left = (sides * 4)[:4]
    return top, right, bottom, left
