"""Editions in two languages, named as `de+en`."""

from math import inf

from generator.base.diagnostics import Diagnostic, Fault, Report, UsageError
from generator.base.players import numbers_in
from generator.project.folder import LoadedGame
from generator.project.languages import select_languages, translator
from generator.resolve.edition import Edition
from generator.resolve.phrases import Phrase, Wording


def with_second(loaded: LoadedGame, first: str, wanted: str | None, report: Report) -> str:
    """`first`, joined to the language that a call has `wanted` beside it, or else the game has."""
    game = loaded.game
    if wanted is not None:
        if wanted.strip().lower() == "all":
            raise UsageError("name one second language, as in `all+en`")
        (second,) = select_languages(loaded, wanted, report)
    elif typed := game.settings.scalar("second_language"):
        try:
            second = select_languages(loaded, typed.text, report)[0]
        except UsageError as error:
            hint = f"start it with `pnpgen translate update {game.name} --lang {typed.text}`"
            raise Fault(str(error), hint, typed.place, code="translation") from None
        second = game.language if second == first else second
    else:
        return first
    return first if second == first else f"{first}+{second}"


def open_edition(
    loaded: LoadedGame, languages: str, players: int, report: Report, *, list_all: bool = False
) -> Edition:
    """`languages` is a tag, or two joined by `+`. With `list_all`, each missing translation is
    an error of its own, however many there are."""
    first, _, second = languages.partition("+")
    label, report.edition = report.edition, ""  # a translation's faults belong to no one edition
    translate = (
        translator(loaded, first, report, inf) if list_all else translator(loaded, first, report)
    )
    report.edition = label
    numbers = [*numbers_in(players)[:-1], players]
    box = [Edition(loaded.game, first, number, report, translate) for number in numbers]
    for each in box if second else ():
        each.second = _second_edition(loaded, second, each.players, report)
    edition = box[-1]
    if len(box) > 1 and not loaded.errors:
        from generator.project.box import fill_box

        edition.box = box
        fill_box(edition)
    return edition


def _second_edition(loaded: LoadedGame, language: str, players: int, report: Report) -> Edition:
    """Only the texts that pieces use must be translated: not the rulebook or the guide."""
    held = Report(draft=report.draft)
    translate = translator(loaded, language, held, inf)
    if translate is None:
        report.absorb(held.diagnostics)
        return Edition(loaded.game, language, players, report)
    by_address: dict[str, list[Diagnostic]] = {}
    for diagnostic in held.diagnostics:
        by_address.setdefault(diagnostic.subject, []).append(diagnostic)

    def reporting(phrase: Phrase) -> Wording:
        with held.step() as step:
            wording = translate(phrase)
        report.absorb([*by_address.get(phrase.address, ()), *step.diagnostics])
        return wording

    return Edition(loaded.game, language, players, report, reporting)
