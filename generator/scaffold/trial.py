"""Checking a new game once, to choose its size of card and whether it can be strict."""

from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Diagnostic, Fault, Report
from generator.base.options import PrintOptions
from generator.base.paths import shown
from generator.build.check import check_edition
from generator.project.editions import choose_editions, each_edition
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.saving import replace_files
from generator.resolve.edition import Edition
from generator.scaffold.project import with_schema_line
from generator.scaffold.set_file import Decisions, game_text, set_text
from generator.scaffold.spreadsheet import Reading

_LARGER = ("tarot", "89x127")
# These lose no words. A warning of any other kind stays in sight until it is mended.
_ACCEPTED = {*("low-resolution", "font-fallback", "title-font", "small-text"), "repeated-header"}


class Trial(NamedTuple):
    decisions: Decisions
    cards: list[tuple[str, int]] | None  # each design's name and count; None after errors
    found: list[Diagnostic]

    def codes(self, severity: str) -> list[str]:
        return sorted({each.code for each in self.found if each.severity == severity})


def try_out(folder: Path, reading: Reading, report: Report) -> Trial:
    """Reports what a build would, and writes what follows from it. Errors keep the game too."""

    def save(decisions: Decisions) -> None:
        texts = {reading.set_file: set_text(decisions), reading.game_file: game_text(decisions)}
        replace_files({folder / n: with_schema_line(n, text.encode()) for n, text in texts.items()})

    def tried(decisions: Decisions) -> Trial:
        save(decisions)
        return _check(folder, reading.draft.game, decisions)

    trial = _check(folder, reading.draft.game, reading.decisions)
    overflows = [each for each in trial.found if each.code == "overflow"]
    if overflows and not (trial.decisions.size or trial.decisions.looks.layout):
        larger = (tried(trial.decisions._replace(size=size)) for size in _LARGER)
        if fitting := next((t for t in larger if "overflow" not in t.codes("error")), None):
            trial, size = fitting, fitting.decisions.size
            message = f"some text does not fit a poker card, so the cards are of {size} size"
            where = shown(folder / reading.set_file)
            hint = f"shorten it or `skip` some columns, then set `size: poker` in {where}"
            report.warn(Fault(message, hint, overflows[0].place, code="size"))
    report.absorb(trial.found)

    warnings, decisions = trial.codes("warning"), trial.decisions
    if warnings and not trial.codes("error") and _ACCEPTED.issuperset(warnings):
        allowing = tried(decisions._replace(allow=(*decisions.allow, *warnings)))
        if not allowing.found:
            warnings, decisions = [], allowing.decisions
    reason = "a build of it still gives warnings" if warnings else ""
    if trial.codes("error"):
        reason = "its errors may hide warnings"
    save(decisions := decisions._replace(not_strict=reason))
    return trial._replace(decisions=decisions)


def _check(folder: Path, game: str, decisions: Decisions) -> Trial:
    def count_cards(edition: Edition, loaded: LoadedGame) -> list[tuple[str, int]]:
        check_edition(project, PrintOptions(), edition, loaded)
        return [(piece.name, piece.count) for piece in edition.pieces]

    project, report = ProjectFolder(folder), Report(gives_up=True)
    counts: list[list[tuple[str, int]]] = []
    with report.catching():
        editions = choose_editions(project, [game], None, None, report)
        counts += each_edition(editions, count_cards, report)
    return Trial(decisions, None if report.has_errors else counts[0], report.diagnostics)
