"""A rulebook's templates, worked out for one edition."""

from __future__ import annotations

import re
from collections import ChainMap, Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, NoReturn

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.players import player_mark
from generator.base.sizes import length_with_unit
from generator.load.fields import Field
from generator.load.nodes import Node, Scalar, Sequence, scalars
from generator.load.rulebook.fences import prose_of
from generator.load.rulebook.model import Entry, FenceDef, Prose, Rulebook
from generator.resolve.edition import Edition
from generator.resolve.phrases import Phrase, drawn_texts
from generator.resolve.pieces import Piece, PieceSet
from generator.resolve.printed import has_words, printed_by, printed_texts, with_values
from generator.resolve.templates.context import Scope
from generator.resolve.templates.filters import CAN_OMIT
from generator.resolve.templates.uses import uses
from generator.resolve.tool_words import ToolWords
from generator.resolve.values import (
    Omitted,
    Record,
    Skipped,
    as_list,
    as_text,
    describe,
    loop_record,
    made_from,
)

# Not one in an icon's name, a span's attributes or a link to a page.
_FIGURE = re.compile(r"(?<![A-Za-z\d_#=.\ufdd1-])(\d+(?:\.\d+)?)(?![A-Za-z\d_#])")
_LENGTH = re.compile(r"([0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+) *(mm|%)?")


def rulebook_phrases(book: Rulebook) -> list[Phrase]:
    """In reading order. The layouts that it names are among the game's own phrases."""
    found = [*book.prose, *(prose for fence in book.fences for prose in _values(fence, book))]
    found.sort(key=lambda prose: prose.scalar.place.line)
    phrases = {
        scalar: Phrase(address, scalar, "In the rulebook")
        for address, scalar, _ in reversed(found)
        if has_words(scalar.text)
    }
    return list(phrases.values())[::-1]


def _values(fence: FenceDef, book: Rulebook) -> Iterator[Prose]:
    """The words that a block prints through its rows, its named values and its own drawing."""
    keys, address = fence.entry
    layout = fence.layout
    names = with_values(keys.map("with").entries, {})
    shown = printed_by(layout, book.theme_parts, names) if layout else set()
    for prose in prose_of(fence):
        shown |= printed_texts(prose.scalar, names)
    for found in scalars(keys.map("with"), f"{address}.with"):
        if found[1] in shown:
            yield Prose(*found)
    if isinstance(rows := keys.entries.get("rows"), Sequence):
        yield from (Prose(*found) for found in scalars(rows, f"{address}.rows"))
    if layout and "layout" not in keys.entries:
        tree = [*layout.draw, *layout.parts.values()]
        for number, scalar in enumerate(drawn_texts(tree, layout.let, shown), 1):
            yield Prose(f"{address}.{number}", scalar)


class Row(NamedTuple):
    values: Values
    marked: bool
    mark: str = ""  # who has this row, in a box for a range of players


