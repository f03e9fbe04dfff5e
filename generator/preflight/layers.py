"""A frame as a flat list of layers in painting order: texts, shapes and pictures."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from generator.base import geometry
from generator.base.color import Color
from generator.base.frame import FontFace, Glyphs, Group, Item, Picture, Shape, Stamp
from generator.base.geometry import Matrix, Path, Point, Rect
from generator.layout.box import Painting
from generator.layout.nodes.text import TextBox
from generator.preflight.paints import Coverage, PixelPaint, ShapePaint, Tone, paint_of, tone_of
from generator.preflight.regions import Region, Relation, around, region_of
from generator.text.extent import extent
from generator.text.typeface import glyph_outline, open_font, outlines, placed_glyphs

_ROWS, _POINTS = 14, 40  # for one letter
_OUTLINE_EM = 4.0  # outlines are flattened at the size of a usual letter, in mm
# An icon in a text is judged by the middle of its box, where nearly every icon has ink.
_ICON_POINTS = [(u, v) for u in (0.2, 0.4, 0.6, 0.8) for v in (0.2, 0.4, 0.6, 0.8)]
_IDEOGRAPHS = re.compile("[一-鿿，。、：；！？]+")
_ABOVE, _BELOW = 0.92, 0.2  # em from the baseline


class _GlyphBoxes(dict[int, Rect]):
    """In font units, y up. A glyph without ink has an empty box at its origin."""

    def __init__(self, face: FontFace) -> None:
        self._font = open_font(face)
        self.units: int = self._font.face.upem
        self.seen: set[int] = set()
        self.extremes = Rect(0, 0, 0, 0)  # of all glyphs seen; `right` is past the advance

    def __missing__(self, glyph: int) -> Rect:
        x, y, width, height = self._font.get_glyph_extents(glyph) or (0, 0, 0, 0)
        box = self[glyph] = Rect(x, y + height, width, -height)
        overhang = box._replace(width=width - self._font.get_glyph_h_advance(glyph))
        self.extremes = around([self.extremes, overhang])
        self.seen.add(glyph)
        return box


_glyph_boxes = lru_cache(maxsize=64)(_GlyphBoxes)


def _run_bounds(run: Glyphs) -> Rect:
    """A box around the run's ink. It is quick to find, and not exact."""
    boxes = _glyph_boxes(run.face)
    if run.offsets or run.slant:
        return around([letter.box for letter in _letters_of(run, None)])
    if isinstance(run.texts, str) and _IDEOGRAPHS.fullmatch(run.texts):
        # They fill their squares, and measuring each of thousands would be slow.
        width = sum(run.advances) * run.size / boxes.units
        return Rect(run.x, run.y - _ABOVE * run.size, width, (_ABOVE + _BELOW) * run.size)
    if not boxes.seen.issuperset(run.ids):
        for glyph in run.ids:
            boxes[glyph]
    left, bottom, overhang, top = boxes.extremes.edges
    scale, x, y = run.size / boxes.units, run.x, run.y
    right = sum(run.advances) + max(overhang, boxes[run.ids[-1]].right - run.advances[-1])
    return Rect(x + left * scale, y - top * scale, (right - left) * scale, (top - bottom) * scale)


class Letter(NamedTuple):
    """A glyph, or an icon in a text, on the face."""

    text: str
    box: Rect
    matrix: Matrix  # from its outline to the face
    run: Glyphs | None = None  # None for an icon, whose outline is the unit square
    glyph: int = 0

    def points(self) -> list[Point]:
        own = _ink(self.run.face, self.glyph)[1] if self.run else _ICON_POINTS
        return [geometry.moved_point(x, y, self.matrix) for x, y in own]

    def has_ink_at(self, x: float, y: float) -> bool:
        if not self.box.has_point(x, y):
            return False
        u, v = geometry.moved_point(x, y, geometry.inverse(self.matrix))
        if self.run is None:
            return (u - 0.5) ** 2 + (v - 0.5) ** 2 < 0.16
        return _ink(self.run.face, self.glyph)[0].contains(u, v)


def _letters_of(run: Glyphs, matrix: Matrix | None) -> Iterator[Letter]:
    """A space has the box NOWHERE."""
    boxes = _glyph_boxes(run.face)
    scale = boxes.units / _OUTLINE_EM
    for (glyph, place), text in zip(placed_glyphs(run), run.texts, strict=False):
        place, own = geometry.then(place, matrix) if matrix else place, boxes[glyph]
        box = geometry.moved(own, place) if own.width > 0 else geometry.NOWHERE
        yield Letter(text, box, geometry.then((scale, 0, 0, scale, 0, 0), place), run, glyph)


