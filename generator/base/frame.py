"""Frames: laid-out faces and pages as plain data, which the output stage only paints.

Lengths are millimetres, x runs right and y down from the top left of the trim.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from generator.base.color import Color
from generator.base.die import Die
from generator.base.geometry import Matrix, Path, Rect, outline
from generator.base.raster import Raster


class Gradient(NamedTuple):
    """Linear from `start` to `end`; or, with a radius, radial from the focus `start` out to the
    circle around `end`. `transform` maps those points into the shape's space."""

    stops: tuple[tuple[float, Color], ...]
    start: tuple[float, float]
    end: tuple[float, float]
    radius: float = 0.0
    transform: Matrix | None = None


Paint: TypeAlias = Color | Gradient


class Stroke(NamedTuple):
    paint: Paint
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    miter_limit: float = 10.0
    dash_offset: float = 0.0


class Shape(NamedTuple):
    path: Path
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class FontFace(NamedTuple):
    """One face of a font file. `key` names it by content, whatever folder the file is in."""

    key: str
    path: str
    index_in_file: int = 0
    variations: tuple[tuple[str, float], ...] = ()


class Glyphs(NamedTuple):
    """Shaped glyphs of one face, left to right from (x, y) on the baseline."""

    face: FontFace
    size: float  # of the em
    x: float
    y: float
    color: Color
    ids: tuple[int, ...]
    advances: tuple[int, ...]  # font units, with kerning and tracking
    # The text that a PDF reader copies for each glyph: a cluster's text on one of its glyphs,
    # and "" on the others. A plain string where each glyph is one character.
    texts: str | tuple[str, ...]
    offsets: tuple[tuple[int, int], ...] | None = None  # font units, y up
    rtl: bool = False
    slant: float = 0.0  # shear, for a face that has no italic
    embolden: float = 0.0  # stroke width, for a face that has no bold
    outline: Stroke | None = None  # painted behind the fill


class Picture(NamedTuple):
    raster: Raster
    rect: Rect


class Group(NamedTuple):
    """Items moved, clipped or faded together. The clip is in the items' own space."""

    items: tuple[Item, ...]
    transform: Matrix | None = None
    clip: Path | None = None
    opacity: float = 1.0
    clip_even_odd: bool = False


class Symbol:
    """A drawing that is stored once however often it is stamped: an icon, a card's face.

    Nothing of it shows outside `bounds`. `key`, if given, names it by content, and symbols are
    compared by that; otherwise by identity. `credit` is the attribution that its licence requires.
    """

    __slots__ = ("__weakref__", "bounds", "credit", "items", "key")

    def __init__(
        self, items: tuple[Item, ...], bounds: Rect, key: str = "", credit: str = ""
    ) -> None:
        self.items = items
        self.bounds = bounds
        self.key = key
        self.credit = credit

    def __hash__(self) -> int:
        return hash(self.key or id(self))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Symbol) and "" != self.key == other.key)


class Stamp(NamedTuple):
    """One use of a symbol. `text` is what a PDF reader copies: the emoji that it shows."""

    symbol: Symbol
    transform: Matrix | None = None
    text: str = ""


Item: TypeAlias = Shape | Glyphs | Picture | Group | Stamp


class Origin(NamedTuple):
    """A printed text: its items, and where it came from.

    Equal faces share one frame, so `sources` and `node` are filled only where they are asked for.
    """

    items: tuple[Item, ...]
    markup: str
    sources: tuple[str, ...] = ()  # the addresses of its phrases and the subjects of its values
    subject: str = ""  # the value that it mainly shows, such as `fruit/apple.text`
    node: str = ""  # the layout's file, line and column


class Frame(NamedTuple):
    """A face or a page. A face's items may run `sizes.BLEED` past the trim; `background` lies
    under them and is extended as far as the printed bleed needs."""

    width: float
    height: float
    items: tuple[Item, ...]
    background: Color | None = None
    die: Die | None = None  # its layout's own lines to cut and fold
    origins: tuple[Origin, ...] = ()  # a page has its whole document's. No fingerprint has them.

    def edge(self, shape: str) -> Path:
        """Where a piece of that shape with this face is cut out."""
        return (self.die and self.die.edge) or outline(shape, Rect(0, 0, self.width, self.height))


class Bookmark(NamedTuple):
    title: str
    page: int  # from 0
    y: float = 0.0
    level: int = 1


class Document(NamedTuple):
    """What becomes one PDF."""

    title: str
    language: str
    pages: list[Frame]
    bookmarks: list[Bookmark]
    duplex: Literal["long-edge", "short-edge"] | None = None
