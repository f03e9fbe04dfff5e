"""Works out which pieces an `each` makes. Their ids are the same in every edition."""

from collections import ChainMap
from collections.abc import Iterator
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.load.each import Combination, Pattern
from generator.load.fields import Field
from generator.load.model import Game
from generator.load.nodes import Scalar
from generator.load.pieces import made_id
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece
from generator.resolve.values import Record, Skipped, as_text, member
from generator.resolve.variables import EachLists


class Combiner:
    """The loader calls this for each pattern of a set, with the game as far as it has been read."""

    def __init__(self, game: Game, report: Report) -> None:
        self._editions = [Edition(game, game.language, n, report) for n in game.players]

    def __call__(self, pattern: Pattern) -> list[Combination] | None:
        """None after an error."""
        found: dict[tuple[tuple[str, ...], int], Combination] = {}
        try:
            for edition in reversed(self._editions):  # the most players usually have every piece
                lists = EachLists(pattern.lists, edition, pattern.subject)
                repeats: dict[tuple[str, ...], int] = {}
                for indexes, labels in _combinations(lists, edition, (), ()):
                    repeats[labels] = repeats.get(labels, 0) + 1
                    if (key := (labels, repeats[labels])) not in found:
                        settings = _settings(pattern, lists.values(indexes), edition)
                        found[key] = Combination(labels, settings, {})
                    found[key].indexes[edition.players] = indexes
                    if len(found) > limits.DESIGNS:
                        message = f"`each` makes more than {limits.DESIGNS:,} pieces"
                        raise Fault(message, "shorten its lists", pattern.lists.place, code="limit")
        except Skipped:
            return None
        return list(found.values())


def _combinations(
    lists: EachLists, edition: Edition, indexes: tuple[int, ...], labels: tuple[str, ...]
) -> Iterator[tuple[tuple[int, ...], tuple[str, ...]]]:
    """The last variable changes fastest."""
    if len(indexes) == len(lists.names):
        edition.context.allow_piece()
        yield indexes, labels
        return
    keys, items = lists.keys(indexes), lists.items(indexes)
    edition.context.spend(10 * len(items))  # combinations that end in an empty list cost time too
    for index, item in enumerate(items):
        label = _label(keys[index] if keys else item) or str(index + 1)
        yield from _combinations(lists, edition, (*indexes, index), (*labels, label))


def _label(item: Any) -> str:
    """What an item adds to an id."""
    if isinstance(item, Piece):
        return made_id(item.label.partition("/")[2])
    if isinstance(item, Record):
        names = [name for name in ("id", "number", "name") if name in item.names()]
        return _label(member(item, names[0])) if names else ""
    if isinstance(item, tuple):
        return ""
    text = as_text(item)
    return "-" * text.startswith("-") + made_id(text)


def _settings(pattern: Pattern, variables: dict[str, Any], edition: Edition) -> dict[str, Scalar]:
    scope, settings = ChainMap(variables, edition.names), {}
    for key, typed in pattern.templates.items():
        value = edition.typed(typed, Field("code", typed.place), scope, f"{pattern.subject}.{key}")
        settings[key] = Scalar(str(as_text(value)), typed.place)
    return settings