def _icon_letter(stamp: Stamp, matrix: Matrix | None) -> Letter:
    place = geometry.unit_box_to(stamp.symbol.bounds)
    for step in (stamp.transform, matrix):
        place = geometry.then(place, step) if step else place
    return Letter(stamp.text or "□", geometry.moved(geometry.UNIT_BOX, place), place)


@lru_cache(maxsize=4096)
def _ink(face: FontFace, glyph: int) -> tuple[Region, list[Point]]:
    """The glyph's outline, and points that each stand for an equal share of its ink."""
    boxes = _glyph_boxes(face)
    scale = _OUTLINE_EM / boxes.units
    region = Region(geometry.transformed(glyph_outline(face, glyph), (scale, 0, 0, scale, 0, 0)))
    low, high = boxes[glyph].y * scale, boxes[glyph].bottom * scale
    rows = (low + (high - low) * (row + 0.5) / _ROWS for row in range(_ROWS))
    spans = [
        (start, end, y)
        for y in rows
        for start, end in geometry.spans_inside(region.edges, y, False)
    ]
    step = sum(end - start for start, end, _ in spans) / _POINTS
    points, skip = [], step / 2
    for start, end, y in spans if step else ():
        x = start + skip
        while x < end:
            points.append((x, y))
            x += step
        skip = x - end
    return region, points


_CACHE_SIZE = 2000
_VISIBLE_RIM = 0.04  # mm; a thinner outline does not make a letter stand out


class Clip(NamedTuple):
    region: Region
    to_own: Matrix | None  # from the face

    def relation(self, box: Rect) -> Relation:
        return self.region.relation(geometry.moved(box, self.to_own))

    def contains(self, x: float, y: float) -> bool:
        return self.region.contains(*geometry.moved_point(x, y, self.to_own))


class Space:
    """What the groups around an item do to it."""

    def __init__(
        self, matrix: Matrix | None = None, clips: tuple[Clip, ...] = (), opacity: float = 1.0
    ) -> None:
        self.matrix, self.clips, self.opacity = matrix, clips, opacity

    @property
    def is_turned(self) -> bool:
        return bool(self.matrix and self.matrix[1])


class Layer:
    """A shape, a picture or an icon. `owner` is the `id()` of the item that has its Painting."""

    def __init__(self, item: Shape | Picture | Stamp, space: Space, owner: int) -> None:
        self.item, self.space, self.owner = item, space, owner
        rect = extent(item)
        self.box = geometry.moved(rect, space.matrix) if rect else geometry.NOWHERE

    @cached_property
    def _paint(self) -> tuple[ShapePaint | PixelPaint, Matrix | None]:
        own = self.item.transform if isinstance(self.item, Stamp) else None
        matrix = _combined(own, self.space.matrix)
        return paint_of(self.item), matrix and geometry.inverse(matrix)

    def within(self, box: Rect) -> Coverage | None:
        least = most = self.space.opacity
        for clip in self.space.clips:
            if (relation := clip.relation(box)) is Relation.OUTSIDE:
                return None
            least = least if relation is Relation.INSIDE else 0.0
        paint, to_own = self._paint
        found = paint.within(geometry.moved(box, to_own))
        if found is None or least == 1:
            return found
        return Coverage(found.least_alpha * least, found.most_alpha * most, *found[2:])

    def at(self, x: float, y: float) -> Tone | None:
        paint, to_own = self._paint
        tone = paint.at(*geometry.moved_point(x, y, to_own))
        if tone is None or not all(clip.contains(x, y) for clip in self.space.clips):
            return None
        opacity = self.space.opacity
        return tone if opacity == 1 else tone._replace(alpha=tone.alpha * opacity)


