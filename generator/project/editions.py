"""Choosing the editions that a call asks for, and running work on each."""

import gc
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import product
from typing import NamedTuple, TypeAlias, TypeVar

from generator.base.diagnostics import DRAFTABLE, Diagnostic, Fault, Report, UsageError, suggest
from generator.base.parallel import parallel_map
from generator.base.players import as_flag, numbers_in, player_range
from generator.layout.face_cache import SHARED
from generator.load.encoding import GUESSED
from generator.load.misplaced_files import warn_of_game, warn_of_project
from generator.load.model import Game
from generator.load.nodes import scalars
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.languages import languages_by_game
from generator.project.second_language import open_edition, with_second
from generator.resolve.edition import Edition

Players: TypeAlias = (
    int | str | None
)  # a number, a range such as "2-4", "all", or "box" for the whole range
Progress: TypeAlias = Callable[[int, int, str], None]  # done, of how many, and what is next
_MOST_GARBAGE = 1_000_000  # objects
_DECLARE = "declare it under `variants:` in game.yaml"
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
    variant: str | None = None,
) -> list[EditionChoice]:
    """Loads every game first, so that a wrong call is refused before anything is written."""
    loaded_games, warnings, known = [], [], set[str]()
    for name in project.games(games):
        with report.step() as loading:
            loaded = project.load(name, report)
            warn_of_project(project.root, report)
            warn_of_game(loaded.game, report)
        known |= loaded.game.variants.keys()
        for each in _variants(loaded, variant, named=bool(games)):
            loaded_games.append(project.load(name, report, each) if each else loaded)
            warnings.append(loading.warnings)
    if not loaded_games:
        raise UsageError(
            f"no game has a variant `{variant}`; {suggest(variant or '', known) or _DECLARE}"
        )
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
            label += [f"variant {loaded.game.variant}"] * bool(
                variant == "all" and loaded.game.variant
            )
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
    final: bool = False,
) -> Iterator[Result]:
    """The result of `work` for each edition that has one. An error ends only its own edition.

    What is `final` goes to other people, so nothing in it may rest on a guess."""
    run = partial(_run, work, report.draft, strict, final)
    with closing(parallel_map(run, choices, jobs, in_blocks=True)) as results:
        for done, (loaded, language, players, *_) in enumerate(choices):
            if progress:
                progress(done, len(choices), f"{loaded.game.name} {language} {as_flag(players)}p")
            result, diagnostics = next(results)
            report.absorb(diagnostics)
            if result is not None:
                yield result


def _run(
    work: Callable[[Edition, LoadedGame], Result | None],
    draft: bool,
    strict: bool,
    final: bool,
    choice: EditionChoice,
) -> tuple[Result | None, list[Diagnostic]]:
    if gc.get_count()[0] > _MOST_GARBAGE and not gc.isenabled():
        gc.collect(0)  # frees the earlier editions, which hold cycles
    strict = strict or (choice.loaded.game.strict and not draft)
    report, result = Report(draft=draft, gives_up=True, strict=strict, prints=True), None
    with report.catching():
        report.absorb(choice.warnings)
        for fault in blank_rules(choice.loaded.game):
            report.warn(fault)
        edition = choice.open(report)
        guesses = [each for each in report.warnings if each.code == "encoding" and final]
        report.absorb(each._replace(doubt=True) for each in guesses if GUESSED in each.message)
        result = work(edition, choice.loaded)
    with report.catching():
        blame_blank_rules(choice.loaded.game, report)
    SHARED.save()
    return result, report.diagnostics


def _variants(loaded: LoadedGame, wanted: str | None, *, named: bool) -> list[str]:
    """The empty name is the game as it is. A game that lacks the variant is left out."""
    known = loaded.game.variants
    if wanted in known:
        return [str(wanted)]
    if wanted in (None, "", "none", "all") or loaded.errors:
        return ["", *(known if wanted == "all" and not loaded.errors else ())]
    if named:
        hint = suggest(str(wanted), known) or _DECLARE
        raise UsageError(f"{loaded.game.name} has no variant `{wanted}`; {hint}")
    return []


def _player_counts(loaded: LoadedGame, wanted: Players) -> list[int]:
    players = loaded.game.players
    if wanted == "all":
        return list(players)
    if wanted == "box":
        return [player_range(players[0], players[-1])]
    if isinstance(wanted, str):
        if not (ends := re.fullmatch(r"\s*(\d{1,3})\s*(?:[-–]\s*(\d{1,3})\s*)?", wanted)):
            raise UsageError(f"`{wanted}` is no number of players: give 4, 2-4 or all")
        wanted = player_range(*sorted(int(end or ends[1]) for end in ends.groups()))
    if wanted is None or all(number in players for number in numbers_in(wanted)):
        return [wanted or players[-1]]
    if loaded.errors:
        return [players[-1]]
    span = as_flag(player_range(players[0], players[-1]))
    raise UsageError(f"{loaded.game.name} is for {span} players, not {as_flag(wanted)}")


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
