"""Choosing what prints in black ink alone.

A profile makes black from four inks. That is deeper on an area, but text and fine lines blur when
the plates are slightly out of register.
"""

from collections.abc import Iterable

from generator.base.color import WHITE, Color
from generator.base.frame import Frame, Glyphs, Group, Item, Shape, Stamp, Symbol
from generator.base.geometry import moved
from generator.base.sizes import PT

# A colour's `gray`, and the distance between its largest and smallest channel.
_NEUTRAL_SPREAD = 20.5 / 255
_BLACK_GRAY, _TINT_GRAY = 0.22, 0.7
_DARK_GRAY, _DARK_SPREAD = 0.15, 50.5 / 255  # looks black in small type
_SMALL_TYPE = 12.01 * PT
_OVERPRINTED_TYPE = 18.01 * PT  # what lies under larger letters would show through
_FINE_LINE, _SMALL_ICON = 0.5, 10.0  # mm


class BlackInk(Color):
    """A gray that is printed with black ink alone. It is not equal to the same plain `Color`."""

    __slots__ = ()
    __hash__ = Color.__hash__

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class OverprintedBlack(BlackInk):
    """It leaves the other inks under it as they are."""

    __slots__ = ()


def with_black_ink(frames: Iterable[Frame], *, overprint: bool) -> list[Frame]:
    recolorer = _Recolorer(overprint)
    return [frame._replace(items=recolorer.items(frame.items)) for frame in frames]


class _Recolorer:
    def __init__(self, overprint: bool) -> None:
        self._overprint = overprint
        self._symbols: dict[tuple[Symbol, bool], Symbol] = {}

    def items(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(map(self._item, items))

    def _item(self, item: Item) -> Item:
        if isinstance(item, Glyphs):
            return self._text(item)
        if isinstance(item, Group):
            return item._replace(items=self.items(item.items))
        if isinstance(item, Stamp):
            is_small = max(moved(item.symbol.bounds, item.transform)[2:]) <= _SMALL_ICON
            key = item.symbol, is_small
            if key not in self._symbols:
                items = _in_one_ink(*key) or self.items(item.symbol.items)
                is_same = items == item.symbol.items
                self._symbols[key] = item.symbol if is_same else Symbol(items, item.symbol.bounds)
            return item._replace(symbol=self._symbols[key])
        if isinstance(item, Shape) and (line := item.stroke) and line.width <= _FINE_LINE:
            # A line in the colour of its fill only makes the shape larger.
            is_own = isinstance(line.paint, Color) and line.paint != item.fill
            if is_own and (ink := _black_ink(line.paint)):
                return item._replace(stroke=line._replace(paint=ink))
        return item

    def _text(self, run: Glyphs) -> Item:
        ink = _black_ink(run.color, is_small=run.size <= _SMALL_TYPE)
        if not ink:
            return run
        if run.outline and run.outline.paint == run.color:
            return run._replace(color=ink, outline=run.outline._replace(paint=ink))
        if self._overprint and ink[:] == (0, 0, 0, 1) and run.size <= _OVERPRINTED_TYPE:
            return Group((run._replace(color=OverprintedBlack(*ink)),))  # where overprinting ends
        return run._replace(color=ink)


def _in_one_ink(symbol: Symbol, is_small: bool) -> tuple[Item, ...]:
    """A small icon of one colour, or a drawing in that and white, such as a QR code."""
    shapes = [item for item in symbol.items if isinstance(item, Shape) and not item.stroke]
    fills = {shape.fill for shape in shapes}
    colors = fills - {WHITE}
    if len(shapes) < len(symbol.items) or len(colors) != 1 or not (is_small or WHITE in fills):
        return ()
    if not (ink := _black_ink(colors.pop(), is_small=is_small)):
        return ()
    return tuple(shape if shape.fill == WHITE else shape._replace(fill=ink) for shape in shapes)


def _black_ink(paint: object, *, is_small: bool = False) -> BlackInk | None:
    """None for a paint that needs its colour."""
    if not isinstance(paint, Color):
        return None
    gray, spread = paint.gray, max(paint[:3]) - min(paint[:3])
    is_neutral = spread <= _NEUTRAL_SPREAD
    looks_black = is_small and gray <= _DARK_GRAY and spread <= _DARK_SPREAD
    if looks_black or (is_neutral and gray <= _BLACK_GRAY):
        return BlackInk(0.0, 0.0, 0.0, paint.alpha)
    return BlackInk(gray, gray, gray, paint.alpha) if is_neutral and gray <= _TINT_GRAY else None
