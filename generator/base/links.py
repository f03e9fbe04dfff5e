"""Links and the places that they lead to. Both are symbols that paint nothing, so they move with
the page's content into any file."""

from collections.abc import Iterable, Iterator

from generator.base.frame import Group, Item, Stamp, Symbol
from generator.base.geometry import Matrix, Rect, bounds, rectangle, then, transformed, translation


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
    matrix = matrix or translation(0, 0)
    for item in items:
        if type(item) is Group:
            inner = then(item.transform, matrix)
            yield from links_in(item.items, inner)
        elif type(item) is Stamp and isinstance(item.symbol, Link | Anchor):
            yield item.symbol, bounds(transformed(rectangle(item.symbol.bounds), matrix))
