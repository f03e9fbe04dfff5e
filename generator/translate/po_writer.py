"""A catalogue as the text of a PO file."""

from collections.abc import Iterator

from generator.base.language import normalize_tag
from generator.load.catalog.po import ESCAPES, Catalog, Entry

_ESCAPED = {code: f"\\{code:03o}" for code in range(32)}
_ESCAPED |= {ord(char): f"\\{letter}" for letter, char in ESCAPES.items()}


def serialized(catalog: Catalog) -> bytes:
    """Lines are not wrapped, so that searches and diffs see whole sentences."""
    headers = "".join(f"{name}: {value}\n" for name, value in catalog.headers.items())
    entries = [Entry("", "", headers, comments=catalog.comments), *catalog.entries]
    return "\n".join(
        "".join(f"{line}\n" for line in entry_lines(entry)) for entry in entries
    ).encode()


def standard_headers(old: dict[str, str], project: str, language: str) -> dict[str, str]:
    """The headers that `msgfmt --check` requires, plus any that a PO editor added."""
    headers = dict(old)
    headers.setdefault("Project-Id-Version", project)
    for name in ("PO-Revision-Date", "Last-Translator", "Language-Team"):
        headers.setdefault(name, "")
    if normalize_tag(headers.get("Language", "")) != language:
        headers["Language"] = language.replace("-", "_")
    headers["MIME-Version"] = "1.0"
    headers["Content-Type"] = "text/plain; charset=UTF-8"
    headers["Content-Transfer-Encoding"] = "8bit"
    return headers


def same_content(one: Catalog, other: Catalog) -> bool:
    """Whether two catalogues are equal apart from line wrapping and spacing."""

    def normalized(entry: Entry) -> Entry:
        remarks = ("".join(lines).split() for lines in (entry.notes, entry.files))
        notes, files = (("".join(words),) for words in remarks)
        return entry._replace(place=None, notes=notes, files=files)

    same_entries = list(map(normalized, one.entries)) == list(map(normalized, other.entries))
    return same_entries and one.headers == other.headers


def escaped(text: str) -> str:
    return text.translate(_ESCAPED)


def entry_lines(entry: Entry) -> Iterator[str]:
    for sign, remarks in (("#", entry.comments), ("#.", entry.notes), ("#:", entry.files)):
        yield from (f"{sign} {line}".rstrip() for r in remarks for line in r.splitlines() or [""])
    if flags := ("fuzzy",) * entry.fuzzy + entry.flags:
        yield f"#, {', '.join(flags)}"
    if entry.previous:
        yield from string_lines("#~| " if entry.obsolete else "#| ", "msgid", entry.previous)
    prefix = "#~ " if entry.obsolete else ""
    if entry.address:
        yield from string_lines(prefix, "msgctxt", entry.address)
    yield from string_lines(prefix, "msgid", entry.source)
    for keyword, text in entry.plural or [("msgstr", entry.text)]:
        yield from string_lines(prefix, keyword, text)


def string_lines(prefix: str, keyword: str, text: str) -> Iterator[str]:
    *full_lines, last = (escaped(line) for line in text.split("\n"))
    if not full_lines:
        yield f'{prefix}{keyword} "{last}"'
        return
    yield f'{prefix}{keyword} ""'
    yield from (f'{prefix}"{line}\\n"' for line in full_lines)
    if last:
        yield f'{prefix}"{last}"'
