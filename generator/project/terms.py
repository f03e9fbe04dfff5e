"""A game's shared `words` and `rules`, and the warnings about names that a translation lacks."""

from collections import defaultdict
from pathlib import PurePath

from generator.base.diagnostics import Fault, Report
from generator.base.language import PSEUDO_LANGUAGES
from generator.load.model import Game
from generator.load.nodes import scalars
from generator.project.folder import LoadedGame
from generator.project.languages import Translation, bases_with, open_translation
from generator.resolve.edition import Edition
from generator.resolve.printed import layout_nodes, value_nodes
from generator.resolve.templates.uses import uses
from generator.resolve.translation.review import Unit
from generator.resolve.translation.terms import Term, lacking_terms


def term_findings(loaded: LoadedGame, translation: Translation) -> list[tuple[Unit, Term]]:
    language = translation.language
    bases = (open_translation(base, language, Report()) for base in bases_with(loaded, language))
    units = [*translation.units, *(unit for base in bases if base for unit in base.units)]
    in_sentences = {name for unit in units for name in _shared_names(unit.entry.source)}
    labels = files_by_shared_name(loaded.game).keys() - in_sentences
    # A word that only prints by itself, such as a column's heading, is an everyday word in a
    # sentence, unless it has a capital there.
    return [
        (unit, term)
        for unit, term in lacking_terms(translation.units, units)
        if shared_name_of(term.unit.entry.address) not in labels
        or (term.source[0].isupper() and term.source in unit.entry.source[1:])
    ]


def warn_of_terms(loaded: LoadedGame, edition: Edition) -> None:
    """Only for a language's last edition, since they all share one file."""
    game, language, report = loaded.game, edition.language, edition.report
    if edition.players != game.players[-1] or language in (game.language, *PSEUDO_LANGUAGES):
        return
    if not (translation := open_translation(loaded, language, Report())):
        return
    # A keyword that a piece's text has lost is reported by every build.
    lost = {str(each.place) for each in report.warnings if "the keyword" in each.message}
    label, report.edition = report.edition, ""
    for (_, entry, *_), term in term_findings(loaded, translation):
        origin = term.unit.entry.address
        if not (origin.startswith("game:keywords.") and str(entry.place) in lost):
            name = term.forms[0]
            message = f"the source mentions “{term.source}”, but the translation lacks “{name}”"
            hint = (
                f"use it, or add the form that you use to the entry {origin} as a comment,"
                f" `# forms: …`; if it is right, run {translation.command('accept', entry.address)}"
            )
            report.warn(Fault(message, hint, entry.place, code="term", subject=entry.address))
    report.edition = label


def _shared_names(source: str) -> set[str]:
    """Each `words.NAME` and `rules.NAME` that a text's templates read."""
    paths = uses(source).paths
    return {".".join(path[:2]) for path in paths if path[0] in ("words", "rules") and path[1:]}


def shared_name_of(address: str) -> str:
    """`rules.aid` for the phrase `game:rules.aid.name`."""
    return ".".join(address.removeprefix("game:").split(".")[:2])


def files_by_shared_name(game: Game) -> dict[str, set[str]]:
    users = defaultdict(set)
    for node in (*value_nodes(game), *layout_nodes(game)):
        for _, scalar in scalars(node):
            for name in _shared_names(scalar.text) if scalar.is_template else ():
                users[name].add(PurePath(scalar.place.source.path).name)
    return users
