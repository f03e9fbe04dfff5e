"""Choosing the editions that a call asks for, and running work on each."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import product
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from generator.base.diagnostics import DRAFTABLE, Diagnostic, Fault, Report, UsageError, suggest
from generator.base.parallel import parallel_map
from generator.load.misplaced_files import warn_of_game, warn_of_project
from generator.load.model import Game
from generator.load.nodes import scalars
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.languages import languages_by_game
from generator.project.second_language import open_edition, with_second
from generator.resolve.edition import Edition

Players: TypeAlias = int | Literal["all"] | None
Progress: TypeAlias = Callable[[int, int, str], None]  # done, of how many, and what is next
Result = TypeVar("Result")


class EditionChoice(NamedTuple):
    loaded: LoadedGame
    language: str  # a tag, or two joined by `+`
    players: int
    label: str = ""  # tells it from the other chosen editions, in diagnostics
    warnings: Sequence[Diagnostic] = ()  # from loading its game

    def open(self, report: Report) -> Edition:
        """Give each edition a report of its own. It gets the errors of the game's files and of
        the translation, so `edition.report.has_errors` says whether the edition may be printed."""
        report.absorb(self.loaded.errors)
        report.edition = self.label
        return open_edition(self.loaded, self.language, self.players, report)


def choose_editions(
    project: ProjectFolder,
    games: Sequence[str],
    language: str | None,
    players: Players,
    report: Report,
) -> list[EditionChoice]:
    """Loads every game first, so that a wrong call is refused before anything is written."""
    loaded_games, warnings = [], []
    for name in project.games(games):
        with report.step() as loading:
            loaded_games.append(project.load(name, report))
            warn_of_project(project.root, report)
            warn_of_game(loaded_games[-1].game, report)
        warnings.append(loading.warnings)
    second = None
    if language and "+" in language:
        first, second = language.split("+", 1)
        language = first or None
    languages = languages_by_game(loaded_games, language, report, named=bool(games))
    choices = []
    for loaded, tags, found in zip(loaded_games, languages, warnings, strict=True):
        counts = _player_counts(loaded, players) if tags else []
        for tag, count in product(tags, counts):
            label = [tag] * (len(tags) > 1) + [f"{count} players"] * (len(counts) > 1)
            both = with_second(loaded, tag, second, report)
            choices.append(EditionChoice(loaded, both, count, ", ".join(label), found))
    return choices


def each_edition(
    choices: Sequence[EditionChoice],
    work: Callable[[Edition, LoadedGame], Result | None],
    report: Report,
    jobs: int = 1,
    progress: Progress | None = None,
    *,
    strict: bool = False,
) -> Iterator[Result]:
    """The result of `work` for each edition that has one. An error ends only its own edition."""
    run = partial(_run, work, report.draft, strict, len(choices) > 2)
    with closing(parallel_map(run, choices, jobs)) as results:
        for done, (loaded, language, players, *_) in enumerate(choices):
            if progress:
                progress(done, len(choices), f"{loaded.game.name} {language} {players}p")
            result, diagnostics = next(results)
            report.absorb(diagnostics)
            if result is not None:
                yield result


def _run(
    work: Callable[[Edition, LoadedGame], Result | None],
    draft: bool,
    strict: bool,
    collect: bool,
    choice: EditionChoice,
) -> tuple[Result | None, list[Diagnostic]]:
    if collect:
        gc.collect(0)  # frees the previous edition, which holds cycles, while the collector is off
    strict = strict or (choice.loaded.game.strict and not draft)
    report, result = Report(draft=draft, gives_up=True, strict=strict), None
    with report.catching():
        report.absorb(choice.warnings)
        for fault in blank_rules(choice.loaded.game):
            report.warn(fault)
        result = work(choice.open(report), choice.loaded)
    with report.catching():
        blame_blank_rules(choice.loaded.game, report)
    return result, report.diagnostics


def _player_counts(loaded: LoadedGame, wanted: Players) -> list[int]:
    players = loaded.game.players
    if wanted == "all":
        return list(players)
    if wanted is not None and wanted not in players and not loaded.errors:
        span = f"{players[0]}-{players[-1]}" if len(players) > 1 else players[0]
        raise UsageError(f"{loaded.game.name} is for {span} players, not {wanted}")
    return [wanted if wanted is not None and wanted in players else players[-1]]


def blank_rules(game: Game) -> list[Fault]:
    hint = 'type one after the colon, or "" if it is meant to be empty'
    return [
        Fault("the rule has no value", hint, scalar.place, code="empty", subject=name)
        for name, scalar in scalars(game.rules, "rules")
        if not (scalar.text or scalar.quoted)
    ]


def blame_blank_rules(game: Game, report: Report) -> None:
    """Where an edition has errors in its values, a blank rule is their likely cause."""
    if any(each.code not in DRAFTABLE for each in report.errors):
        for fault in blank_rules(game):
            report.error(fault)


def check_selection(only: Sequence[str], games: Sequence[LoadedGame]) -> None:
    """Raises UsageError for a set or piece that none of the games has."""
    if not only or any(loaded.errors for loaded in games):
        return
    sets = [found for loaded in games for found in loaded.game.sets.values()]
    known = {found.name for found in sets} | {f"{s.name}/{id}" for s in sets for id in s.pieces}
    for wanted in only:
        if "/".join(wanted.split("/")[:2]) not in known:
            choices = "the sets are " + ", ".join(found.name for found in sets)
            raise UsageError(f"--only: there is no `{wanted}`; {suggest(wanted, known, choices)}")


def is_selected(piece_id: str, only: Sequence[str]) -> bool:
    return not only or any(f"{piece_id}/".startswith(f"{wanted}/") for wanted in only)


def folder_ending(draft: bool, since: str | None, only: Sequence[str]) -> str:
    """Ends the folder's name, so that a partial build never replaces a whole one."""
    return "-draft" if draft else "-reprint" if since is not None else "-partial" if only else ""
