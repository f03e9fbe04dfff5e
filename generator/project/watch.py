"""Following a project's files as they are saved."""

import os
import threading
import traceback
from collections.abc import Collection, Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path

import watchfiles

from generator.base.diagnostics import Fault
from generator.base.paths import FONTS, HIDDEN, PICTURES, SPREADSHEETS, TEXTS
from generator.project.folder import ProjectFolder
from generator.project.settings import FILE_NAME, user_file
from generator.text.typeface import glyph_outline, open_font

# Only these kinds of file start a build. Otherwise a log of the builds would start another.
_SOURCES = tuple({*TEXTS, *SPREADSHEETS, *PICTURES, *FONTS} - {".txt", ".json"})
_IGNORED_ENDINGS = ("~", ".swp", ".swx", ".tmp", ".bak", ".pdf")
_IGNORED_FOLDERS = ("__pycache__", "node_modules")
_QUIET_MS = 15  # a save is over when nothing has happened for so long
_POLL_MS = 120  # between checks of the files that are polled


class Watcher:
    """`ignored` holds folders that are written to; it may grow while watching."""

    def __init__(self, project: ProjectFolder) -> None:
        self._root = project.root
        self._settings = (user_file(), project.home / FILE_NAME)
        self.ignored = {project.root / "output", project.home.resolve() / "output"}
        self.stop = threading.Event()

    def saves(self) -> Iterator[set[Path]]:
        """An empty set once the watch is on, and then the paths that each save touched."""
        pending: set[Path] = set()
        started = False
        for batch in self._batches():
            pending |= batch
            # An editor that saves by rename takes the file away for a moment.
            if any(not os.path.lexists(path) for path in batch):
                continue
            if pending or not started:
                yield pending if started else set()
                pending, started = set(), True

    def _batches(self) -> Iterator[set[Path]]:
        """The top folder is polled, not watched, so that hidden folders stay unwatched."""
        top = self._top()
        polling = None
        changed: set[Path] = set()
        while not self.stop.is_set():
            folders = _folders(top)
            try:
                with closing(self._events(folders, polling)) as events:
                    for batch in events:
                        before, top = top, self._top()
                        changed |= batch | {path for path, _ in before.items() ^ top.items()}
                        if folders != _folders(top) or not batch.isdisjoint(folders):
                            break  # and report the change once the new folders are watched
                        yield {path for path in changed if not self._is_ignored(path)}
                        changed = set()
            except (OSError, RuntimeError):
                before, top = top, self._top()
                if before == top:  # no folder went away, so the system is out of watches
                    polling = True
                    self.stop.wait(_POLL_MS / 1000)
                changed.add(self._root)

    def _events(
        self, folders: Collection[Path], polling: bool | None
    ) -> Generator[set[Path], None, None]:
        for events in watchfiles.watch(
            *folders,
            watch_filter=None,
            debounce=500,
            step=_QUIET_MS,
            stop_event=self.stop,
            rust_timeout=_POLL_MS,
            yield_on_timeout=True,
            force_polling=polling,
            ignore_permission_denied=True,
        ):
            yield {Path(name) for change, name in events if self._is_source(change, Path(name))}

    def _is_source(self, change: watchfiles.Change, path: Path) -> bool:
        parts = Path(os.path.relpath(path, self._root)).parts
        if any(map(_is_hidden, parts)) or path.name.endswith(_IGNORED_ENDINGS):
            return False
        if path.suffix.lower() in (".txt", ".json"):  # a spreadsheet, where sets are kept
            return parts[0] in ("cards", "boards", "games")
        if path.name.lower().endswith(_SOURCES) or change == watchfiles.Change.deleted:
            return True  # the deleted path may have been a folder
        return change == watchfiles.Change.added and os.path.isdir(path)

    def _is_ignored(self, path: Path) -> bool:
        if not self.ignored.isdisjoint((path, *path.parents)):
            return True
        # A folder that was made only to hold them.
        return path != self._root and any(path in folder.parents for folder in self.ignored)

    def _top(self) -> dict[Path, tuple[int, ...]]:
        """The identity of each folder at the top, and the state of each source file there."""
        paths = list(self._settings)
        with suppress(OSError):
            paths += [path for path in self._root.iterdir() if not _is_hidden(path.name)]
        found: dict[Path, tuple[int, ...]] = {}
        for path in paths:
            with suppress(OSError):
                status = path.stat()
                if not path.is_dir():
                    if path.name.lower().endswith(_SOURCES):
                        found[path] = status.st_ino, status.st_mtime_ns, status.st_size
                elif path not in self.ignored and not (path / "pyvenv.cfg").exists():
                    found[path] = (status.st_ino,)
        return found


def forget_fonts(project: ProjectFolder, saved: Collection[Path]) -> bool:
    """Clears the font caches if a font was saved, and says whether it did."""
    folder = project.root / "fonts"
    if not any(path == project.root or path.is_relative_to(folder) for path in saved):
        return False
    vars(project).pop("fonts", None)
    open_font.cache_clear()
    glyph_outline.cache_clear()
    return True


def crash(error: Exception) -> Fault:
    """Describes a bug in pnpgen as a fault, so that watching can go on."""
    where = traceback.extract_tb(error.__traceback__)[-1]
    return Fault(
        f"pnpgen failed with {error!r} in {Path(where.filename).name}, line {where.lineno}",
        "this is a defect of pnpgen: undo the last edit, and report it with this message",
        code="internal",
    )


def _folders(top: dict[Path, tuple[int, ...]]) -> dict[Path, tuple[int, ...]]:
    return {path: mark for path, mark in top.items() if len(mark) == 1}


def _is_hidden(name: str) -> bool:
    return name.startswith(HIDDEN) or name in _IGNORED_FOLDERS
