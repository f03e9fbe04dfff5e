"""Checks that a translation has the same values, icons and spans as its source, in any order."""

from __future__ import annotations

import re
from itertools import groupby

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.markup import EMOJI, SPAN_END, parse
from generator.resolve.templates.translated import check_values, differs
from generator.resolve.templates.uses import typed_words

_MAY_HOLD_ICONS = re.compile("[:\ufe0f\u20e3‼-⭕🀄-\U0001faff]")


def check_translation(source: str, text: str) -> None:
    """Raises a Fault if `text` is not a valid translation of `source`."""
    if len(text) > limits.TEXT_LENGTH:
        raise Fault(f"the translation has over {limits.TEXT_LENGTH:,} characters", "shorten it")
    check_values(source, text)
    wanted, given = _icons(source), _icons(text)
    if wanted != given:
        hint = "use the source's icons and no others; write a plain colon as `\\:`"
        raise differs(sorted(wanted - given), sorted(given - wanted), hint)
    wanted, given = _spans(source), _spans(text)
    if lacks := sorted(wanted - given):
        raise differs(lacks, [], "keep each `[words]{…}`, and translate only the words")


def _spans(markup: str) -> set[str]:
    """The styles and colours of a text's spans. A translation chooses its own `lang`."""
    if not SPAN_END.search(markup):
        return set()
    attributes = {attribute for span in parse(markup) for attribute in span.attributes}
    return {f"[…]{{{each}}}" for each in attributes if each.startswith((".", "color="))}


def _icons(source: str) -> set[str]:
    """The icons in a text. A run of one icon, such as ⭐⭐, is an amount and counts as one item."""
    markup = typed_words(source)
    if not _MAY_HOLD_ICONS.search(markup):
        return set()
    row: list[str] = []  # with "" for each stretch of other text
    for span in parse(markup):
        if span.icon:
            row.append(f":{span.text}:")
            continue
        position = 0
        for match in EMOJI.finditer(span.text):
            row += [""] * (match.start() > position) + [match[0].replace("\ufe0f", "")]
            position = match.end()
        row += [""] * (position < len(span.text))
    return {"".join(run) for icon, run in groupby(row) if icon}
