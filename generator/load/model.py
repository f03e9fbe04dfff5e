"""A game as its files define it, before a language and a number of players are chosen."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple, TypeVar

from generator.base.diagnostics import Fault, Place, Report
from generator.load import keys
from generator.load.boards.model import GridDef
from generator.load.fields import Field
from generator.load.layouts import Layout, LayoutLibrary, Theme
from generator.load.nodes import Map, Node, Scalar
from generator.load.scalars import parse_flag, parse_length
from generator.load.vocabulary import KeywordDef, SymbolDef

_WIDEST_GUTTER = 50
_GROUP_GUTTER = 6.0
Value = TypeVar("Value")
# The keys that are not inherited, of game.yaml and of a set.
OWN_GAME_KEYS = ("title", "version", "versions", "sets", "checks", "box", "extends")
OWN_SET_KEYS = (*keys.KINDS, "rows", *keys.SPREADSHEET)


class _SetPrinting(NamedTuple):
    optional: bool = False
    own_sheets: bool = False
    gutter: float = 0.0
    label_gaps: tuple[float, ...] = ()  # between rows and between columns
    group_by: Scalar | None = None
    substitute: Scalar | None = None
    stock: Scalar | None = None
    assembly: Scalar | None = None


class FaceDef(NamedTuple):
    layout: Layout
    fields: dict[str, Field]
    values: dict[str, Node]


class EachDef(NamedTuple):
    """Which combination of an `each` a piece is."""

    lists: Map
    indexes: dict[int, tuple[int, ...]]  # by number of players: an index into each list


class PieceDef(NamedTuple):
    """A piece, or a row of a table. `back` is `front` itself where both sides are the same."""

    id: str
    id_is_made: bool
    place: Place
    front: FaceDef
    settings: dict[str, Node]  # its keys that are not fields
    back: FaceDef | None = None
    size: tuple[float, float] = (0.0, 0.0)
    shape: str = "rect"
    copies: Node | None = None
    players: frozenset[int] | None = None
    per_seat: bool = False
    grid: GridDef | None = None
    each: EachDef | None = None
    allow: frozenset[str] = frozenset()  # its own, and those of its set


class SetDef(NamedTuple):
    name: str
    kind: str  # card, token, tile, board; or row, for a table
    path: Path
    title: Scalar
    fields: dict[str, Field]  # those that the set declares itself
    defaults: dict[str, Node]
    back: Node | None
    pieces: dict[str, PieceDef]
    is_complete: bool  # no piece was left out because of an error
    settings: Map  # the file's checked keys, and those that it inherits
    spreadsheet: Scalar | None = None
    printing: _SetPrinting = _SetPrinting()


class Check(NamedTuple):
    test: Scalar
    message: Scalar | None


class Game(NamedTuple):
    name: str
    root: Path
    folder: Path
    title: Scalar
    language: str
    players: range
    rules: Map
    words: Map
    seats: list[Map]
    sets: dict[str, SetDef]
    tables: dict[str, SetDef]
    theme: Theme
    layouts: LayoutLibrary
    box: FaceDef | None  # None for the bundled box with no fields
    incomplete: bool  # a file could not be read, so references to it cannot be checked
    settings: Map  # the checked keys of game.yaml, and those that it inherits
    symbols: dict[str, SymbolDef]
    keywords: dict[str, KeywordDef]
    version: str = ""
    strict: bool = False
    checks: tuple[Check, ...] = ()
    base: "Game | None" = None  # the game that it extends; `sets` and `tables` are only its own
    dice: tuple[int, ...] = ()  # the sides of each die that players bring
    variants: dict[str, Map] = {}  # noqa: RUF012 - never changed
    variant: str = ""  # the one that `rules` and `words` are of; `settings` has the game's own
    in_rulebook: tuple[Node, ...] = ()  # its texts and blocks, which can read the game's values
    fallback: str = ""  # the language that `--fallback` names for a draft's missing translations

    @property
    def lineage(self) -> tuple["Game", ...]:
        """This game, the one that it extends, and so on."""
        return (self, *self.base.lineage) if self.base else (self,)

    @property
    def names(self) -> list[str]:
        """Of the games whose folders are searched for its layouts, icons and pictures."""
        return [game.name for game in self.lineage]

    @property
    def visible_sets(self) -> dict[str, SetDef]:
        return {name: s for game in self.lineage[::-1] for name, s in game.sets.items()}

    @property
    def visible_tables(self) -> dict[str, SetDef]:
        return {name: s for game in self.lineage[::-1] for name, s in game.tables.items()}


def inherited(base: Map, own: Map, not_inherited: Collection[str] = ()) -> Map:
    """Both maps' entries. Where both have a map, those are merged too; otherwise `own` wins."""
    entries: dict[str, Node] = {k: v for k, v in base.entries.items() if k not in not_inherited}
    for key, node in own.entries.items():
        old = entries.get(key)
        if isinstance(old, Map) and isinstance(node, Map) and _are_alike(key, old, node):
            node = inherited(old, node)
        entries[key] = node
    places = {key: own.key_places.get(key) or base.key_places[key] for key in entries}
    return Map(entries, places, own.place)


def _are_alike(key: str, old: Map, new: Map) -> bool:
    if key == "back" and "layout" in new.entries:  # which need not have the other's fields
        return False
    return old.is_by_players == new.is_by_players


def read_set_printing(entries: Map, report: Report) -> _SetPrinting:
    def parsed(key: str, parse: Callable[[str], Value], default: Value) -> Value:
        if scalar := entries.scalar(key):
            try:
                return parse(scalar.text)
            except Fault as fault:
                report.error(fault.at(scalar.place, key))
        return default

    group_by = entries.scalar("group_by")
    if "substitute" in entries.entries and "optional" not in entries.entries:
        place = entries.key_places["substitute"]
        report.error(Fault("`substitute` is for an optional set", "add `optional: true`", place))
    gaps = []
    for node in entries.list("gutter") if not entries.scalar("gutter") else ():
        try:
            if not isinstance(node, Scalar) or len(entries.list("gutter")) != 2:
                raise Fault("this is no pair of gaps", "write [between rows, between columns]")
            gaps.append(_gutter(node.text))
        except Fault as fault:
            report.error(fault.at(node.place, "gutter"))
    return _SetPrinting(
        parsed("optional", parse_flag, False),
        parsed("own_sheets", parse_flag, False) or bool(gaps),
        parsed("gutter", _gutter, _GROUP_GUTTER if group_by else 0.0),
        tuple(gaps),
        group_by,
        *map(entries.scalar, ("substitute", "stock", "assembly")),
    )


def _gutter(text: str) -> float:
    if not 0 <= (length := parse_length(text)) <= _WIDEST_GUTTER:
        raise Fault(f"`{text}` is out of range", f"give millimetres, from 0 to {_WIDEST_GUTTER}")
    return length
