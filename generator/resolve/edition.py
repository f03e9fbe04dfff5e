"""A game in one language for one number of players."""

from __future__ import annotations

from collections import ChainMap
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Fault, Report, suggest
from generator.base.markup import escape
from generator.base.players import as_flag
from generator.base.reads import Readable
from generator.load.fields import Field
from generator.load.model import Check, Game, PieceDef, SetDef
from generator.load.nodes import Map
from generator.resolve.phrases import Translate
from generator.resolve.pieces import Piece, PieceSet
from generator.resolve.printed import names_read
from generator.resolve.resolver import Resolver
from generator.resolve.templates.context import CONTEXT
from generator.resolve.templates.template import compared_values, sole_expression
from generator.resolve.tool_words import ToolWords
from generator.resolve.values import (
    Lazy,
    Record,
    Skipped,
    Struct,
    Text,
    as_list,
    as_text,
    describe,
    spelled,
)
from generator.resolve.vocabulary import Vocabulary

_SEATS = (
    *(("#c62828", "❤️"), ("#1565c0", "🔷"), ("#2e7d32", "🍀"), ("#f9a825", "⭐")),
    *(("#6a1b9a", "🌙"), ("#ef6c00", "🔥"), ("#00838f", "💧"), ("#d81b60", "🌸")),
)


class EachLists:
    """The lists of one `each` in one edition. A combination is an index into each of them."""

    def __init__(self, lists: Map, edition: Resolver, subject: str) -> None:
        self.names = list(lists.entries)
        self._nodes = list(lists.entries.values())
        self._edition, self._subject = edition, subject
        self._known: dict[tuple[int, tuple[int, ...]], Any] = {}
        words = [names_read([node]) for node in self._nodes]
        # A list such as `range(left, 7)` differs with the variables before it.
        self._depends = [not set(self.names[:n]).isdisjoint(used) for n, used in enumerate(words)]

    def values(self, combination: tuple[int, ...]) -> dict[str, Any]:
        values = {}
        for number, index in enumerate(combination):
            if index >= len(items := self.items(combination[:number])):
                hint = "translate its items one by one: list them, or keep them in a table"
                self._refuse("the list is shorter in this language", hint, number)
            values[self.names[number]] = items[index]
        return values

    def items(self, before: tuple[int, ...]) -> tuple[Any, ...]:
        """The list of the next variable, given the indexes of those before it."""
        return as_list(self._list(before))

    def keys(self, before: tuple[int, ...]) -> list[str]:
        """The items' keys, if the list is a map."""
        return list(found.names()) if isinstance(found := self._list(before), Struct) else []

    def _list(self, before: tuple[int, ...]) -> Any:
        number, edition = len(before), self._edition
        key = number, before if self._depends[number] else ()
        if key not in self._known:
            scope = ChainMap(self.values(key[1]), edition.names)
            found = edition.untyped(self._nodes[number], scope, self._address(number))
            if not isinstance(found, tuple | Record):
                hint = 'write one as [a, b] or "{{ range(1, 7) }}"'
                self._refuse(f"{describe(found)} is not a list", hint, number)
            self._known[key] = found
        return self._known[key]

    def _address(self, number: int) -> str:
        return f"{self._subject}.each.{self.names[number]}"

    def _refuse(self, message: str, hint: str, number: int) -> None:
        place = self._nodes[number].place
        self._edition.report.error(Fault(message, hint, place, subject=self._address(number)))
        raise Skipped


