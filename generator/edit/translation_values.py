"""The translations of one language, as values."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from generator.base.diagnostics import Place, Report
from generator.edit.po_values import with_translation
from generator.edit.spelling import first_readable
from generator.edit.value import Value
from generator.load.catalog.files import catalog_files
from generator.load.catalog.po import Entry, read_catalog
from generator.load.unsaved import as_if_saved
from generator.project.folder import LoadedGame
from generator.project.languages import Translation, open_tool_translation, open_translation
from generator.resolve.translation.pairs import canonical
from generator.resolve.translation.review import Unit


class TranslationValues:
    """`parts` has the game's file and, if the language needs pnpgen's own words, the project's.
    It is empty if the language has no file, or a broken one."""

    def __init__(self, loaded: LoadedGame, language: str) -> None:
        self.parts: list[tuple[Translation, list[tuple[Unit, Value]]]] = []
        has_file = language in catalog_files(loaded.game, Report())
        own = open_translation(loaded, language, Report()) if has_file else None
        words = open_tool_translation(loaded, language, Report()) if own else None
        if not own or not words:
            return
        given = {unit.phrase.address for unit in own.units}
        needed = [unit for unit in words.needed if unit.phrase.address not in given]
        parts = [own, words._replace(units=needed)]
        if not words.path.exists():  # the game's file can hold these words too
            parts = [own._replace(units=own.units + needed)]
        self.parts = [(each, list(_values(each, language))) for each in parts]


def _values(translation: Translation, language: str) -> Iterator[tuple[Unit, Value]]:
    entries, source = translation.catalog.entries, translation.catalog.source
    assert source
    exact = {(e.address, canonical(e.source)): e for e in entries if not e.obsolete}
    by_place = {entry.place: entry for entry in entries}
    end = Place(source, source.text.count("\n") + 2)
    seen: Counter[str] = Counter()
    for unit in translation.units:
        address, original, text = unit.entry[:3]
        old = exact.get((address, original)) or by_place.get(unit.entry.place)
        seen[address] += 1
        key = (f"translation:{language}", address, *[str(seen[address])] * (seen[address] > 1))
        write = partial(_write, translation, old, Entry(address, original))
        place = old.place if old and old.place else end
        yield unit, Value(key, text, place, write)


def _write(
    translation: Translation, old: Entry | None, blank: Entry, text: str, typed: str | None
) -> str:
    new = blank._replace(text=typed.strip("\n") if typed and typed.strip() else "")

    def entries(content: str) -> Counter[tuple[object, ...]]:
        with as_if_saved({translation.path.resolve(): content.encode()}):
            catalog = read_catalog(translation.path, translation.language, Report())
        return Counter(map(_meaning, catalog.entries if catalog else ()))

    expected = entries(text) - Counter([_meaning(old)] if old else ()) + Counter([_meaning(new)])
    hint = "change this entry in the PO file itself"
    return first_readable(with_translation(text, old, new), lambda t: entries(t) == expected, hint)


def _meaning(entry: Entry) -> tuple[object, ...]:
    return entry.address, canonical(entry.source), entry.text, entry.fuzzy, entry.obsolete
