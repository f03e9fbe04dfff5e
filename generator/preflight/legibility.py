"""Which letters of a face's texts are cut off, hidden, crossed or too faint.

A text is cleared by its box where that is enough, then line by line and letter by letter. Only a
letter that is still in doubt is sampled: at points of its ink, what lies under and over them?
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from generator.base.color import WHITE, Color
from generator.base.frame import Shape
from generator.base.geometry import NOWHERE, UNIT_BOX, Rect, overlap, union
from generator.base.sizes import PT
from generator.preflight.layers import Clip, Layer, Letter, TextLayer
from generator.preflight.paints import Coverage, Tone, over, tone_of
from generator.preflight.regions import Relation

READABLE = 0.16  # the least distance of tones; on white, that of the gray #d6d6d6
# The share of a letter's ink that must be affected.
_SHARES = {"clipped": 0.25, "covered": 0.25, "overlap": 0.12, "contrast": 0.6}
_OPAQUE, _VEILED = 0.2, 0.75  # how much shows through what hides, and what can make faint
_WATERMARK_ALPHA, _WATERMARK_SIZE, _WATERMARK_PALE = 0.5, 20 * PT, 0.4
_ANYTHING = Coverage(0.0, 1.0, 0.0, 1.0)
_SHADOW_OFFSET = 1.5  # mm, or a third of the type size
_MANY_LAYERS, _MOST_TILES = 60, 48
_WORK_PER_FACE, _WORK_PER_LAYER = 400_000, 60  # the limit, in looks at a layer

AnyLayer: TypeAlias = Layer | TextLayer
Culprit: TypeAlias = AnyLayer | Clip | None  # None is the background


class LostLetters(NamedTuple):
    code: str
    text: TextLayer
    letters: list[Letter]
    culprit: Culprit


class _Surroundings(NamedTuple):
    """What may touch a text. `under` runs from the top down."""

    clips: Sequence[Clip]
    under: list[AnyLayer]
    above: list[AnyLayer]
    least_contrast: float  # whatever is behind it, thanks to an outline or a shadow
    is_even: bool = False  # whether all points have the same fate


class Legibility:
    def __init__(
        self, layers: list[AnyLayer], edge: Clip, background: Color | None, *, gray: bool
    ) -> None:
        self._layers, self._edge, self._gray = layers, edge, gray
        self._paper = _on_white(background)
        self._tiles = _Tiles(layers) if len(layers) > _MANY_LAYERS else None
        self._work = _WORK_PER_FACE + _WORK_PER_LAYER * len(layers)
        self._watermarks: dict[TextLayer, bool] = {}

    @property
    def gave_up(self) -> bool:
        return self._work <= 0

    def losses(self) -> Iterator[LostLetters]:
        for index, text in enumerate(self._layers):
            if type(text) is TextLayer and self._work > 0:
                near = self._surroundings(index, text)
                # Try first without a look at pictures, which would have to be decoded.
                if self._doubts(text, text.box, near, blind=True) and self._doubts(
                    text, text.box, near
                ):
                    yield from self._examine(text, near)

    def _surroundings(self, index: int, text: TextLayer) -> _Surroundings:
        left, top, right, bottom = text.box.edges
        layers = self._layers
        under: list[AnyLayer] = []
        above: list[AnyLayer] = []
        for other in self._tiles.near(text.box) if self._tiles else range(len(layers)):
            x, y, width, height = layers[other].box  # `overlap`, without a call for each pair
            if (
                top < y + height
                and y < bottom
                and x < right
                and left < x + width
                and other != index
            ):
                (under if other < index else above).append(layers[other])
        self._work -= len(under) + len(above)
        return _Surroundings(
            (*text.space.clips, self._edge), under[::-1], above, _least_contrast(text, text.halos)
        )

    def _doubts(
        self, text: TextLayer, box: Rect, near: _Surroundings, *, blind: bool = False
    ) -> _Surroundings | None:
        """None if all of the text in the box is sure to be readable. Else, what matters there."""
        clips = [clip for clip in near.clips if clip.relation(box) is not Relation.INSIDE]
        above, covers = (
            _touching(near.above, box, blind, to_opaque=False) if near.above else ([], [])
        )
        under, grounds = _touching(near.under, box, blind, to_opaque=True)
        self._work -= len(near.above) + len(under)
        through = 1.0
        for cover in covers:
            through *= 1 - cover.most_alpha
        darkest = lightest = self._paper.lightness
        for least, most, dark, light in reversed(grounds):
            darkest += (dark - darkest) * (most if dark < darkest else least)
            lightest += (light - lightest) * (most if light > lightest else least)
        contrast = 1.0
        for color in text.colors:
            lightness, _, _, alpha = tone_of(color)
            contrast = min(contrast, max(darkest - lightness, lightness - lightest) * alpha)
        contrast = max(contrast * text.space.opacity, near.least_contrast)
        meets_text = len(above) + len(under) > len(covers) + len(grounds)
        if clips or meets_text or through <= _OPAQUE or contrast * through < READABLE:
            is_even = not (meets_text or clips) and all(
                least == most and dark == light for least, most, dark, light in covers + grounds
            )
            return _Surroundings(clips, under, above, near.least_contrast, is_even)
        return None

    def _examine(self, text: TextLayer, near: _Surroundings) -> Iterator[LostLetters]:
        texts = [each for each in near.under + near.above if isinstance(each, TextLayer)]
        copies = {other for other in texts if _is_copy(text, other)}
        if not copies.isdisjoint(near.above) or self._is_watermark(text):
            return  # it is a shadow or an outline of the copy on top, or is not there to be read
        ignored = copies | set(filter(self._is_watermark, texts))
        halos = text.halos + [
            _faded(tone_of(color), copy.space.opacity) for copy in copies for color in copy.colors
        ]
        under = [
            each.as_drawing if isinstance(each, TextLayer) and each.is_backdrop_of(text) else each
            for each in near.under
            if each not in ignored
        ]
        above = [
            each
            for each in near.above
            if not (each in ignored or (isinstance(each, TextLayer) and text.is_backdrop_of(each)))
        ]
        near = _Surroundings(near.clips, under, above, _least_contrast(text, halos))
        lost: dict[tuple[str, Culprit], list[Letter]] = defaultdict(list)
        for box, line in text.lines:
            letters = [letter for letter in line if letter.box is not NOWHERE]
            if not (letters and (of_line := self._doubts(text, box, near))):
                continue
            for alike in [letters] if of_line.is_even else ([letter] for letter in letters):
                if self._work > 0 and (own := self._doubts(text, alike[0].box, of_line)):
                    for verdict in self._sample(text, alike[0], halos, own):
                        lost[verdict] += alike
        for (code, culprit), letters in lost.items():
            yield LostLetters(code, text, letters, culprit)

    def _sample(
        self, text: TextLayer, letter: Letter, halos: list[Tone], near: _Surroundings
    ) -> Iterator[tuple[str, Culprit]]:
        points = letter.points()[: 1 if near.is_even else None]
        self._work -= len(points) * (1 + len(near.under) + len(near.above))
        inks = [tone_of(letter.run.color), *halos] if letter.run else []
        inks = [_faded(ink, text.space.opacity) for ink in inks]
        blamed: dict[str, Counter[Culprit]] = defaultdict(Counter)
        for x, y in points:
            if verdict := self._verdict(x, y, inks, near):
                blamed[verdict[0]][verdict[1]] += 1
        for code, share in _SHARES.items():
            if (culprits := blamed[code]) and culprits.total() >= share * len(points):
                yield code, culprits.most_common(1)[0][0]
                return

    def _verdict(
        self, x: float, y: float, inks: list[Tone], near: _Surroundings
    ) -> tuple[str, Culprit] | None:
        """What spoils one point of ink, if anything does."""
        for clip in near.clips:
            if not clip.contains(x, y):
                return "clipped", clip
        ground, backdrop, crossing = self._ground(x, y, near.under)
        contrast = max((self._distance(ink, ground) for ink in inks), default=1.0)
        through, cover = 1.0, None
        for layer in near.above:
            if isinstance(layer, TextLayer):
                crossing = layer if _has_ink_at(layer, x, y) else crossing
            elif through > _OPAQUE and (tone := layer.at(x, y)) and tone.alpha:
                through, cover = through * (1 - tone.alpha), layer
        if through <= _OPAQUE or (through < _VEILED and contrast * through < READABLE <= contrast):
            return "covered", cover
        if crossing:
            return "overlap", crossing
        return ("contrast", backdrop) if contrast < READABLE else None

    def _ground(
        self, x: float, y: float, under: list[AnyLayer]
    ) -> tuple[Tone, Layer | None, TextLayer | None]:
        """The colour behind a point, the layer that gives most of it, and a text showing there."""
        ground, backdrop, text = Tone(0, 0, 0, 0), None, None
        for layer in under:
            if isinstance(layer, TextLayer):
                if ground.alpha < 1 - _OPAQUE and _has_ink_at(layer, x, y):
                    text = layer
            elif tone := layer.at(x, y):
                ground = over(ground, tone)
                backdrop = backdrop or (layer if ground.alpha > 0.5 else None)
        return over(ground, self._paper), backdrop, text

    def _distance(self, ink: Tone, ground: Tone) -> float:
        apart = abs(ink[0] - ground[0]) if self._gray else math.dist(ink[:3], ground[:3])
        return apart * ink.alpha

    def _is_watermark(self, text: TextLayer) -> bool:
        if text.size < _WATERMARK_SIZE - 0.01:
            return False
        if text not in self._watermarks:
            alpha = max(color.alpha for color in text.colors) * text.space.opacity
            self._watermarks[text] = alpha <= _WATERMARK_ALPHA or self._is_pale_ground(text)
        return self._watermarks[text]

    def _is_pale_ground(self, text: TextLayer) -> bool:
        """Whether it is pale, and lies behind much smaller text."""
        near = self._surroundings(self._layers.index(text), text)
        if not any(
            isinstance(other, TextLayer) and 1.5 * other.size < text.size
            for other in near.above
            if overlap(other.box, text.exact_box)
        ):
            return False
        x, y, width, height = text.exact_box
        ground = self._ground(x + width / 2, y + height / 2, near.under)[0]
        inks = (_faded(tone_of(color), text.space.opacity) for color in text.colors)
        return all(self._distance(ink, ground) < _WATERMARK_PALE for ink in inks)


class _Tiles:
    """Finds the layers near a box, on a face with too many to try them all."""

    def __init__(self, layers: list[AnyLayer]) -> None:
        texts = [each.box for each in layers if isinstance(each, TextLayer) and each.runs]
        self._count = min(_MOST_TILES, math.isqrt(len(texts)) + 1)
        whole = union(texts) or UNIT_BOX
        self._size = max(1.0, whole.right, whole.bottom) / self._count
        self._indexes: dict[tuple[int, int], list[int]] = defaultdict(list)
        for index, layer in enumerate(layers):
            for tile in self._tiles(layer.box):
                self._indexes[tile].append(index)

    def near(self, box: Rect) -> list[int]:
        return sorted({index for tile in self._tiles(box) for index in self._indexes[tile]})

    def _tiles(self, box: Rect) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = (
            int(min(self._count, max(0, at / self._size))) for at in box.edges
        )
        return product(range(left, right + 1), range(top, bottom + 1))


def _touching(
    layers: list[AnyLayer], box: Rect, blind: bool, *, to_opaque: bool
) -> tuple[list[AnyLayer], list[Coverage]]:
    """The layers that paint in the box, and the coverage of those that are not texts."""
    touching: list[AnyLayer] = []
    coverages = []
    for layer in layers:
        if not overlap(layer.box, box):
            continue
        if isinstance(layer, TextLayer):
            if any(overlap(line, box) for line, _ in layer.lines):
                touching.append(layer)
        elif found := _ANYTHING if blind and type(layer.item) is not Shape else layer.within(box):
            touching.append(layer)
            coverages.append(found)
            if to_opaque and found.least_alpha == 1:
                break
    return touching, coverages


def _least_contrast(text: TextLayer, halos: list[Tone]) -> float:
    """No ground can be near both a letter's colour and that of a very different halo."""
    if not halos:
        return 0.0

    def apart(ink: Tone, halo: Tone) -> float:
        strength = ink.alpha * halo.alpha / (ink.alpha + halo.alpha or 1.0)
        return abs(ink.lightness - halo.lightness) * strength * text.space.opacity

    inks = map(tone_of, text.colors)
    return min((max(apart(ink, halo) for halo in halos) for ink in inks), default=0.0)


def _on_white(background: Color | None) -> Tone:
    color = background or WHITE
    return tone_of(color if color.alpha == 1 else WHITE.mixed(color._replace(alpha=1), color.alpha))


def _faded(tone: Tone, opacity: float) -> Tone:
    return tone._replace(alpha=tone.alpha * opacity)


def _is_copy(text: TextLayer, other: TextLayer) -> bool:
    """The same words in nearly the same place, as for a drop shadow."""
    most = max(_SHADOW_OFFSET, text.size / 3)
    edges = zip(text.exact_box.edges, other.exact_box.edges, strict=True)
    return text.text == other.text and all(abs(one - two) <= most for one, two in edges)


def _has_ink_at(text: TextLayer, x: float, y: float) -> bool:
    return any(
        letter.has_ink_at(x, y)
        for box, letters in text.lines
        if box.has_point(x, y)
        for letter in letters
    ) and all(clip.contains(x, y) for clip in text.space.clips)
