"""Compares a PO file with the game's current text."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.markup import EMOJI, SPAN_END, parse
from generator.load.catalog.po import Entry
from generator.resolve.phrases import Phrase, Wording
from generator.resolve.templates.translated import check_values, differs
from generator.resolve.templates.uses import typed_words
from generator.resolve.translation.pairs import canonical, is_untouched, pair, reworded_note

_MAY_HOLD_ICONS = re.compile("[:\ufe0f\u20e3‼-⭕🀄-\U0001faff]")
State: TypeAlias = Literal["translated", "stale", "missing", "invalid"]
STATES: tuple[State, ...] = ("translated", "stale", "missing", "invalid")
TERMS_ACCEPTED = "terms-accepted"  # the flag of an entry that need not use the names it mentions


class Unit(NamedTuple):
    """A phrase and its entry, as `translate update` would write it."""

    phrase: Phrase
    entry: Entry
    state: State
    fault: Fault | None = None  # why the translation is not valid for this source

    @property
    def wording(self) -> Wording:
        source = self.phrase.scalar
        if self.state != "translated":
            return Wording(source.text, source.place, True)
        # Entries are stored without the line breaks around the source, so put those back.
        before, _, after = source.text.partition(source.text.strip("\n"))
        return Wording(before + self.entry.text + after, self.entry.place or source.place)


def align(phrases: Sequence[Phrase], entries: Sequence[Entry]) -> tuple[list[Unit], list[Entry]]:
    """A unit for each phrase, and the entries that are left over."""
    found, rest = pair(phrases, [entry for entry in entries if not entry.plural])
    units = [
        judged(phrase, _updated_entry(phrase, entry))
        for phrase, entry in zip(phrases, found, strict=True)
    ]
    return units, rest + [entry for entry in entries if entry.plural]


def judged(phrase: Phrase, entry: Entry) -> Unit:
    if not entry.text:
        return Unit(phrase, entry, "missing")
    try:
        check_translation(entry.source, entry.text)
    except Fault as fault:
        return Unit(phrase, entry, "stale" if entry.fuzzy else "invalid", fault)
    return Unit(phrase, entry, "stale" if entry.fuzzy else "translated")


def _updated_entry(phrase: Phrase, old: Entry | None) -> Entry:
    """The entry with the phrase's address and source. It keeps no note except `reworded_note`."""
    source = canonical(phrase.scalar.text)
    if old is None:
        return Entry(phrase.address, source)
    text = old.text.strip("\n") if old.text.strip() else ""
    fuzzy, previous, untouched = old.fuzzy, old.previous, is_untouched(old)
    if not text or (untouched and previous == source):
        fuzzy = False
    elif canonical(old.source) != source:
        previous = previous if fuzzy and previous else canonical(old.source)
        fuzzy, untouched = True, untouched or not fuzzy
    previous = previous if fuzzy else ""
    entry = Entry(phrase.address, source, text, old.place, fuzzy, previous, False, old.comments)
    notes = (reworded_note(entry),) if fuzzy and untouched else ()
    # What was accepted is the translation of the earlier source.
    flags = tuple(flag for flag in old.flags if not (previous and flag == TERMS_ACCEPTED))
    return entry._replace(notes=notes, flags=flags) if notes or flags else entry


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
