"""What a document is made of, before it has a width or pages."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from generator.base.color import Color
from generator.base.diagnostics import Place
from generator.base.frame import Frame, Symbol
from generator.text.style import TextStyle

STYLES = (
    *("prose", "heading1", "heading2", "heading3", "callout"),
    *("table_head", "table_cell", "caption", "folio"),
)
COLORS = ("accent", "head", "stripe", "line", "highlight", "callout")


class Look(NamedTuple):
    """A document's theme: a value for each name in `STYLES` and `COLORS`."""

    styles: Mapping[str, TextStyle]
    colors: Mapping[str, Color]


class TextLink(NamedTuple):
    start: int  # in the markup
    end: int
    target: str


class Text(NamedTuple):
    """Markup, and where it was written. A draft highlights it if it `has_errors`."""

    markup: str
    place: Place | None = None
    subject: str = ""
    has_errors: bool = False
    links: tuple[TextLink, ...] = ()
    resolved: str = ""  # the markup before its links were taken out, which knows its origin


class Heading(NamedTuple):
    text: Text
    level: int = 1
    draw: Callable[[float], Frame] | None = None  # given a width; replaces the heading's style
    anchor: str = ""  # the name by which links reach it


class Paragraph(NamedTuple):
    text: Text
    style: str = ""  # default: that of the text around it


class ListItem(NamedTuple):
    marker: int | Literal["bullet", "checkbox"]
    blocks: Sequence[Block]


class Callout(NamedTuple):
    blocks: Sequence[Block]


class Rule(NamedTuple):
    pass


class Length(NamedTuple):
    """Millimetres, or a fraction of the available space."""

    value: float
    relative: bool = False

    def of(self, space: float) -> float:
        return self.value * space if self.relative else self.value


class Art(NamedTuple):
    """A drawing, to be shown at `scale` or as large as fits."""

    frame: Frame
    scale: float = 1.0
    label: Text | None = None  # under it, in a gallery


class Column(NamedTuple):
    align: str = ""  # default: by its content
    width: Length | None = None


class Table(NamedTuple):
    columns: Sequence[Column]
    header: Sequence[Text | Art] | None
    rows: Sequence[Sequence[Text | Art]]
    place: Place | None = None
    marked_rows: frozenset[int] = frozenset()
    marked_columns: frozenset[int] = frozenset()
    side_header: bool = False  # the first column names the rows


class Gallery(NamedTuple):
    arts: Sequence[Art]
    columns: int = 0
    place: Place | None = None


class Drawing(NamedTuple):
    """`draw` is given the available width. A result that is too large is scaled down."""

    draw: Callable[[float], Frame]
    place: Place | None = None


class Captioned(NamedTuple):
    block: Block
    caption: Text


class Float(NamedTuple):
    """A block at one side, with the following text wrapped beside it."""

    block: Block
    side: str  # start or end
    width: Length


class Narrow(NamedTuple):
    """A block at less than the text's width, centred."""

    block: Block
    width: Length


class Wide(NamedTuple):
    """A block that spans all columns."""

    block: Block


class Columns(NamedTuple):
    number: int
    narrowest: float = 55.0  # mm; fewer columns are used if they would be narrower


class Break(NamedTuple):
    pass


class WholePage(NamedTuple):
    frame: Frame
    title: str = ""
    anchor: str = ""


class ContentsEntry(NamedTuple):
    text: Text
    level: int
    anchor: str
    number: Symbol  # empty until the pages are known


class Contents(NamedTuple):
    title: Text
    entries: list[ContentsEntry]


Block: TypeAlias = (
    Heading
    | Paragraph
    | ListItem
    | Callout
    | Rule
    | Table
    | Gallery
    | Drawing
    | Captioned
    | Float
    | Narrow
    | Wide
    | Columns
    | Break
    | WholePage
    | Contents
)
