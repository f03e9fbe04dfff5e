"""All the values of a game that can be edited, by their keys."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, cached_property, partial
from pathlib import Path

from generator.base.diagnostics import Report
from generator.edit.layout_values import LayoutNodes
from generator.edit.markdown_values import set_prose
from generator.edit.set_values import SetValues, field_defaults, leaves
from generator.edit.translation_values import TranslationValues
from generator.edit.value import Key, Value, why_read_only
from generator.load.encoding import as_if_saved
from generator.load.rulebook.markdown import load_rulebook
from generator.load.rulebook.model import Prose
from generator.project.folder import LoadedGame, ProjectFolder


class GameValues:
    """The groups are `game`, `rulebook`, `piece:SET/ID`, `set:NAME`, `table:NAME`, `layout:NAME`,
    `node:ID` and `translation:TAG`."""

    def __init__(self, project: ProjectFolder, loaded: LoadedGame) -> None:
        self.loaded, self._game = loaded, loaded.game
        self.group = cache(self._group)
        self.translation = cache(partial(TranslationValues, loaded))
        self.of_set = cache(lambda name: SetValues(self._game, self._game.sets[name]))
        self._why_read_only = cache(lambda name: why_read_only(project, Path(name).resolve()))

    @cached_property
    def nodes(self) -> LayoutNodes:
        return LayoutNodes(self._game)

    def find(self, name: str, version: str | None) -> tuple[Value | None, bool]:
        """The value, and whether it is surely the one. If its anchor is gone, the likeliest."""
        with suppress(ValueError, TypeError, IndexError, RecursionError):
            identity = tuple(map(str, json.loads(name)))
            group = self.group(identity[0])
            if identity in group:
                return group[identity], True
            others = (v for v in group.values() if v.anchor and v.text + v.source)
            near = {v.version: v for v in others if v.key[:-1] == identity[: len(v.key) - 1]}
            for likeliest in get_close_matches(version or "", near, 1, 0.5):
                return near[likeliest], False
        return None, False

    def _group(self, group: str) -> dict[Key, Value]:
        found, repeats = {}, Counter[Key]()
        for value in self._values(group):
            if value.anchor:
                repeats[value.identity] += 1
                value = value._replace(anchor=(*value.anchor, str(repeats[value.identity])))
            reason = self._why_read_only(value.place.source.path) or value.read_only
            found[value.identity] = value._replace(read_only=reason)
        return found

    def _values(self, group: str) -> Iterator[Value]:
        game, (kind, _, name) = self._game, group.partition(":")
        set_name, _, id = name.partition("/")
        if group == "game":
            yield from leaves((group, "rules"), game.rules, game)
            yield from leaves((group, "words"), game.words, game)
            yield from leaves((group, "keywords"), game.settings.map("keywords"), game)
        elif group == "rulebook" and self.loaded.rulebook:
            for prose in self.loaded.rulebook.prose:
                (text, place, _), write = prose.scalar, partial(self._write_prose, prose)
                yield Value((group, prose.address), text, place, write, anchor=(text,))
        elif kind == "piece" and set_name in game.sets and id in game.sets[set_name].pieces:
            yield from self.of_set(set_name).of(game.sets[set_name].pieces[id], (group,))
        elif kind == "set" and name in game.sets:
            yield from self.of_set(name).shared()
        elif kind == "table" and name in game.visible_tables:
            yield from SetValues(game, game.visible_tables[name]).shared()
        elif kind == "layout" and name in game.layouts.loaded:
            yield from field_defaults(group, game.layouts.loaded[name].fields, game)
        elif kind == "node":
            yield from self.nodes.values(group)
        elif kind == "translation":
            yield from (value for _, units in self.translation(name).parts for _, value in units)

    def _write_prose(self, prose: Prose, text: str, typed: str | None) -> str:
        path = Path(prose.scalar.place.source.path).resolve()

        def read(content: str) -> list[Prose]:
            with as_if_saved({path: content.encode()}):
                book = load_rulebook(path, self._game, Report())
            return book.prose if book else []

        return set_prose(text, prose, typed or "", read)
