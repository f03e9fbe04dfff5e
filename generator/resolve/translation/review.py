"""Compares a PO file with the game's current text."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from generator.base.diagnostics import Fault
from generator.load.catalog.po import Entry
from generator.resolve.phrases import Phrase, Wording
from generator.resolve.translation.checks import check_translation
from generator.resolve.translation.pairs import canonical, is_untouched, pair, reworded_note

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
