"""A rulebook's tables, figures and pictures, with the real pieces in them."""

from collections.abc import Iterator

from generator.base import limits
from generator.base.diagnostics import Fault, Place
from generator.base.frame import Frame, Shape, Stamp, Stroke, Symbol
from generator.base.geometry import Rect, outline, translation
from generator.base.sizes import INCH
from generator.documents.flow import blocks as b
from generator.documents.flow.strips import draft_mark, text_of
from generator.layout.compositor import Compositor
from generator.load.rulebook.model import Entry, FenceDef
from generator.resolve.pieces import Piece
from generator.resolve.rulebook import Values
from generator.resolve.templates.uses import uses
from generator.resolve.values import Text

_ICON_HEIGHT, _CELL_PIECE_HEIGHT = 7.0, 16.0
_DEFAULT_SCALE = 0.5
_OUTLINE_WIDTH = 0.2  # mm on paper, so that a white piece shows on white paper
_DPI = 200  # a picture is never enlarged beyond this resolution
_PLACEHOLDER = Rect(0, 0, 40, 30)


class Figures:
    """Builds tables and figures. Methods raise a Fault, or Skipped if it is already reported."""

    def __init__(self, compositor: Compositor, scale: float) -> None:
        """`scale` shrinks the pieces, for a smaller page."""
        self.scale = scale
        self.compositor = compositor
        self.cells = 0

    def table(self, fence: FenceDef, values: Values) -> b.Table:
        entry, place = fence.entry, fence.entry.keys.place
        parts = [part for part in fence.parts if values.holds(part, "when", default=True)]
        texts = [
            part.prose("text")
            for part in parts
            if (text := part.keys.scalar("text")) and "when" in uses(text.text).keys
        ]
        rows = [r for r in values.rows(entry) if None not in map(r.values.optional_text, texts)]
        self._count_cells(len(rows) * len(parts))
        header = [text_of(values.text(part.prose("header")), part.keys.place) for part in parts]
        cells = [[self._cell(part, row.values) for part in parts] for row in rows]
        for row, own in zip(rows, cells, strict=True):
            at = next((n for n, cell in enumerate(own) if isinstance(cell, b.Text)), None)
            if row.mark and at is not None and isinstance(cell := own[at], b.Text):
                who = values.edition.words.players(row.mark)
                own[at] = cell._replace(markup=f"{cell.markup} ({who})")
        marked = frozenset(index for index, row in enumerate(rows) if row.marked)
        if parts and values.holds(entry, "transpose"):
            first, *rest = zip(header, *cells, strict=True)
            across = [b.Column("start"), *(b.Column("center") for _ in rows)]
            columns = frozenset(index + 1 for index in marked)
            return b.Table(across, first, rest, place, marked_columns=columns, side_header=True)
        has_header = any(text.markup for text in header)
        declared = [_column(part, values) for part in parts]
        return b.Table(declared, header if has_header else None, cells, place, marked)

    def gallery(self, fence: FenceDef, values: Values) -> b.Gallery:
        arts = [art for part in fence.parts for art in self._arts(part, fence.entry, values)]
        columns = values.positive(fence.entry, "columns", 0)
        return b.Gallery(arts, round(columns), fence.entry.keys.place)

    def picture(self, name: str, place: Place) -> b.Drawing:
        try:
            symbol, pixels, _, warnings = self.compositor.artwork(name)
        except Fault as fault:
            self.compositor.report.error(fault.at(place))
            return b.Drawing(lambda _: Frame(*_PLACEHOLDER[2:], (draft_mark(_PLACEHOLDER),)), place)

        for warning in warnings:
            self.compositor.report.warn(warning)

        def draw(space: float) -> Frame:
            width = min(space, pixels[0] * INCH / _DPI) if pixels else space
            return _stamped(symbol, width / symbol.bounds.width)

        return b.Drawing(draw, place)

    def _count_cells(self, cells: int) -> None:
        self.cells += cells
        if self.cells > limits.RULEBOOK_LINES:
            message = f"the rulebook has more than {limits.RULEBOOK_LINES:,} cells and pieces"
            raise Fault(message, "show fewer rows, with `where` or a slice", code="limit")

    def _cell(self, column: Entry, values: Values) -> b.Text | b.Art:
        keys = column.keys.entries
        if "text" in keys:
            return text_of(values.text(column.prose("text")), keys["text"].place)
        if "piece" in keys:
            pieces = values.pieces(column)
            if len(pieces) > 1:
                hint = "pick one, for example with `| first`"
                values.refuse(f"a cell cannot show {len(pieces)} pieces", hint, keys["piece"])
            height = values.length(keys.get("height"), _CELL_PIECE_HEIGHT)
            side = values.get(column, "side", "code", "front")
            return self._piece(pieces[0], side, height, 1.0) if pieces else b.Text("")
        if not (name := values.get(column, "icon", "icon")):
            return b.Text("")
        color = self.compositor.color(values.get(column, "color", "color", "book_ink"))
        try:
            symbol = self.compositor.icon(name, color)
        except Fault as fault:
            raise fault.at(name.place if isinstance(name, Text) else keys["icon"].place) from None
        height = values.length(keys.get("height"), _ICON_HEIGHT)
        return b.Art(_stamped(symbol, height / symbol.bounds.height))

    def _arts(self, part: Entry, figure: Entry, values: Values) -> Iterator[b.Art]:
        """The pieces of one entry of a figure. The entry's keys override the figure's."""

        def entry_with(*keys: str) -> Entry:
            return part if any(key in part.keys.entries for key in keys) else figure

        pieces = values.pieces(part)
        self._count_cells(len(pieces))
        sized = entry_with("height", "scale")
        side = values.get(entry_with("side"), "side", "code", "front")
        for piece, own in zip(pieces, values.each(figure, pieces), strict=True):
            if own.holds(part, "when", default=True):
                height = own.length(sized.keys.entries.get("height"))
                art = self._piece(piece, side, height, own.positive(sized, "scale", _DEFAULT_SCALE))
                label = own.text(entry_with("label").prose("label"))
                yield art._replace(label=text_of(label, part.keys.place) if label else None)

    def _piece(self, piece: Piece, side: str, height: float, scale: float) -> b.Art:
        """A blank back shows as the bare outline."""
        symbol = self.compositor.figure(piece, side)
        rect = Rect(0, 0, *piece.definition.size)
        scale = self.scale * (height / rect.height if height else scale)
        cut = piece.definition.front.layout.cut
        face = self.compositor.face(piece, side if symbol else "front") if cut else None
        path = face.edge(piece.shown_shape) if face else outline(piece.shown_shape, rect)
        edge = Shape(path, None, Stroke(self.compositor.color("book_line"), _OUTLINE_WIDTH / scale))
        return b.Art(Frame(*rect[2:], (Stamp(symbol), edge) if symbol else (edge,)), scale)


def _column(part: Entry, values: Values) -> b.Column:
    width = values.size(part.keys.entries.get("width"), shares=True)
    return b.Column(values.get(part, "align", "code", ""), width and b.Length(*width))


def _stamped(symbol: Symbol, scale: float) -> Frame:
    x, y, width, height = symbol.bounds
    stamp = Stamp(symbol, translation(-x * scale, -y * scale, scale))
    return Frame(width * scale, height * scale, (stamp,))
