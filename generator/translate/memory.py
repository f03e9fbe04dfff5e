"""Translation memory: what the project has already translated into one language."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Report
from generator.load.catalog.files import catalog_paths
from generator.load.catalog.po import Entry, read_catalog
from generator.project.languages import Translation
from generator.resolve.tool_words import TOOL
from generator.resolve.translation.pairs import canonical
from generator.resolve.translation.review import Unit, judged

_SIMILAR = 0.7
_CANDIDATES = 4
_COMMON = 200  # a pair of letters that more sources have says little about any of them
_COMPARED = 600  # characters


class Match(NamedTuple):
    entry: Entry
    file: str  # from the project's folder


class Memory:
    """The reviewed entries of every game's file, also the obsolete ones."""

    def __init__(self, root: Path, translation: Translation) -> None:
        self._by_source: dict[str, list[Match]] = defaultdict(list)
        for path, entries in _catalogs(root, translation):
            file = path.relative_to(root).as_posix()
            for entry in entries:
                if entry.text.strip() and not entry.fuzzy:
                    self._by_source[canonical(entry.source)].append(Match(entry, file))

    def filled(self, unit: Unit) -> Unit:
        """A missing entry takes the best valid translation of its source, marked for review."""
        for found, _ in self._matches(unit.entry) if unit.state == "missing" else ():
            # One of pnpgen's own words is the same text in the same place, whatever the game.
            is_same = found.address == unit.entry.address and found.address.startswith(TOOL)
            entry = unit.entry._replace(text=found.text.strip("\n"), fuzzy=not is_same)
            if not (result := judged(unit.phrase, entry)).fault:
                return result
        return unit

    def notes(self, unit: Unit) -> Iterator[str]:
        entry = unit.entry
        if unit.state == "missing":
            if similar := self._most_similar(entry.source):
                (found, file), *_ = self._by_source[similar]
                yield f"A similar text, {found.address} in {file}: {similar}"
                yield f"Its translation: {found.text}"
        elif entry.fuzzy and not entry.previous:
            others = {match.entry.text.strip("\n"): match for match in self._matches(entry)[::-1]}
            if origin := others.pop(entry.text, None):
                yield f"Filled in from {origin.entry.address} in {origin.file}. Does it fit here?"
                yield from (f"Elsewhere translated as: {text}" for text in list(others)[:3])

    def _matches(self, entry: Entry) -> list[Match]:
        """An entry that is in use comes first, and then one for the same field."""
        field = entry.address.rpartition(".")[2]

        def rank(match: Match) -> tuple[bool, ...]:
            address = match.entry.address
            return match.entry.obsolete, address != entry.address, not address.endswith(f".{field}")

        return sorted(self._by_source.get(entry.source, ()), key=rank)

    @cached_property
    def _sources_by_pair(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for source in self._by_source:
            for pair in _pairs(source):
                found[pair].append(source)
        return found

    def _most_similar(self, source: str) -> str | None:
        """Comparing with every source would be slow, so only those that share most letter pairs."""
        lists = sorted((self._sources_by_pair.get(pair, []) for pair in _pairs(source)), key=len)
        shared: Counter[str] = Counter()
        for sources in lists:
            if len(sources) <= _COMMON or not shared:
                shared.update(sources[:_COMMON])
        shared.pop(source, None)  # its translation was not valid
        likely = heapq.nlargest(
            _CANDIDATES, shared, key=lambda other: shared[other] / (len(source) + len(other))
        )
        matcher = SequenceMatcher(None, "", source[:_COMPARED].casefold(), autojunk=False)
        best, best_ratio = None, _SIMILAR
        for other in likely:
            matcher.set_seq1(other[:_COMPARED].casefold())
            if matcher.quick_ratio() >= best_ratio and (ratio := matcher.ratio()) >= best_ratio:
                best, best_ratio = other, ratio
        return best


def _catalogs(root: Path, translation: Translation) -> Iterator[tuple[Path, list[Entry]]]:
    """This game's first. A broken file of another game is reported when that game is worked on."""
    yield translation.path, [*(unit.entry for unit in translation.units), *translation.obsolete]
    for path in catalog_paths(root, translation.language):
        if path != translation.path:
            catalog = read_catalog(path, translation.language, Report())
            yield path, catalog.entries if catalog else []


def _pairs(text: str) -> list[str]:
    text = text[:_COMPARED].casefold()
    return list(dict.fromkeys(text[at : at + 2] for at in range(len(text) - 1)))
