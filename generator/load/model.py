"""A game as its files define it, before a language and a number of players are chosen."""

from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Place
from generator.load.boards.model import GridDef
from generator.load.fields import Field
from generator.load.layouts import Layout, LayoutLibrary, Theme
from generator.load.nodes import Map, Node, Scalar
from generator.load.set_printing import SetPrinting
from generator.load.vocabulary import KeywordDef, SymbolDef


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
    printing: SetPrinting = SetPrinting()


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