class Values:
    """The values of a block's keys in one scope. A fault is reported, and raises Skipped."""

    def __init__(
        self, edition: Edition, own: dict[str, Any] | None = None, others: Iterable[Values] = ()
    ) -> None:
        """In a box for a range, `others` are the same values for its smaller numbers of players."""
        self.edition, self.others = edition, list(others)
        self.own = {} if own is None else own
        self.scope: Scope = ChainMap(self.own, edition.names)

    @classmethod
    def of_box(cls, edition: Edition, own: dict[str, Any]) -> Values:
        return cls(edition, own, (cls(each, own) for each in edition.box[:-1]))

    @classmethod
    def joined(cls, all_values: list[Values]) -> Values:
        return cls(all_values[-1].edition, all_values[-1].own, all_values[:-1])

    @property
    def each_number(self) -> list[Values]:
        return [*self.others, Values(self.edition, self.own)]

    @property
    def numbers(self) -> list[int]:
        return [each.edition.players for each in (*self.others, self)]

    def within(self, entry: Entry) -> Values:
        """Adds the block's `with` values. Each may use the ones before it."""
        inner = Values(self.edition, dict(self.own), (each.within(entry) for each in self.others))
        for name, node in entry.keys.map("with").entries.items():
            inner.own[name] = self.edition.untyped(node, inner.scope, f"{entry.address}.{name}")
        return inner

    def where(self, entry: Entry) -> Values | None:
        """For the numbers of players where the block's `when` holds. None if there is none."""
        found = [each for each in self.each_number if each.holds(entry, "when", default=True)]
        return Values.joined(found) if found else None

    def each(self, entry: Entry, items: tuple[Any, ...]) -> Iterator[Values]:
        name = entry.keys.scalar("as")
        for index, item in enumerate(items):
            names = {"loop": loop_record(index, len(items)), name.text if name else "item": item}
            yield Values(self.edition, self.own | names)

    def text(self, prose: Prose | None) -> str:
        """Empty if it is left out, or has an error, so that later errors are found too."""
        return self.optional_text(prose) or ""

    def optional_text(self, prose: Prose | None) -> str | None:
        """None if its `when(…)` is false. Where numbers of players differ, it says all."""
        if not prose:
            return ""
        texts = {each.edition.players: each._own_text(prose) for each in self.each_number}
        if len(set(texts.values())) == 1:
            return texts[self.edition.players]
        return for_all_numbers({n: text or "" for n, text in texts.items()}, self.edition.words)

    def _own_text(self, prose: Prose) -> str | None:
        scalar, scope = prose.scalar, ChainMap({CAN_OMIT: True}, self.own, self.edition.names)
        try:
            text = as_text(
                self.edition.typed(scalar, Field("text", scalar.place), scope, prose.address)
            )
        except Skipped as skipped:
            return None if isinstance(skipped, Omitted) else ""
        return made_from(text, text.strip(" ")) if "when" in uses(scalar.text).keys else text

    def typed(self, node: Node, kind: str, subject: str) -> Any:
        return self.edition.typed(node, Field(kind, node.place), self.scope, subject)

    def get(self, entry: Entry, key: str, kind: str, default: Any = None) -> Any:
        node = entry.keys.entries.get(key)
        value = node and self.typed(node, kind, f"{entry.address}.{key}")
        return default if value is None else value

    def holds(self, entry: Entry, key: str, *, default: bool = False) -> bool:
        """Whether a condition is true, or not empty."""
        node = entry.keys.scalar(key)
        if not node:
            return default
        if not node.is_template:
            return bool(self.get(entry, key, "flag"))
        value = self.edition.untyped(node, self.scope, f"{entry.address}.{key}")
        return bool(value.members() if isinstance(value, PieceSet) else value)

    def size(
        self, node: Node | None, *, shares: bool = False, zero: bool = False
    ) -> tuple[float, bool] | None:
        """A length, and whether it is a fraction (if `shares` allows) instead of millimetres."""
        text = node and as_text(self.typed(node, "code", "rulebook"))
        if node is None or text is None:
            return None
        with_unit = length_with_unit(text)
        match = _LENGTH.fullmatch(text if with_unit is None else f"{with_unit:f}")
        is_share = bool(match and match[2] == "%")
        if not match or (is_share and not shares):
            hint = "write millimetres, such as 40" + (", or a percentage" if shares else "")
            self.refuse(f"`{text}` is not a length", hint, node)
        most = 100 if is_share else limits.SIDE
        if float(match[1]) > most or not (zero or float(match[1])):
            self.refuse(f"`{text}` is out of range", f"give more than 0, and at most {most}", node)
        return float(match[1]) / (100 if is_share else 1), is_share

    def length(self, node: Node | None, default: float = 0.0, *, zero: bool = False) -> float:
        size = self.size(node, zero=zero)
        return size[0] if size else default

    def positive(self, entry: Entry, key: str, default: float) -> float:
        number: float = self.get(entry, key, "number", default)
        if key in entry.keys.entries and not 0 < number <= limits.SIDE:
            hint = f"give more than 0, and at most {limits.SIDE}"
            self.refuse(f"`{key}` is out of range", hint, entry.keys.entries[key])
        return number

    def pieces(self, entry: Entry) -> tuple[Piece, ...]:
        """The pieces that the key `piece` names: a piece, `SET/ID`, a set, or a list of these."""
        node = entry.keys.entries["piece"]
        pending = [self.edition.untyped(node, self.scope, f"{entry.address}.piece")]
        pieces = []
        while pending:
            value = pending.pop()
            if isinstance(value, tuple | PieceSet):
                pending += reversed(as_list(value))
            elif isinstance(value, Piece) and value.kind != "row":
                pieces.append(value)
            elif isinstance(value, str) and value:
                try:
                    pending.append(self.edition.sets.get(value) or self.edition.find(value))
                except Fault as fault:
                    self.refuse(fault.message, fault.hint, node)
            elif value not in (None, ""):
                hint = 'name one as "{{ cards.SET.ID }}"'
                self.refuse(f"{describe(value)} is not a piece", hint, node)
            if len(pieces) > limits.LIST_LENGTH:
                self.refuse(f"more than {limits.LIST_LENGTH:,} pieces", "show fewer", node)
        return tuple(pieces)

    def rows(self, table: Entry) -> list[Row]:
        node, edition = table.keys.entries["rows"], self.edition
        if isinstance(node, Scalar) and node.text == "players":
            counts = tuple(edition.game.players)
            rows = [
                Values(edition.for_players(players), values.own).within(table)
                for players, values in zip(counts, self.each(table, counts), strict=True)
            ]
            return [
                Row(
                    row,
                    row.holds(
                        table, "highlight", default=row.edition is edition and not self.others
                    ),
                )
                for row in rows
            ]
        by_row: dict[object, list[Values]] = {}
        for values in reversed(self.each_number):  # the largest gives the order
            name, seen = table.keys.scalar("as"), Counter[str]()
            for row in values._rows(table):
                item = row.own[name.text if name else "item"]
                seen[label := item.label if isinstance(item, Piece) else ""] += 1
                by_row.setdefault((label, seen[label]), []).insert(0, row)
        rows = list(map(Values.joined, by_row.values()))
        marks = (player_mark(row.numbers, self.numbers) for row in rows)
        return [Row(r, r.holds(table, "highlight"), m) for r, m in zip(rows, marks, strict=True)]

    def _rows(self, table: Entry) -> Iterator[Values]:
        node = table.keys.entries["rows"]
        items = self.edition.untyped(node, self.scope, f"{table.address}.rows")
        if not isinstance(items, tuple | Record | None):
            hint = 'write `players`, or a list such as "{{ cards.SET }}" or "{{ tables.NAME }}"'
            self.refuse(f"{describe(items)} is not a list of rows", hint, node)
        return self.each(table, as_list(items))

    def refuse(self, message: str, hint: str, node: Node) -> NoReturn:
        self.edition.report.error(Fault(message, hint, node.place))
        raise Skipped


def for_all_numbers(texts: dict[int, str], words: ToolWords) -> str:
    """One text for several numbers of players. If only figures differ, it gives each figure once,
    as in `20/24 (2/3+ players)`. Otherwise each version is a line of its own."""

    def by_mark(values: Iterable[str]) -> dict[str, str]:
        users = defaultdict(list)
        for number, value in zip(texts, values, strict=True):
            users[value].append(number)
        return {player_mark(numbers, texts): value for value, numbers in users.items()}

    def figure(values: tuple[str, ...]) -> str:
        if len(found := by_mark(values)) == 1:
            return values[0]
        if values == tuple(map(str, texts)):
            return f"{values[0]}–{values[-1]}"
        return f"{'/'.join(found.values())} ({words.players('/'.join(found))})"

    pieces = [_FIGURE.split(text) for text in texts.values()]
    if len({tuple(each[::2]) for each in pieces}) == 1:
        merged = "".join(map(figure, zip(*pieces, strict=True)))
    else:
        versions = by_mark(texts.values()).items()
        merged = "\n".join(f"**{words.players(mark)}** · {text}" for mark, text in versions if text)
    return made_from(max(texts.values(), key=len), merged)