class TextLayer:
    """All that one text node prints."""

    def __init__(self, items: tuple[Item, ...], space: Space, box: TextBox) -> None:
        self.item, self.space, self.owner = items[0], space, id(items[0])
        self.text, shadow, rim = box.text, box.shadow, box.style.outline
        self.halos: list[Tone] = []  # an outline or a shadow can make it stand out too
        if rim and rim.width >= _VISIBLE_RIM and isinstance(rim.paint, Color):
            self.halos.append(tone_of(rim.paint))
        if shadow:
            self.halos.append(tone_of(shadow.color))
        self.runs: list[tuple[Glyphs | Stamp, Matrix | None]] = []  # a stamp is an icon
        self.colors: set[Color] = set()
        self.box = self._gather(items, space.matrix)

    def _gather(self, items: tuple[Item, ...], matrix: Matrix | None) -> Rect:
        own, inner = [], []
        for item in items:
            if type(item) is Glyphs:
                self.runs.append((item, matrix))
                self.colors.add(item.color)
                own.append(_run_bounds(item))
            elif type(item) is Group:
                inner.append(self._gather(item.items, _combined(item.transform, matrix)))
            elif type(item) is Stamp:
                self.runs.append((item, matrix))
                own.append(geometry.moved(item.symbol.bounds, item.transform))
        return around([*inner, geometry.moved(around(own), matrix)] if own else inner)

    @cached_property
    def lines(self) -> list[tuple[Rect, list[Letter]]]:
        """The letters of each run, and the exact box around them."""
        runs = (
            list(_letters_of(run, matrix))
            if isinstance(run, Glyphs)
            else [_icon_letter(run, matrix)]
            for run, matrix in self.runs
        )
        return [(around([letter.box for letter in letters]), letters) for letters in runs]

    @cached_property
    def exact_box(self) -> Rect:
        return around([box for box, _ in self.lines])

    @cached_property
    def size(self) -> float:
        """Of its largest type, in millimetres."""
        sizes = (
            run.size * (abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) ** 0.5 if matrix else 1)
            for run, matrix in self.runs
            if isinstance(run, Glyphs)
        )
        return max(sizes, default=0.0)

    def is_backdrop_of(self, other: "TextLayer") -> bool:
        """Whether it is one emoji or sign, such as ●, that is there to carry a smaller text."""
        letters = self.lines[0][1] if len(self.lines) == 1 else ()
        if len(letters) != 1 or (letters[0].run and letters[0].text.isalnum()):
            return False
        return self.exact_box.height > other.exact_box.height

    @cached_property
    def as_drawing(self) -> Layer:
        """Its first run, to be judged like any shape or icon."""
        run, matrix = self.runs[0]
        space = Space(matrix, self.space.clips, self.space.opacity)
        return Layer(outlines(run) if isinstance(run, Glyphs) else run, space, self.owner)


class Flattener:
    """Items that many faces share become layers only once."""

    def __init__(self) -> None:
        self._face = Space()
        self._layers: dict[tuple[int, Space], Layer | TextLayer] = {}

    def layers(
        self, items: tuple[Item, ...], paintings: Mapping[int, Painting]
    ) -> list[Layer | TextLayer]:
        """`paintings` is by the `id()` of items."""
        if len(self._layers) > _CACHE_SIZE:
            self._layers.clear()
        found: list[Layer | TextLayer] = []
        self._add(found, items, self._face, 0, paintings)
        return found

    def _add(
        self,
        found: list[Layer | TextLayer],
        items: tuple[Item, ...],
        space: Space,
        outer_owner: int,
        paintings: Mapping[int, Painting],
    ) -> None:
        for item in items:
            key = id(item), space
            layer = self._layers.get(key)
            if layer is None:
                painting = paintings.get(id(item))
                owner = id(item) if painting else outer_owner
                text = painting.box if painting and isinstance(painting.box, TextBox) else None
                if painting and text and (painting.is_content or painting.is_shadow):
                    if painting.is_shadow or item is not painting.items[0]:
                        continue
                    layer = TextLayer(painting.items, space, text)
                elif isinstance(item, Group):
                    if item.opacity > 0:
                        self._add(found, item.items, _entered(space, item), owner, paintings)
                    continue
                elif isinstance(item, Glyphs):
                    continue
                else:
                    layer = Layer(item, space, owner)
                if painting:  # else its owner may be another on the next face
                    self._layers[key] = layer
            found.append(layer)


def _entered(outer: Space, group: Group) -> Space:
    return _space(outer, group.transform, group.clip, group.clip_even_odd, group.opacity)


@lru_cache(maxsize=256)
def _space(
    outer: Space, transform: Matrix | None, clip: Path | None, even_odd: bool, opacity: float
) -> Space:
    matrix, clips = _combined(transform, outer.matrix), outer.clips
    if clip:
        clips += (Clip(region_of(clip, even_odd), matrix and geometry.inverse(matrix)),)
    return Space(matrix, clips, outer.opacity * opacity)


def _combined(first: Matrix | None, second: Matrix | None) -> Matrix | None:
    return geometry.then(first, second) if second else first
