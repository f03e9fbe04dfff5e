"""Writing changes to a project, and undoing them."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from generator.base.diagnostics import Fault, Report
from generator.base.paths import shown
from generator.edit.edits import Change
from generator.edit.value import why_read_only
from generator.load.catalog.files import catalog_files, catalog_tag
from generator.project.folder import ProjectFolder
from generator.project.saving import replace_files
from generator.translate.catalogs import GameCatalogs

_UNDO_DEPTH = 100
_Changes = Mapping[Path, Change]


class Editor:
    """`steps` has, for each game and for `undo` and `redo`, the changes that they take back."""

    def __init__(self, project: ProjectFolder) -> None:
        self._project = project
        self.steps: dict[tuple[str, str], list[_Changes]] = defaultdict(list)

    def save(self, game: str, changes: _Changes) -> list[Path]:
        self._write(changes)
        return self._remember(game, changes)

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
        changes = {path: Change(before.get(path), path.read_bytes()) for path in written}
        return tag, self._remember(game, changes)

    def step(self, game: str, way: str) -> list[Path]:
        """`way` is `undo` or `redo`."""
        if not (steps := self.steps[game, way]):
            raise Fault(f"there is nothing to {way}")
        changes = {path: Change(after, before) for path, (before, after) in steps[-1].items()}
        self._write(changes)
        self.steps[game, "redo" if way == "undo" else "undo"].append(changes)
        return list(steps.pop())

    def _write(self, changes: _Changes) -> None:
        """Refused if a file is not as it was, because that change would be lost."""
        for path, change in changes.items():
            if reason := why_read_only(self._project, path):
                raise Fault(reason, code="read-only")
            if (path.read_bytes() if path.is_file() else None) != change.before:
                message = f"{shown(path)} was changed after that save"
                raise Fault(message, "change the value by typing it", code="conflict")
        replace_files({path: new for path, (_, new) in changes.items() if new is not None})
        for path in (path for path, change in changes.items() if change.after is None):
            path.unlink()

    def _remember(self, game: str, changes: _Changes) -> list[Path]:
        if changes:
            self.steps[game, "undo"] = [*self.steps[game, "undo"][-_UNDO_DEPTH:], changes]
            self.steps[game, "redo"] = []
        return list(changes)
