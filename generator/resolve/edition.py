"""A game in one language for one number of players."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Fault, Report, suggest
from generator.load.fields import Field
from generator.load.model import Game
from generator.resolve.assertions import run_checks
from generator.resolve.phrases import Translate
from generator.resolve.pieces import Piece, PieceSet
from generator.resolve.resolver import Resolver
from generator.resolve.templates.context import CONTEXT
from generator.resolve.tool_words import ToolWords
from generator.resolve.values import Lazy, Skipped, Struct, as_text

_SEATS = (
    *(("#c62828", "❤️"), ("#1565c0", "🔷"), ("#2e7d32", "🍀"), ("#f9a825", "⭐")),
    *(("#6a1b9a", "🌙"), ("#ef6c00", "🔥"), ("#00838f", "💧"), ("#d81b60", "🌸")),
)


class Edition(Resolver):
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
        super().__init__(game, language, players, report, translate, origin)
        self._siblings: dict[int, Edition] = origin._siblings if origin else {}  # by players
        self._siblings[players] = self
        self.version = game.version
        self.words: ToolWords = origin.words if origin else ToolWords(language, translate)
        self.sets: dict[str, PieceSet] = {}
        self.sets.update((name, PieceSet(s, self, self.sets)) for name, s in game.sets.items())
        self.tables = {name: PieceSet(s, self, self.sets) for name, s in game.tables.items()}
        self.seats = tuple(map(self._seat, range(1, players + 1)))
        about = {
            "version": game.version or None,
            "language": language,
            "min_players": game.players[0],
            "max_players": game.players[-1],
        }
        self.names: dict[str, Any] = {
            CONTEXT: self.context,
            CONTEXT + "for_players": lambda n: Struct("for_players", self.for_players(n).public),
            "players": players,
            "rules": self._struct(game.rules, "rules"),
            "words": self._struct(game.words, "words"),
            "cards": self._folder("cards"),
            "boards": self._folder("boards"),
            "tables": Struct("tables", self.tables),
            "seats": self.seats,
            "game": Struct(
                "game",
                Lazy(("title", *about), lambda key: about[key] if key in about else self.title),
            ),
        }

    @property
    def public(self) -> dict[str, Any]:
        return {name: value for name, value in self.names.items() if CONTEXT not in name}

    @cached_property
    def title(self) -> str:
        title = self.game.title
        return as_text(self.typed(title, Field("text", title.place), self.names, "title"))

    @cached_property
    def pieces(self) -> list[Piece]:
        """The pieces to print. Works out every value of the edition, to report every error."""
        _evaluate_all(
            tuple(self.names[name] for name in ("game", "rules", "words", "seats")), set()
        )
        for row in (row for table in self.tables.values() for row in table.members()):
            self.context.allow_piece()
            with suppress(Skipped):
                row.front.fields()
        pieces = []
        for found in self.sets.values():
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
        run_checks(self)
        return pieces

    def for_players(self, players: float) -> Edition:
        if players not in self.game.players:
            first, last = self.game.players[0], self.game.players[-1]
            message = f"there is no edition for {as_text(players)} players"
            raise Fault(message, f"the game is for {first} to {last}", code="undefined")
        if players in self._siblings:
            return self._siblings[int(players)]
        found = (*self.game.sets.values(), *self.game.tables.values())
        self.context.spend(10 * sum(len(each.pieces) for each in found))
        return Edition(
            self.game, self.language, int(players), self.report, self.translate, origin=self
        )

    def find(self, reference: str, home: str = "") -> Piece:
        name, id, *seat = (reference if "/" in reference else f"{home}/{reference}").split("/")
        found = self.sets.get(name)
        seats = found.by_id.get(id, ()) if found else ()
        for piece in seats:
            if not seat or piece.label == "/".join([name, id, *seat]):
                return piece
        known = [
            f"{s.label}/{id}" for s in ([found] if found else self.sets.values()) for id in s.by_id
        ]
        hint = suggest(f"{name}/{id}", known) or "add it to its set"
        raise Fault(f"there is no piece `{reference}`", hint, code="undefined")

    def _folder(self, name: str) -> Struct:
        sets = self.sets.items()
        return Struct(name, {k: s for k, s in sets if s.definition.path.parents[1].name == name})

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
