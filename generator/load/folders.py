"""Finding a project's files."""

import os
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import TypeVar

from generator.base.diagnostics import Fault, Place, Report
from generator.base.markup import escape
from generator.base.paths import BUNDLED, HIDDEN, YAML, confined, place_of
from generator.load.nodes import Scalar

_Path = TypeVar("_Path", bound=PurePath)


def sorted_paths(paths: Iterable[_Path]) -> list[_Path]:
    """Capitals first, on every system. Plain `sorted` ignores case on Windows only."""
    return sorted(paths, key=lambda path: path.parts)


def entries_of(folder: Path) -> list[Path]:
    """A folder's entries, without hidden and backup files. Empty if it cannot be listed."""
    try:
        return sorted_paths(path for path in folder.iterdir() if not path.name.startswith(HIDDEN))
    except OSError:
        return []


def default_title(name: str, place: Place) -> Scalar:
    """A file's name as a text that prints as it is."""
    return Scalar(escape(name).replace("{{", "{{ '{{' }}"), place)


def yaml_files(folder: Path, root: Path, report: Report) -> dict[str, Path]:
    """The folder's YAML files by name. Hidden and backup files are left out."""
    found: dict[str, Path] = {}
    try:
        paths = sorted_paths(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        hint = "check its permissions"
        report.error(Fault(f"cannot list the folder: {error.strerror}", hint, place_of(folder)))
        return found
    for path in paths:
        if path.suffix.lower() not in YAML or path.name.startswith(HIDDEN):
            continue
        try:
            confined(path, root)
            if path.name.encode(errors="replace").decode() != path.name:
                raise Fault("the file's name is in an old encoding", "rename the file")
            if path.stem in found:
                raise Fault(f"`{found[path.stem].name}` has the same name", "keep one of the two")
            found[path.stem] = path
        except Fault as fault:
            report.error(fault.at(place_of(path)))
    return found


def game_names(root: Path) -> list[str]:
    return [
        folder.name
        for folder in entries_of(root / "games")
        if any(os.path.exists(folder / f"game{suffix}") for suffix in YAML)
    ]


def nearest_project(start: Path) -> Path | None:
    return next((folder for folder in (start, *start.parents) if game_names(folder)), None)


def game_folders(*games: str) -> list[str]:
    return [f"{home}/{game}" for game in games for home in ("games", "cards", "boards", "layouts")]


def layout_folders(root: Path, *games: str) -> list[tuple[Path, Path]]:
    """Where layouts are looked up, in order, each with the project that it belongs to."""
    return [
        (project / "layouts" / folder, project)
        for project in dict.fromkeys((root, BUNDLED))
        for folder in (*games, "")
    ]


def picture_folders(root: Path, *games: str) -> list[tuple[Path, Path]]:
    """Where pictures are looked up, in order, each with the project that it belongs to."""
    own = [root / home / game for game in games for home in ("games", "cards", "boards")]
    return [*((folder, root) for folder in (*own, root)), *layout_folders(root, *games)]
