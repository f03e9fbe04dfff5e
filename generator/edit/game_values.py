"""All the values of a game that can be edited. An edit names one of these, and never a file."""

import json
import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from generator.base.diagnostics import Fault, Report
from generator.edit.markdown_values import set_prose
from generator.edit.set_values import SetValues, field_defaults, leaves
from generator.edit.translation_values import TranslationValues
from generator.edit.value import Value, why_read_only
from generator.load.rulebook.markdown import load_rulebook
from generator.load.rulebook.model import Prose
from generator.load.unsaved import as_if_saved
from generator.project.folder import LoadedGame, ProjectFolder

_GROUP = re.compile(r'\[("(?:[^"\\\x00-\x1f]|\\["\\])*")')  # the start of a key's name


class GameValues:
    """The groups are `game`, `rulebook`, `piece:SET/ID`, `set:NAME`, `table:NAME`, `layout:NAME`
    and `translation:TAG`."""

    def __init__(self, project: ProjectFolder, loaded: LoadedGame) -> None:
        self.loaded, self._game = loaded, loaded.game
        self.group = cache(self._group)
        self.translation = cache(partial(TranslationValues, loaded))
        self._set = cache(lambda name: SetValues(self._game, self._game.sets[name]))
        self._why_read_only = cache(lambda name: why_read_only(project, Path(name).resolve()))

    def find(self, name: str) -> Value:
        group = _GROUP.match(name)
        if group and (value := self.group(json.loads(group[1])).get(name)):
            return value
        raise Fault("the game no longer has this value", "discard the edit", code="conflict")

    def _group(self, group: str) -> dict[str, Value]:
        """By the names of their keys."""
        return {
            value.name: value._replace(
                read_only=self._why_read_only(value.place.source.path) or value.read_only
            )
            for value in self._values(group)
        }

    def _values(self, group: str) -> Iterator[Value]:
        game, (kind, _, name) = self._game, group.partition(":")
        set_name, _, id = name.partition("/")
        if group == "game":
            yield from leaves((group, "rules"), game.rules, game)
            yield from leaves((group, "words"), game.words, game)
        elif group == "rulebook" and self.loaded.rulebook:
            for prose in self.loaded.rulebook.prose:
                (text, place, _), write = prose.scalar, partial(self._write_prose, prose)
                yield Value((group, prose.address), text, place, write)
        elif kind == "piece" and set_name in game.sets and id in game.sets[set_name].pieces:
            yield from self._set(set_name).of(game.sets[set_name].pieces[id], (group,))
        elif kind == "set" and name in game.sets:
            yield from self._set(name).shared()
        elif kind == "table" and name in game.visible_tables:
            yield from SetValues(game, game.visible_tables[name]).shared()
        elif kind == "layout" and name in game.layouts.loaded:
            yield from field_defaults(group, game.layouts.loaded[name].fields, game)
        elif kind == "translation":
            yield from (value for _, units in self.translation(name).parts for _, value in units)

    def _write_prose(self, prose: Prose, text: str, typed: str | None) -> str:
        path = Path(prose.scalar.place.source.path).resolve()

        def read(content: str) -> list[Prose]:
            with as_if_saved({path: content.encode()}):
                book = load_rulebook(path, self._game, Report())
            return book.prose if book else []

        return set_prose(text, prose, typed or "", read)
