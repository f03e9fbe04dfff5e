"""A project, and its games as they are loaded."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Diagnostic, Fault, Report, UsageError, suggest
from generator.base.paths import BUNDLED, confined, shown
from generator.load.folders import game_names, nearest_project
from generator.load.game import load_game
from generator.load.misplaced_files import unfinished_games
from generator.load.model import Game
from generator.load.rulebook.model import Rulebook
from generator.resolve.generate import Combiner
from generator.text.fonts import FontLibrary


class LoadedGame(NamedTuple):
    """All of a game's files except its translations, and the errors that they have."""

    game: Game
    rulebook: Rulebook | None
    errors: list[Diagnostic]


class ProjectFolder:
    """`home` is where output, history and settings lie: the project's own folder, or the working
    folder when the games are the bundled ones."""

    def __init__(self, root: Path, home: Path | None = None) -> None:
        self.root = root.resolve()
        self.home = home or self.root

    def __reduce__(self) -> tuple[type[ProjectFolder], tuple[Path, Path]]:
        """A worker process opens the fonts again."""
        return ProjectFolder, (self.root, self.home)

    @classmethod
    def find(cls, directory: Path | None = None) -> ProjectFolder:
        if directory is not None:
            if not game_names(directory):
                _refuse_unfinished([directory])
                hint = "give the folder that holds games/, or start one with `pnpgen new`"
                raise Fault(f"{shown(directory)} has no games/GAME/game.yaml", hint)
            return cls(directory)
        here = Path.cwd()
        root = nearest_project(here)
        if root is None:
            _refuse_unfinished([here, *here.parents[:2]])
        return cls(root) if root else cls(BUNDLED, here)

    def output(self, chosen: Path | None, name: str = "") -> Path:
        """A folder under `-o`, or else under output/, which must lie inside the project."""
        if chosen is not None:
            return chosen / name
        folder = self.home / "output" / name
        try:
            confined(folder, self.home.resolve())
        except Fault:
            message = f"{shown(folder)} leads outside the project"
            hint = "remove the link, or name the folder that it leads to with -o"
            raise Fault(message, hint, code="outside-project") from None
        return folder

    @cached_property
    def fonts(self) -> FontLibrary:
        return FontLibrary(self.root)

    def games(self, wanted: Sequence[str] = ()) -> list[str]:
        """The named games, or else all."""
        names = game_names(self.root)
        for name in wanted:
            if name not in names:
                hint = suggest(name, names)
                listed = ", ".join(names) + (f"; {hint}" if hint.endswith("?") else "")
                raise UsageError(f"unknown game `{name}`: the games are {listed}")
        return list(dict.fromkeys(wanted)) or names

    def load(self, name: str, report: Report, variant: str = "") -> LoadedGame:
        rulebook = None
        with report.step() as loading:
            game = load_game(self.root, name, report, Combiner, variant=variant)
            if (path := game.folder / "rulebook.md").is_file():
                from generator.load.rulebook.markdown import load_rulebook  # imports markdown-it

                if rulebook := load_rulebook(path, game, report):
                    texts = (prose.scalar for prose in rulebook.prose)
                    blocks = (fence.entry.keys for fence in rulebook.fences)
                    game = game._replace(in_rulebook=(rulebook.settings, *texts, *blocks))
        return LoadedGame(game, rulebook, loading.errors)


def _refuse_unfinished(folders: list[Path]) -> None:
    """A game without its game.yaml is an error, not a reason to use the bundled games."""
    for folder in folders:
        if fault := next(unfinished_games(folder), None):
            raise fault
