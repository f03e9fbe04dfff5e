"""Where a game's translations are."""

from pathlib import Path

from generator.base.diagnostics import Fault, Report
from generator.base.language import PSEUDO_LANGUAGES, normalize_tag
from generator.base.paths import HIDDEN, confined, place_of
from generator.load.catalog.po import Catalog, read_catalog
from generator.load.folders import game_names, sorted_paths
from generator.load.model import Game

FOLDER = "locales"


def catalog_tag(text: str) -> str | None:
    """The normalized language tag, or None if no translation can use it."""
    tag = normalize_tag(text)
    return None if tag in (*PSEUDO_LANGUAGES, "all") else tag


def catalog_files(game: Game, report: Report) -> dict[str, list[Path]]:
    """The PO files of each language. `open_catalog` refuses a language that has two."""
    return _files_in(game.folder / FOLDER, report)


def project_catalog_files(root: Path) -> dict[str, list[Path]]:
    """The PO files with pnpgen's own words, which all games of a project share."""
    return _files_in(root / FOLDER, Report())  # another program may keep its files here too


def catalog_paths(root: Path, language: str) -> list[Path]:
    """The language's files of all games in the project."""
    folders = (root / "games" / name / FOLDER for name in game_names(root))
    paths = (path for each in folders for path in _files_in(each, Report()).get(language, ()))
    return [path for path in paths if path.resolve().is_relative_to(root)]


def _files_in(folder: Path, report: Report) -> dict[str, list[Path]]:
    try:
        paths = sorted_paths(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        message = f"cannot list the folder: {error.strerror}"
        raise Fault(message, "check its permissions", place_of(folder)) from None
    found: dict[str, list[Path]] = {}
    for path in paths:
        if path.suffix.lower() != ".po" or path.name.startswith(HIDDEN):
            continue
        if tag := catalog_tag(path.stem):
            found.setdefault(tag, []).append(path)
        else:
            hint = "name it by its language, as in de.po or pt-BR.po"
            report.warn(Fault("this file is not used", hint, place_of(path)))
    return dict(sorted(found.items()))


def open_catalog(game: Game, language: str, report: Report) -> tuple[Path, Catalog | None]:
    """The language's file and its catalog: empty if the file is missing, None if broken."""
    paths = catalog_files(game, report).get(language, [])
    return _open(paths, game.folder, game.root, language, report)


def open_project_catalog(root: Path, language: str, report: Report) -> tuple[Path, Catalog | None]:
    return _open(project_catalog_files(root).get(language, []), root, root, language, report)


def _open(
    paths: list[Path], home: Path, root: Path, language: str, report: Report
) -> tuple[Path, Catalog | None]:
    path = paths[0] if paths else home / FOLDER / f"{language}.po"
    try:
        confined(path, root)
        if len(paths) > 1:
            raise Fault(f"`{paths[1].name}` is in the same language", "keep one of the two")
    except Fault as fault:
        report.error(fault.at(place_of(path)))
        return path, None
    return path, read_catalog(path, language, report) if paths else Catalog({}, [])
