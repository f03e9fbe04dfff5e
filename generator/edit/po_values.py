"""Changing one translation in the text of a PO file."""

import re
from collections.abc import Iterator

from generator.edit.spelling import spliced
from generator.load.catalog.po import Entry
from generator.resolve.translation.pairs import reworded_note
from generator.translate.po_writer import entry_lines, escaped, string_lines

_STRING_LINE = re.compile(r'\s*(?:#~\s*)?"')
_MSGSTR = re.compile(r"\s*(?:#~\s*)?msgstr")
_KEYWORD = re.compile(r"\s*(?:#~\s*)?(?:msgctxt|msgid)\b")


def with_translation(text: str, old: Entry | None, new: Entry) -> Iterator[str]:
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
