"""Which symbols frames use."""

from collections.abc import Iterable

from generator.base.frame import Frame, Group, Item, Stamp, Symbol


def count_stamps(frames: Iterable[Frame]) -> dict[Symbol, int]:
    """How often each symbol is stamped. Stamps inside a symbol are counted only once."""
    counts: dict[Symbol, int] = {}

    def visit(items: tuple[Item, ...]) -> None:
        for item in items:
            if type(item) is Group:
                visit(item.items)
            elif type(item) is Stamp:
                count = counts[item.symbol] = counts.get(item.symbol, 0) + 1
                if count == 1:
                    visit(item.symbol.items)

    for frame in frames:
        visit(frame.items)
    return counts


def credits(frames: Iterable[Frame]) -> list[str]:
    """The credit lines that the licences of these frames' drawings require, without repeats."""
    return sorted({symbol.credit for symbol in count_stamps(frames) if symbol.credit})
