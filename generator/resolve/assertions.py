"""The designer's own assertions: `checks` in game.yaml."""

from contextlib import suppress

from generator.base.diagnostics import Fault
from generator.load.fields import Field
from generator.load.model import Check
from generator.resolve.resolver import Resolver
from generator.resolve.templates.template import compared_values, sole_expression
from generator.resolve.values import Record, Skipped, as_text, describe


def run_checks(edition: Resolver) -> None:
    for number, check in enumerate(edition.game.checks, 1):
        with suppress(Skipped):
            _run(check, edition, f"checks.{number}")


def _run(check: Check, edition: Resolver, subject: str) -> None:
    test, names = check.test, edition.names
    value = edition.untyped(test, names, subject)
    if not (expression := sole_expression(test.text)):  # as text it would always be true
        hint = 'write it as "{{ (cards.deck | total) == 60 }}"'
        edition.report.error(
            Fault("`assert` takes one template", hint, test.place, subject=subject)
        )
        return
    if value.members() if isinstance(value, Record) else value:
        return
    message = check.message and edition.typed(
        check.message, Field("text", check.message.place), names, f"{subject}.message"
    )
    hint = f"{_sides(expression, edition)}change the game, or this check"
    message = as_text(message) or f"`{expression}` is not true"
    edition.report.error(Fault(message, hint, test.place, code="check", subject=subject))


def _sides(expression: str, edition: Resolver) -> str:
    """What a comparison found on its two sides."""
    with suppress(Fault):  # the budget of work has run out
        if sides := compared_values(expression, edition.names):
            return "the left side is {} and the right side {}: ".format(*map(describe, sides))
    return ""
