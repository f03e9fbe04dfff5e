"""What `preview --edit` adds: forms, unsaved edits, saving and undoing."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.base.diagnostics import Fault
from generator.base.paths import shown
from generator.build.manifest import Json
from generator.edit.editor import Edit, Editor, GameValues, edited_files
from generator.edit.text_file import version_of
from generator.edit.value import why_read_only
from generator.preview import forms
from generator.preview.session import Query, Session, Unsaved
from generator.preview.text_regions import TextFinder


class Editing:
    def __init__(self, session: Session) -> None:
        self._session, self._editor = session, Editor(session.project)
        self._values: GameValues | None = None
        self._finders: dict[object, TextFinder] = {}
        self._written: dict[Path, bytes] = {}
        self.calls: dict[str, Callable[[Query, list[Edit]], Any]] = {
            "view": lambda query, edits: session.view(query, self._unsaved(query, edits)),
            "check": lambda query, edits: session.check(query, self._unsaved(query, edits)),
            "status": self._status,
            "form": self._form,
            "texts": self._texts,
            "rules": lambda query, _: forms.rules_form(self._values_of(query)),
            "translation": self._translation,
            "locate": self._locate,
            "save": self._save,
            "undo": lambda query, _: self._wrote(self._editor.undo()),
            "language": self._start_language,
        }

    def call(self, name: str, query: Query, edits: list[Edit]) -> Any:
        with self._session.lock:
            return self.calls[name](query, edits)

    def is_own_save(self, saved: set[Path]) -> bool:
        """Whether the watcher only saw the last save, which has been loaded already."""
        with self._session.lock, suppress(OSError):
            written, self._written = self._written, {}
            return all(path in written and path.read_bytes() == written[path] for path in saved)
        return False

    def _status(self, query: Query, _: list[Edit]) -> Json:
        project = self._session.project
        return {
            "undo": [path.name for path in self._editor.undoable],
            "read_only": why_read_only(project, project.root / "games"),
        }

    def _form(self, query: Query, _: list[Edit]) -> Json:
        id, values = query.get("id", ""), self._values_of(query)
        if not id.startswith("rulebook.pdf/"):
            return forms.piece_form(values, id)
        regions = self._finder(query, {}).on_item(id).regions
        return forms.page_form(values, (each.subject for each in regions))

    def _texts(self, query: Query, edits: list[Edit]) -> Json:
        texts = self._finder(query, self._unsaved(query, edits)).on_item(query.get("id", ""))
        return {"regions": [each._asdict() for each in texts.regions], "addresses": texts.addresses}

    def _translation(self, query: Query, _: list[Edit]) -> Json:
        key, _game = self._session.nearest_edition(query)
        return forms.translation_form(self._values_of(query), key.language)

    def _locate(self, query: Query, _: list[Edit]) -> Json:
        return {"id": self._finder(query, {}).first_item_with(query.get("address", ""))}

    def _save(self, query: Query, edits: list[Edit]) -> Json:
        if any(edit.version is None for edit in edits):
            raise Fault("an edit does not say which version of its file it is for")
        try:
            paths = self._editor.save(self._values_of(query), edits)
        except Fault as fault:
            if fault.code != "conflict":
                raise
            return {"conflict": fault.message, "versions": self._versions(query, edits)}
        return {**self._wrote(paths), "versions": self._versions(query, edits)}

    def _versions(self, query: Query, edits: list[Edit]) -> dict[str, str]:
        """Of the edits' files as they are now, by the versions that the edits name."""
        versions = {}
        for key, _, version in edits:
            with suppress(Fault):
                versions[str(version)] = version_of(
                    self._values_of(query).find(key).place.source.text
                )
        return versions

    def _start_language(self, query: Query, _: list[Edit]) -> Json:
        game = self._session.nearest_edition(query)[0].game
        tag, paths = self._editor.start_language(game, query.get("tag", ""))
        return {"language": tag, **self._wrote(paths)}

    def _wrote(self, paths: list[Path]) -> Json:
        self._written = {path: path.read_bytes() for path in paths if path.exists()}
        if paths:
            self._session.reload(paths)
        return {"files": list(map(shown, paths))}

    def _unsaved(self, query: Query, edits: list[Edit]) -> Unsaved:
        """The files as these edits would leave them, without other languages' translations."""
        if not edits:
            return {}
        language = self._session.nearest_edition(query)[0].language
        edits = [
            Edit(key, text)
            for key, text, _ in edits
            if not key.startswith('["translation:') or key.startswith(f'["translation:{language}"')
        ]
        changes = edited_files(self._values_of(query), edits)
        return {path: change.after for path, change in changes.items()}

    def _values_of(self, query: Query) -> GameValues:
        loaded = self._session.nearest_edition(query)[1].loaded
        if not loaded:
            raise Fault("the game cannot be read", "mend its errors first")
        if not self._values or self._values.loaded is not loaded:
            self._values = GameValues(self._session.project, loaded)
        return self._values

    def _finder(self, query: Query, unsaved: Unsaved) -> TextFinder:
        views = self._session.lay_out(query, "pieces", unsaved)
        finder = self._finders.pop(views, None) or TextFinder(self._session.project, views)
        self._finders = dict([*list(self._finders.items())[-2:], (views, finder)])
        return finder
