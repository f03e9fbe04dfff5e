"""Warnings about files that seem to belong to a game, but that no build reads."""

from collections.abc import Iterator
from pathlib import Path

from generator.base.diagnostics import Fault, Report, suggest
from generator.base.paths import YAML, named_file, place_of, shown
from generator.load.folders import entries_of, game_names
from generator.load.model import Game

_SET_FOLDERS = ("cards", "boards")
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".ods", ".xls")
_MARKDOWN = (".md", ".markdown", ".md.txt")
_MISNAMED_SETTINGS = ("pnpgen.yaml", "pnpgen.yml", "pnpgen.yaml.txt", "pnpgen.yml.txt")
_GAME_FILE = "it needs the lines `format: 1` and `title: …`"


def unfinished_games(root: Path) -> Iterator[Fault]:
    """Find games that lack their game.yaml. An unrelated folder called `games` is ignored."""
    games = game_names(root)
    named = [f.name for home in _SET_FOLDERS for f in entries_of(root / home) if _yaml_in(f)]
    for folder in entries_of(root / "games"):
        names = [path.name.lower() for path in entries_of(folder)]
        begun = not names or any(
            n.endswith(YAML) or ".yaml." in n or "rulebook" in n for n in names
        )
        if folder.is_dir() and folder.name not in games and (begun or folder.name in named):
            meant = [p for p in entries_of(folder) if p.name.lower().startswith("game.")]
            hint = f"rename `{meant[0].name}` to game.yaml" if meant else f"add one; {_GAME_FILE}"
            yield _unused("this game has no game.yaml", hint, folder)
    for home in _SET_FOLDERS:
        for folder in entries_of(root / home):
            if _yaml_in(folder) and not (root / "games" / folder.name).is_dir():
                cure = f"add games/{folder.name}/game.yaml; {_GAME_FILE}"
                message = f"there is no game `{folder.name}`, so these sets are not printed"
                yield _unused(message, suggest(folder.name, games, cure), folder)
    for path in _yaml_in(root / "games") + _yaml_in(root):
        if path.stem.lower() == "game" and not games:
            yield _unused("this file is not read", "move it to games/GAME/game.yaml", path)


def warn_of_project(root: Path, report: Report) -> None:
    games = game_names(root)
    game = games[0] if len(games) == 1 else "GAME"
    for fault in unfinished_games(root):
        report.warn(fault)
    for home in _SET_FOLDERS:
        for path in entries_of(root / home):
            if path.suffix.lower() in YAML + _SPREADSHEETS:
                report.warn(_unused("this file is not read", f"move it to {home}/{game}/", path))
    for path in entries_of(root):
        is_settings = path.name.lower() in _MISNAMED_SETTINGS
        if is_settings and not any((root / f"pnpgen{suffix}").exists() for suffix in YAML):
            report.warn(_unused("this file is not read", "rename it to pnpgen.yaml", path))
    for home in ("tokens", "tiles", "card", "board", "decks"):
        if _yaml_in(root / home / game):
            hint = f"move decks to cards/{game}/, and other sets to boards/{game}/"
            report.warn(_unused("these sets are not read", hint, root / home / game))
    for folder in entries_of(root / "layouts"):
        hint = suggest(folder.name, games, "name the folder after its game")
        if _yaml_in(folder) and not (root / "games" / folder.name).is_dir():
            report.warn(_unused(f"there is no game `{folder.name}`", hint, folder))


def warn_of_game(game: Game, report: Report) -> None:
    if not game.incomplete:
        for path, hint in (*_beside_sets(game), *_beside_game(game)):
            report.warn(_unused("this file is not read", hint, path))


def _beside_sets(game: Game) -> Iterator[tuple[Path, str]]:
    # A workbook may be the master of a CSV file of its name.
    used = {
        named_file(found.spreadsheet.text, found.path.parent, game.root).stem.casefold()
        for found in game.sets.values()
        if found.spreadsheet
    }
    for home in _SET_FOLDERS:
        folder = game.root / home / game.name
        for path in entries_of(folder):
            if path.suffix.lower() in _SPREADSHEETS and path.stem.casefold() not in used:
                key = "cards" if home == "cards" else "tokens"
                yield path, f"name it in a set beside it, as `{key}: {path.name}`"
            elif Path(path.stem).suffix.lower() in YAML and path.suffix.lower() in (".txt", ".rtf"):
                yield path, f"save it as plain text, named {path.stem}"
            for nested in _yaml_in(path):
                yield nested, f"move it to {shown(folder)}"


def _beside_game(game: Game) -> Iterator[tuple[Path, str]]:
    has_rulebook = (game.folder / "rulebook.md").is_file()
    for path in entries_of(game.folder):
        name = path.name.lower()
        if name.endswith(YAML) and path.stem != "game":
            homes = f"sets go in cards/{game.name}/, layouts and themes in layouts/{game.name}/"
            yield path, f"{homes}, and tables in games/{game.name}/tables/"
        elif name.endswith(".po"):
            yield path, f"move it to games/{game.name}/locales/"
        elif not has_rulebook and name.startswith("rule") and name.endswith(_MARKDOWN):
            yield path, "rename it to rulebook.md"


def _yaml_in(folder: Path) -> list[Path]:
    return [path for path in entries_of(folder) if path.suffix.lower() in YAML]


def _unused(message: str, hint: str, path: Path) -> Fault:
    return Fault(message, hint, place_of(path), code="stray-file")
