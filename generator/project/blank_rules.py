"""Rules with no value. They leave gaps, and their errors appear far from their own line."""

from generator.base.diagnostics import DRAFTABLE, Fault, Report
from generator.load.model import Game
from generator.load.nodes import scalars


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