class Edition(Resolver, Readable):
    """The sets, tables and seats of a game, and the names by which templates reach them."""

    def __init__(
        self,
        game: Game,
        language: str,
        players: int,
        report: Report,
        translate: Translate | None = None,
        *,
        origin: Edition | None = None,
    ) -> None:
        self.box_players, players = players, int(players)  # the first may be a PlayerRange
        super().__init__(game, language, players, report, translate, origin)
        self.box: list[Edition] = [self]  # one for each number that its box is for; it is the last
        self.marked: dict[str, Piece] = {}  # the pieces of a box for a range, by their ids
        self._siblings: dict[int, Edition] = origin._siblings if origin else {}  # by players
        self._siblings[players] = self
        self.second: Edition | None = None  # the same, in the second language of its pieces
        self.label, self.version = f"{players} players", game.version
        self.words: ToolWords = origin.words if origin else ToolWords(language, translate)
        self.sets: dict[str, PieceSet] = {}  # with those of the games that it extends
        self.tables: dict[str, PieceSet] = {}
        self._by_path: dict[Path, PieceSet] = {}
        self._each_lists: dict[int, EachLists] = {}
        self._sources: dict[tuple[str, bool], Edition] = {}
        base = {}
        for each in reversed(game.lineage):
            if each is game and game.base:
                base = {"base": Struct("base", self._collections())}
            self._add(each.sets, self.sets)
            self._add(each.tables, self.tables)
        self.seats = tuple(map(self._seat, range(1, players + 1)))
        about = {
            "version": game.version or None,
            "language": language,
            "min_players": game.players[0],
            "max_players": game.players[-1],
        }
        self.vocabulary: Vocabulary | None = None
        if game.symbols or game.keywords:
            self.vocabulary = Vocabulary(self)
        self.names: dict[str, Any] = {
            CONTEXT: self.context,
            CONTEXT + "edition": self,
            "players": players,
            "variant": game.variant,
            "rules": self._struct(game.rules, "rules"),
            "words": self._struct(game.words, "words"),
            **self._collections(),
            **base,
            **(self.vocabulary.names if self.vocabulary else {}),
            "seats": self.seats,
            "game": Struct("game", Lazy(("title", *about), partial(self._about, about))),
        }

    def _about(self, about: dict[str, Any], key: str) -> Any:
        return self.title if key == "title" else about[key]

    @property
    def languages(self) -> str:
        """As `--lang` names them: `de`, or with a second language `de+en`."""
        return f"{self.language}+{self.second.language}" if self.second else self.language

    @property
    def public(self) -> dict[str, Any]:
        return {name: value for name, value in self.names.items() if CONTEXT not in name}

    @cached_property
    def title(self) -> str:
        title = self.game.title
        return as_text(self.typed(title, Field("text", title.place), self.names, "title"))

    @property
    def code(self) -> str:
        """For the names of files: `de-4p`, or `de-2-4p`."""
        return f"{self.languages}-{as_flag(self.box_players)}p"

    @cached_property
    def variant_title(self) -> str:
        """Empty for the game as it is."""
        name = self.game.variant
        title = self.game.variants[name].scalar("title") if name else None
        if not title:
            return escape(name)
        return as_text(
            self.typed(title, Field("text", title.place), self.names, f"variants.{name}")
        )

    def piece(self, id: str) -> Piece:
        """One of `pieces`, or any other that `find` gives."""
        return self.marked.get(id) or self.find(id)

    @cached_property
    def pieces(self) -> list[Piece]:
        """The pieces to print. Works out every value of the edition, to report every error."""
        _evaluate_all(
            tuple(self.names[name] for name in ("game", "rules", "words", "seats")), set()
        )
        if self.vocabulary:
            self.vocabulary.check()
        for row in (row for name in self.game.tables for row in self.tables[name].members()):
            self.context.allow_piece()
            with suppress(Skipped):
                row.front.fields()
        pieces = []
        for found in (self.sets[name] for name in self.game.sets):
            with suppress(Skipped):
                found.title  # noqa: B018
            for piece in found.members():
                self.context.allow_piece()
                count = 0
                with suppress(Skipped):
                    count = piece.count
                with suppress(Skipped):
                    piece.front.fields()
                    if count:
                        pieces.append(piece)
        if (total := sum(piece.count for piece in pieces)) > limits.PIECES:
            most = max(pieces, key=lambda piece: piece.count)
            message = f"the box would hold {total:,} pieces, and the limit is {limits.PIECES:,}"
            self.report.error(
                Fault(message, "lower the counts", most.definition.place, code="limit")
            )
            return []
        _run_checks(self)
        return pieces

    def names_for(self, players: float) -> Struct:
        """The function `for_players` of templates."""
        return Struct("for_players", self.for_players(players).public)

    def symbols_in(self, cost: str) -> tuple[Struct, ...]:
        """The filter `symbols`."""
        if not self.vocabulary:
            raise Fault("the game has no symbols", "declare them under `symbols:` in game.yaml")
        return self.vocabulary.symbols.parts(cost)

    def for_players(self, players: float) -> Edition:
        if players not in self.game.players:
            first, last = self.game.players[0], self.game.players[-1]
            message = f"there is no edition for {as_text(players)} players"
            raise Fault(message, f"the game is for {first} to {last}", code="undefined")
        if players in self._siblings:
            return self._siblings[int(players)]
        self.context.spend(10 * sum(len(s.definition.pieces) for s in self._by_path.values()))
        return Edition(
            self.game, self.language, int(players), self.report, self.translate, origin=self
        )

    def find(self, reference: str, home: str = "") -> Piece:
        name, id, *seat = (reference if "/" in reference else f"{home}/{reference}").split("/")
        found = self.sets.get(name)
        seats = found.seats_of(id) if found and id in found.names() else ()
        for piece in seats:
            if not seat or piece.label == "/".join([name, id, *seat]):
                return piece
        known = [
            f"{s.label}/{id}"
            for s in ([found] if found else self.sets.values())
            for id in s.names()
        ]
        hint = suggest(f"{name}/{id}", known) or "add it to its set"
        raise Fault(f"there is no piece `{reference}`", hint, code="undefined")

    def variables(self, piece: PieceDef, home: SetDef, *, translated: bool) -> dict[str, Any]:
        """The indexes are into the lists of the game that has the piece, in its own language."""
        assert piece.each
        game = next(each for each in self.game.lineage if each.sets.get(home.name) is home)
        players = self.players
        if players not in piece.each.indexes:
            players = min(piece.each.indexes, key=lambda number: abs(number - self.players))
        lists, indexes = piece.each.lists, piece.each.indexes[players]
        own = self._edition_of(game, translated=True).for_players(players)
        source = self._edition_of(game, translated=False).for_players(players)
        values = source._lists(lists, home).values(indexes)
        for name, value in values.items():
            if isinstance(value, Piece):
                seats = own._by_path[value.set.definition.path].by_id[value.definition.id]
                values[name] = next(each for each in seats if each.label == value.label)
            elif translated and own is not source and isinstance(value, str | tuple | Struct):
                worded = own._lists(lists, home).values(indexes)[name]
                if isinstance(worded, Text) and isinstance(value, str) and worded != value:
                    worded = spelled(worded, value)
                values[name] = worded
        return values

    def _edition_of(self, game: Game, *, translated: bool) -> Edition:
        translate = self.translate if translated else None
        if game is self.game and translate is self.translate:
            return self
        if (key := (game.name, bool(translate))) not in self._sources:
            language = self.language if translate else game.language
            self._sources[key] = Edition(game, language, game.players[-1], self.report, translate)
        self._sources[key].context.allow_piece()
        return self._sources[key]

    def _lists(self, lists: Map, home: SetDef) -> EachLists:
        if id(lists) not in self._each_lists:
            self._each_lists[id(lists)] = EachLists(lists, self, home.name)
        return self._each_lists[id(lists)]

    def _add(self, definitions: dict[str, SetDef], found: dict[str, PieceSet]) -> None:
        for name, definition in definitions.items():
            found[name] = PieceSet(definition, self, self.sets, found.get(name))
            self._by_path[definition.path] = found[name]

    def _collections(self) -> dict[str, Struct]:
        """`cards`, `boards` and `tables`, with the sets that have been added so far."""
        found: dict[str, dict[str, PieceSet]] = {"cards": {}, "boards": {}}
        for name, each in self.sets.items():
            found[each.definition.path.parents[1].name][name] = each
        found["tables"] = dict(self.tables)
        return {name: Struct(name, sets) for name, sets in found.items()}

    def _seat(self, number: int) -> Struct:
        given = self.game.seats[number - 1].entries if number <= len(self.game.seats) else {}
        color, icon = _SEATS[(number - 1) % len(_SEATS)]

        def compute(key: str) -> Any:
            if key in given:
                field = Field("text" if key == "name" else key, given[key].place)
                return self.typed(given[key], field, self.names, f"seats.{number}.{key}")
            if key != "name":
                return {"number": number, "color": color, "icon": icon}[key]
            usual = number <= len(_SEATS) and "color" not in given
            return self.words(f"seat.{number if usual else 'other'}", number=number)

        return Struct("seat", Lazy(("number", "name", "color", "icon"), compute))


