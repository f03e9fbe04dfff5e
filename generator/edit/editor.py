"""Saving edits, and undoing them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.base.paths import shown
from generator.edit.game_values import GameValues
from generator.edit.text_file import TextFile, version_of
from generator.edit.value import Value, why_read_only
from generator.load.catalog.files import catalog_files, catalog_tag
from generator.project.folder import ProjectFolder
from generator.project.saving import replace_files
from generator.translate.catalogs import GameCatalogs

_UNDO_DEPTH = 100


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
