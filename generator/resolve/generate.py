"""Works out which pieces an `each` makes. Their ids are the same in every edition."""

from collections import ChainMap, Counter
from collections.abc import Iterator
from typing import Any, TypeAlias

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.load.each import Combination, Pattern
from generator.load.fields import Field
from generator.load.model import Game
from generator.load.nodes import Scalar
from generator.load.pieces import made_id
from generator.resolve.edition import EachLists, Edition
from generator.resolve.pieces import Piece
from generator.resolve.values import Record, Skipped, as_text, member

_Key: TypeAlias = tuple[tuple[str, ...], int]  # its labels, and which one with those labels it is


class Combiner:
    """The loader calls this for each pattern of a set, with the game as far as it has been read."""

    def __init__(self, game: Game, report: Report) -> None:
        self._editions = [Edition(game, game.language, n, report) for n in game.players]

    def __call__(self, pattern: Pattern) -> list[Combination] | None:
        """None after an error."""
        found: dict[_Key, Combination] = {}
        try:
            for edition in reversed(self._editions):  # the most players usually have every piece
                found = _merged(found, _of_edition(pattern, edition, found))
                _check_number(found, pattern)
        except Skipped:
            return None
        return list(found.values())


def _of_edition(
    pattern: Pattern, edition: Edition, known: dict[_Key, Combination]
) -> dict[_Key, Combination]:
    lists = EachLists(pattern.lists, edition, pattern.subject)
    found: dict[_Key, Combination] = {}
    repeats: Counter[tuple[str, ...]] = Counter()
    for indexes, labels in _combinations(lists, edition, (), ()):
        repeats[labels] += 1
        key = labels, repeats[labels]
        found[key] = known.get(key) or Combination(
            labels, _settings(pattern, lists.values(indexes), edition), {}
        )
        found[key].indexes[edition.players] = indexes
        _check_number(found, pattern)
    return found


def _check_number(found: dict[_Key, Combination], pattern: Pattern) -> None:
    if len(found) > limits.DESIGNS:
        message = f"`each` makes more than {limits.DESIGNS:,} pieces"
        raise Fault(message, "shorten its lists", pattern.lists.place, code="limit")


def _merged(old: dict[_Key, Combination], new: dict[_Key, Combination]) -> dict[_Key, Combination]:
    """Keeps the order of both: what only `new` has goes before the next key that both have."""
    before: dict[_Key, list[_Key]] = {}
    waiting: list[_Key] = []
    for key in new:
        if key in old:
            before[key], waiting = waiting, []
        else:
            waiting.append(key)
    order = [each for key in old for each in (*before.get(key, ()), key)] + waiting
    return {key: old.get(key) or new[key] for key in order}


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
