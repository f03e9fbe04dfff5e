"""What a document is made of, before it has a width or pages."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from generator.base.color import Color
from generator.base.diagnostics import Place
from generator.base.frame import Frame
from generator.text.style import TextStyle

STYLES = (
    *("prose", "heading1", "heading2", "heading3", "callout"),
    *("table_head", "table_cell", "caption", "folio"),
)
COLORS = ("accent", "head", "stripe", "line", "highlight", "callout")


class Look(NamedTuple):
    """A value for each of `STYLES` and `COLORS`."""

    styles: Mapping[str, TextStyle]
    colors: Mapping[str, Color]


class Text(NamedTuple):
    """Markup, and where it was written. `flawed` marks it in a draft."""

    markup: str
    place: Place | None = None
    subject: str = ""
    flawed: bool = False


class Heading(NamedTuple):
    text: Text
    level: int = 1
    draw: Callable[[float], Frame] | None = None  # at a width, instead of the heading's style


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
    """Millimetres, or a share of the room there is."""

    value: float
    relative: bool = False

    def of(self, room: float) -> float:
        return self.value * room if self.relative else self.value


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
    """Drawn for the width there is. One that comes out larger than the room shrinks whole."""

    draw: Callable[[float], Frame]
    place: Place | None = None


class Captioned(NamedTuple):
    block: Block
    caption: Text


class Float(NamedTuple):
    """A block at one side, with the prose after it beside it."""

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
    narrowest: float = 55.0  # where they would be narrower, there are fewer


class Break(NamedTuple):
    pass


class WholePage(NamedTuple):
    frame: Frame
    title: str = ""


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
)
