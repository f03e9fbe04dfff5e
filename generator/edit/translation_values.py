"""The translations of one language as values, and changing one in its PO file."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from generator.base.diagnostics import Place, Report
from generator.edit.text_file import first_readable, spliced
from generator.edit.value import Value
from generator.load.catalog.files import catalog_files
from generator.load.catalog.po import Entry, read_catalog
from generator.load.encoding import as_if_saved
from generator.project.folder import LoadedGame
from generator.project.languages import Translation, open_tool_translation, open_translation
from generator.resolve.translation.pairs import canonical, reworded_note
from generator.resolve.translation.review import Unit
from generator.translate.po_writer import entry_lines, escaped, string_lines

_STRING_LINE = re.compile(r'\s*(?:#~\s*)?"')
_MSGSTR = re.compile(r"\s*(?:#~\s*)?msgstr")
_KEYWORD = re.compile(r"\s*(?:#~\s*)?(?:msgctxt|msgid)\b")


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
    for unit in translation.units:
        address, original, text = unit.entry[:3]
        old = exact.get((address, original)) or by_place.get(unit.entry.place)
        key = f"translation:{language}", address
        write = partial(_write, translation, old, Entry(address, original))
        place = old.place if old and old.place else end
        owner = "rulebook" if address.startswith("rulebook:") else address.rstrip("0123456789")
        yield unit, Value(key, text, place, write, source=original, anchor=(owner, original))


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
    return first_readable(_with_translation(text, old, new), lambda t: entries(t) == expected, hint)


def _meaning(entry: Entry) -> tuple[object, ...]:
    return entry.address, canonical(entry.source), entry.text, entry.fuzzy, entry.obsolete


def _with_translation(text: str, old: Entry | None, new: Entry) -> Iterator[str]:
    """Texts of the file in which `new` is up to date. `old` is its entry in the file, if any."""
    if old is None or old.place is None:
        gap = "" if not text or text.endswith("\n\n") else "\n" * (2 - text.endswith("\n"))
        yield text + gap + "".join(f"{line}\n" for line in entry_lines(new))
        return
    lines = text.split("\n")
    msgstr = old.place.line - 1
    start, end = _entry_start(lines, msgstr), _string_end(lines, msgstr)
    keyword = next(n for n in range(start, msgstr) if _KEYWORD.match(lines[n]))
    head = lines[:start] + list(_without_staleness(lines[start:keyword], old))
    if (old.address, old.source) == (new.address, new.source) and not old.obsolete:
        head += lines[keyword:msgstr]
        raw = "\n".join(lines[msgstr:end])
        prefix, quote, strings = raw.partition('"')
        for each in spliced(strings, old.text, new.text, escaped) if end > msgstr + 1 else ():
            yield "\n".join([*head, prefix + quote + each, *lines[end:]])
    else:
        head += [*string_lines("", "msgctxt", new.address), *string_lines("", "msgid", new.source)]
    yield "\n".join([*head, *string_lines("", "msgstr", new.text), *lines[end:]])


def _string_end(lines: list[str], keyword: int) -> int:
    """The index after the last line that continues the string."""
    end = keyword + 1
    for index in range(end, len(lines)):
        if _STRING_LINE.match(lines[index]):
            end = index + 1
        elif lines[index].strip():
            break
    return end


def _entry_start(lines: list[str], msgstr: int) -> int:
    earlier = next((n for n in reversed(range(msgstr)) if _MSGSTR.match(lines[n])), None)
    return 0 if earlier is None else _string_end(lines, earlier)


def _without_staleness(remarks: list[str], old: Entry) -> Iterator[str]:
    """The comments above an entry, without its `fuzzy` and its previous source."""
    for line in remarks:
        if line.lstrip().startswith("#,") and "fuzzy" in line:
            if old.flags:
                yield "#, " + ", ".join(old.flags)
        elif not re.match(r"\s*#(?:~\s*)?\|", line) and line.strip() != f"#. {reworded_note(old)}":
            yield line
