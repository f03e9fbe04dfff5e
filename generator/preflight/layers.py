"""A frame as a flat list of layers in painting order: texts, shapes and pictures."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from generator.base.color import Color
from generator.base.frame import Glyphs, Group, Item, Picture, Shape, Stamp
from generator.base.geometry import (
    NOWHERE,
    Matrix,
    Path,
    Rect,
    inverse,
    moved,
    moved_point,
    then,
)
from generator.layout.box import Painting
from generator.layout.nodes.text import TextBox
from generator.output.extent import extent
from generator.preflight.letters import Letter, icon_letter, letters_of, run_bounds
from generator.preflight.paints import Coverage, PixelPaint, ShapePaint, Tone, paint_of, tone_of
from generator.preflight.regions import Region, Relation, around, region_of
from generator.text.typeface import outlines

_CACHE_SIZE = 2000
_VISIBLE_RIM = 0.04  # mm; a thinner outline does not make a letter stand out


class Clip(NamedTuple):
    region: Region
    to_own: Matrix | None  # from the face

    def relation(self, box: Rect) -> Relation:
        return self.region.relation(moved(box, self.to_own))

    def contains(self, x: float, y: float) -> bool:
        return self.region.contains(*moved_point(x, y, self.to_own))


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
        self.box = moved(rect, space.matrix) if rect else NOWHERE

    @cached_property
    def _paint(self) -> tuple[ShapePaint | PixelPaint, Matrix | None]:
        own = self.item.transform if isinstance(self.item, Stamp) else None
        matrix = _combined(own, self.space.matrix)
        return paint_of(self.item), matrix and inverse(matrix)

    def within(self, box: Rect) -> Coverage | None:
        least = most = self.space.opacity
        for clip in self.space.clips:
            if (relation := clip.relation(box)) is Relation.OUTSIDE:
                return None
            least = least if relation is Relation.INSIDE else 0.0
        paint, to_own = self._paint
        found = paint.within(moved(box, to_own))
        if found is None or least == 1:
            return found
        return Coverage(found.least_alpha * least, found.most_alpha * most, *found[2:])

    def at(self, x: float, y: float) -> Tone | None:
        paint, to_own = self._paint
        tone = paint.at(*moved_point(x, y, to_own))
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
                own.append(run_bounds(item))
            elif type(item) is Group:
                inner.append(self._gather(item.items, _combined(item.transform, matrix)))
            elif type(item) is Stamp:
                self.runs.append((item, matrix))
                own.append(moved(item.symbol.bounds, item.transform))
        return around([*inner, moved(around(own), matrix)] if own else inner)

    @cached_property
    def lines(self) -> list[tuple[Rect, list[Letter]]]:
        """The letters of each run, and the exact box around them."""
        runs = (
            list(letters_of(run, matrix)) if isinstance(run, Glyphs) else [icon_letter(run, matrix)]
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
        clips += (Clip(region_of(clip, even_odd), matrix and inverse(matrix)),)
    return Space(matrix, clips, outer.opacity * opacity)


def _combined(first: Matrix | None, second: Matrix | None) -> Matrix | None:
    return then(first, second) if second else first
