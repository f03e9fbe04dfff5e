"""Saving edits, and undoing them."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.base.paths import shown
from generator.edit.markdown_values import set_prose
from generator.edit.set_values import SetValues, field_defaults, leaves
from generator.edit.text_file import TextFile, version_of
from generator.edit.translation_values import TranslationValues
from generator.edit.value import Value, why_read_only
from generator.load.catalog.files import catalog_files, catalog_tag
from generator.load.encoding import as_if_saved
from generator.load.rulebook.markdown import load_rulebook
from generator.load.rulebook.model import Prose
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.saving import replace_files
from generator.translate.catalogs import GameCatalogs

_GROUP = re.compile(r'\[("(?:[^"\\\x00-\x1f]|\\["\\])*")')  # the start of a key's name
_UNDO_DEPTH = 100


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


class Edit(NamedTuple):
    key: str
    text: str | None  # None takes a piece's own value away, so that its default applies
    version: str | None = None  # of the file that the person saw; None if that does not matter


class Change(NamedTuple):
    before: bytes | None  # None for a new file
    after: bytes


def edited_files(values: GameValues, edits: Sequence[Edit]) -> dict[Path, Change]:
    """Nothing is written. A fault's subject is the key of its edit."""
    files: dict[Path, tuple[TextFile, TextFile]] = {}
    for value, edit in _from_the_end(values, edits):
        try:
            path = value.path
            if path not in files:
                files[path] = (TextFile.read(path, value.place.source.encoding),) * 2
            original, file = files[path]
            seen = edit.version or version_of(original.text)
            if original.text != value.place.source.text or seen != version_of(original.text):
                hint = "look at the value as it is now, and save again"
                raise Fault(f"{shown(path)} was changed meanwhile", hint, code="conflict")
            files[path] = original, file.with_text(value.write(file.text, _typed(edit.text)))
        except Fault as fault:
            raise Fault(fault.message, fault.hint, code=fault.code, subject=edit.key) from None
    changes = {path: Change(old.data, new.data) for path, (old, new) in files.items()}
    return {path: change for path, change in changes.items() if change.before != change.after}


def _from_the_end(values: GameValues, edits: Sequence[Edit]) -> list[tuple[Value, Edit]]:
    """In this order, no edit moves the place of one that is still to come."""
    found = []
    for edit in edits:
        try:
            value = values.find(edit.key)
        except Fault as fault:
            message = f"{fault.message}, for which “{edit.text or ''}” was typed"
            raise Fault(message, fault.hint, code=fault.code, subject=edit.key) from None
        if value.read_only:
            raise Fault(value.read_only, code="read-only", subject=edit.key)
        rank = list(values.group(value.key[0])).index(edit.key)  # among the items of one list
        found.append(((value.place.line, value.place.column, rank), value, edit))
    return [(value, edit) for _, value, edit in sorted(found, key=lambda f: f[0], reverse=True)]


def _typed(text: str | None) -> str | None:
    if text is None:
        return None
    if len(text) > limits.TEXT_LENGTH:
        raise Fault(f"a value of more than {limits.TEXT_LENGTH:,} characters", "shorten it")
    if any("\ud800" <= char <= "\udfff" for char in text):
        raise Fault("the text has half a character in it", "type it again")
    return text.replace("\r\n", "\n").replace("\r", "\n")


class Editor:
    """Writes to one project, and remembers how to take each save back."""

    def __init__(self, project: ProjectFolder) -> None:
        self._project = project
        self._saves: list[dict[Path, Change]] = []

    @property
    def undoable(self) -> list[Path]:
        """The files that `undo` would restore."""
        return list(self._saves[-1]) if self._saves else []

    def save(self, values: GameValues, edits: Sequence[Edit]) -> list[Path]:
        """All the edits or none. Returns the files that changed."""
        changes = edited_files(values, edits)
        replace_files({path: change.after for path, change in changes.items()})
        return self._remember(changes)

    def start_language(self, game: str, wanted: str) -> tuple[str, list[Path]]:
        """As `translate update --lang` does. Returns the language's tag and its new file."""
        if reason := why_read_only(self._project, self._project.root / "games" / game):
            raise Fault(reason, code="read-only")
        catalogs, tag = GameCatalogs(self._project, game, Report()), catalog_tag(wanted.strip())
        if not tag:
            raise Fault(f"`{wanted}` is not a language's tag", "type one such as de or pt-BR")
        if tag == catalogs.game.language or tag in catalog_files(catalogs.game, Report()):
            raise Fault(f"the game has {tag} already", "choose it from the list of languages")
        translation = catalogs.filled(catalogs.open([tag])[0])
        paths = [part.path for part in catalogs.parts(translation)]  # the project's may exist
        before = {path: path.read_bytes() for path in paths if path.exists()}
        written = catalogs.save([translation])
        return tag, self._remember({p: Change(before.get(p), p.read_bytes()) for p in written})

    def undo(self) -> list[Path]:
        """Refused if a file was changed since, because that change would be lost."""
        if not self._saves:
            raise Fault("there is nothing to undo")
        changes = self._saves[-1]
        for path, change in changes.items():
            if not path.is_file() or path.read_bytes() != change.after:
                message = f"{shown(path)} was changed after that save"
                raise Fault(message, "take the value back by typing it", code="conflict")
        replace_files({path: old for path, (old, _) in changes.items() if old is not None})
        for path in (path for path, change in changes.items() if change.before is None):
            path.unlink()
        return list(self._saves.pop())

    def _remember(self, changes: dict[Path, Change]) -> list[Path]:
        if changes:
            self._saves = [*self._saves[-_UNDO_DEPTH:], changes]
        return list(changes)
