"""Frames: laid-out faces and pages as plain data, which the output stage only paints.

Lengths are millimetres, x runs right and y down from the top left of the trim.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from generator.base import geometry
from generator.base.color import Color
from generator.base.geometry import Matrix, Path, Point, Rect, bounds, outline
from generator.base.raster import Raster


class Die(NamedTuple):
    """In the face's own space. Holes in `edge` are wound against it, so it can be a clip."""

    edge: Path | None  # None where the piece keeps its shape
    slits: Path
    folds: Path

    def mirrored(self, width: float) -> Die:
        """The same lines, seen from the back."""
        flip = (-1.0, 0.0, 0.0, 1.0, width, 0.0)
        edge = self.edge and geometry.transformed(self.edge, flip)
        return Die(
            edge, geometry.transformed(self.slits, flip), geometry.transformed(self.folds, flip)
        )


class Shadow(NamedTuple):
    """In millimetres. It fades out over about `blur` on each side of the edge."""

    color: Color = Color(0.0, 0.0, 0.0, 0.5)
    x: float = 0.4
    y: float = 0.6
    blur: float = 1.0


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


class SharedSymbol(Symbol):
    """Compared by its items, so that one from the cache is the same as one that was just drawn."""

    __slots__ = ("label",)
    label: str

    def __hash__(self) -> int:
        return hash(self.label)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SharedSymbol):
            return False
        return self is other or (self.label, self.items) == (other.label, other.items)


class Stamp(NamedTuple):
    """One use of a symbol. `text` is what a PDF reader copies: the emoji that it shows."""

    symbol: Symbol
    transform: Matrix | None = None
    text: str = ""


Item: TypeAlias = Shape | Glyphs | Picture | Group | Stamp


class Origin(NamedTuple):
    """A printed text or picture: its items, and where it came from.

    Equal faces share one frame, so `sources` and `node` are filled only where they are asked for.
    """

    items: tuple[Item, ...]
    markup: str
    sources: tuple[str, ...] = ()  # the addresses of its phrases and the subjects of its values
    subject: str = ""  # the value that it mainly shows, such as `fruit/apple.text`
    picture: str = ""  # the name of the icon or picture, if it is no text
    node: str = ""  # the layout's file, line and column
    rest: str = ""  # the end of the text, which goes on to the back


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
    passages: tuple[str, ...] = ()  # the markup that it prints, each text once


def spread(edge: Path, by: float) -> Path:
    """A clip for all that lies inside the outer edge or near it: the piece with its bleed."""
    polygon = geometry.corners(geometry.wound(next(geometry.subpaths(edge)), clockwise=True))
    outside: list[Point] = []
    normals = [
        (corner, math.atan2(corner[0] - after[0], after[1] - corner[1]))
        for corner, after in geometry.sides(polygon)
        if corner != after
    ]
    for (_, before), ((x, y), angle) in pairwise([normals[-1], *normals]):
        turn = (angle - before + math.pi) % math.tau - math.pi
        count = max(1, math.ceil(turn / 0.4))
        angles = [before + turn * n / count for n in range(count + 1)]
        around = [(x + by * math.cos(each), y + by * math.sin(each)) for each in angles]
        # At an inner corner the way through the corner itself keeps the winding above zero.
        outside += around if turn >= 0 else [around[0], (x, y), around[-1]]
    return geometry.polyline(outside, closed=True)


class Link(Symbol):
    """An area to click. `target` is an address, or `#` and an anchor's name."""

    def __init__(self, target: str, area: Rect) -> None:
        super().__init__((), area)
        self.target = target


class Anchor(Symbol):
    def __init__(self, name: str) -> None:
        super().__init__((), Rect(0, 0, 0, 0))
        self.name = name


def links_in(
    items: Iterable[Item], matrix: Matrix | None = None
) -> Iterator[tuple[Link | Anchor, Rect]]:
    """Each link and anchor, with its area on the page."""
    matrix = matrix or geometry.translation(0, 0)
    for item in items:
        if type(item) is Group:
            inner = geometry.then(item.transform, matrix)
            yield from links_in(item.items, inner)
        elif type(item) is Stamp and isinstance(item.symbol, Link | Anchor):
            yield (
                item.symbol,
                bounds(geometry.transformed(geometry.rectangle(item.symbol.bounds), matrix)),
            )
