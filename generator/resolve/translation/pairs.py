"""Matches the entries of a PO file to phrases, also after the game's text was edited."""

import re
import unicodedata
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from typing import TypeAlias

from generator.load.catalog.po import Entry
from generator.resolve.phrases import Phrase

_Key: TypeAlias = Callable[[str, str], Hashable]  # of an address and a source
_NUMBER = re.compile(r"[._]\d+(?=\.|$)")
_SIMILAR = 0.6  # the lowest ratio at which a text counts as reworded
_MOST_COMPARISONS = 50_000


def canonical(source: str) -> str:
    """A source text as a PO entry stores it. Line breaks at its ends do not count as a change."""
    return unicodedata.normalize("NFC", source.strip("\n"))


def checksum(text: str) -> str:
    return f"{zlib.crc32(canonical(text).encode()):08x}"


def reworded_note(entry: Entry) -> str:
    """A note for a fuzzy entry. It shows later whether the translation was edited since."""
    return f"Reworded since translation {checksum(entry.previous + entry.text)}."


def is_untouched(entry: Entry) -> bool:
    return entry.fuzzy and reworded_note(entry) in entry.notes


def pair(
    phrases: Sequence[Phrase], entries: Sequence[Entry]
) -> tuple[list[Entry | None], list[Entry]]:
    """Each phrase's entry, and the entries that no phrase took."""
    pairing = _Pairing(phrases, entries)
    order = sorted(range(len(entries)), key=lambda e: entries[e].obsolete)
    filled = [e for e in order if entries[e].text.strip()]
    blank = [e for e in order if not entries[e].text.strip()]
    pairing.renumbered()
    pairing.by(_exactly, filled)
    if None in pairing.found:
        pairing.moved(filled)
        pairing.by(_exactly, blank)
        pairing.reworded(filled)
        pairing.moved(blank)
        pairing.by(_by_address, blank)
    found = [None if e is None else entries[e] for e in pairing.found]
    return found, [entry for e, entry in enumerate(entries) if e not in pairing.taken]


def _exactly(address: str, source: str) -> Hashable:
    return address, source


def _by_address(address: str, source: str) -> Hashable:
    return address


def _ignoring_numbers(address: str, source: str) -> Hashable:
    return _NUMBER.sub("", address), source


def _is_positional(address: str) -> bool:
    """Whether the address is a position, which names other text after an insertion."""
    return bool(_NUMBER.search(address)) or address.startswith("rulebook:")


def _prefix(address: str) -> str:
    return re.split(r"[:/]", address)[0]


class _Pairing:
    """The matches so far. `p` is the index of a phrase, and `e` the index of an entry."""

    def __init__(self, phrases: Sequence[Phrase], entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.wanted = [(phrase.address, canonical(phrase.scalar.text)) for phrase in phrases]
        self.offered = [(entry.address, canonical(entry.source)) for entry in entries]
        self.found: list[int | None] = [None] * len(phrases)
        self.taken: set[int] = set()

    def take(self, p: int, e: int) -> None:
        self.found[p] = e
        self.taken.add(e)

    def unmatched(self) -> list[int]:
        return [p for p, e in enumerate(self.found) if e is None]

    def by(self, key: _Key, among: list[int], *, previous: bool = False) -> None:
        queues: dict[Hashable, deque[int]] = defaultdict(deque)
        for e in among:
            if e not in self.taken:
                address, source = self.offered[e]
                queues[key(address, self.entries[e].previous if previous else source)].append(e)
        for p in self.unmatched() if queues else ():
            if queue := queues.get(key(*self.wanted[p])):
                self.take(p, queue.popleft())

    def renumbered(self) -> None:
        """Match equal texts that moved together in their order, so each keeps its translation."""
        active = [e for e, entry in enumerate(self.entries) if not entry.obsolete]
        if set(self.wanted) == {self.offered[e] for e in active}:
            return
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for p, wanted in enumerate(self.wanted):
            groups[_ignoring_numbers(*wanted)][0].append(p)
        for e in active:
            groups[_ignoring_numbers(*self.offered[e])][1].append(e)
        for ps, es in groups.values():
            shifted = {self.wanted[p] for p in ps} != {self.offered[e] for e in es}
            if shifted and len(ps) == len(es) and "/" not in self.wanted[ps[0]][0]:
                for p, e in zip(ps, es, strict=True):
                    if self.entries[e].text.strip():
                        self.take(p, e)

    def moved(self, among: list[int]) -> None:
        """Match the same source at another address. Prefer the most similar address."""
        reverted = [e for e in among if is_untouched(self.entries[e])]
        self.by(_exactly, reverted, previous=True)
        self.by(_ignoring_numbers, among)
        self.by(lambda address, source: (address.rpartition("/")[2], source), among)
        self.by(lambda address, source: (address.rpartition(".")[2], source), among)
        self.by(lambda address, source: source, among)

    def reworded(self, among: list[int]) -> None:
        named = {self.offered[e][0]: e for e in reversed(among)}
        for p in self.unmatched():
            address = self.wanted[p][0]
            if address in named and not _is_positional(address):
                self.take(p, named[address])  # even if its old text is now used elsewhere
        positional = [
            e for e in among if _is_positional(self.offered[e][0]) and not self.entries[e].obsolete
        ]
        self.similar([e for e in positional if e not in self.taken])
        self.by(_by_address, positional)
        self.by_neighbour(set(positional))

    def similar(self, among: list[int]) -> None:
        unmatched = [p for p in self.unmatched() if _is_positional(self.wanted[p][0])]
        if not 0 < len(unmatched) * len(among) <= _MOST_COMPARISONS:
            return
        scores = []
        for p in unmatched:
            address, source = self.wanted[p]
            matcher = SequenceMatcher(None, "", source[:500], autojunk=False)
            for e in (e for e in among if _prefix(self.offered[e][0]) == _prefix(address)):
                matcher.set_seq1(self.offered[e][1][:500])
                if matcher.quick_ratio() >= _SIMILAR and (ratio := matcher.ratio()) >= _SIMILAR:
                    same_id = "/" in address and self.offered[e][0] == address
                    scores.append((not same_id, -ratio, p, e))
        for _, _, p, e in sorted(scores):
            if self.found[p] is None and e not in self.taken:
                self.take(p, e)

    def by_neighbour(self, among: set[int]) -> None:
        """Match a text that was both moved and rewritten, by the entry that comes before it."""
        for p in self.unmatched():
            before = self.found[p - 1] if p else None
            if before is None or before + 1 not in among or before + 1 in self.taken:
                continue
            address = self.wanted[p][0]
            if _is_positional(address) and _prefix(address) == _prefix(self.offered[before + 1][0]):
                self.take(p, before + 1)