def _evaluate_all(value: Any, seen: set[int]) -> None:
    """Work out all lazy values inside this one, to report errors even in unused values."""
    if id(value) in seen or not isinstance(value, Struct | tuple):
        return
    seen.add(id(value))
    if isinstance(value, tuple):
        for item in value:
            _evaluate_all(item, seen)
    elif isinstance(value.values, Lazy):
        for name in value.names():
            with suppress(Skipped):
                _evaluate_all(value.get(name), seen)


def _run_checks(edition: Resolver) -> None:
    for number, check in enumerate(edition.game.checks, 1):
        with suppress(Skipped):
            _run(check, edition, f"checks.{number}")


def _run(check: Check, edition: Resolver, subject: str) -> None:
    test, names = check.test, edition.names
    value = edition.untyped(test, names, subject)
    if not (expression := sole_expression(test.text)):  # as text it would always be true
        hint = 'write it as "{{ (cards.deck | total) == 60 }}"'
        edition.report.error(
            Fault("`assert` takes one template", hint, test.place, subject=subject)
        )
        return
    if value.members() if isinstance(value, Record) else value:
        return
    message = check.message and edition.typed(
        check.message, Field("text", check.message.place), names, f"{subject}.message"
    )
    hint = f"{_sides(expression, edition)}change the game, or this check"
    message = as_text(message) or f"`{expression}` is not true"
    edition.report.error(Fault(message, hint, test.place, code="check", subject=subject))


def _sides(expression: str, edition: Resolver) -> str:
    """What a comparison found on its two sides."""
    with suppress(Fault):  # the budget of work has run out
        if sides := compared_values(expression, edition.names):
            return "the left side is {} and the right side {}: ".format(*map(describe, sides))
    return ""
