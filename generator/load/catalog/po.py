"""Gettext PO files, read strictly and with each entry's line.

polib would take an unclosed string or a repeated entry without a word, and forgets what an obsolete
entry was translated from.
"""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Diagnostic, Encoding, Fault, Place, Report, Source
from generator.base.paths import place_of, shown
from generator.load.encoding import decode_source, find_codec, read_bytes


class Entry(NamedTuple):
    address: str  # msgctxt
    source: str  # msgid
    text: str = ""  # msgstr
    place: Place | None = None  # of the msgstr
    fuzzy: bool = False
    previous: str = ""  # the source that a fuzzy text was translated from
    obsolete: bool = False
    comments: tuple[str, ...] = ()  # the translator's own
    notes: tuple[str, ...] = ()  # for the translator
    files: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()  # other than fuzzy
    plural: tuple[tuple[str, str], ...] = ()  # msgid_plural and msgstr[N] of an obsolete entry


class Catalog(NamedTuple):
    headers: dict[str, str]
    entries: list[Entry]
    comments: tuple[str, ...] = ()  # above the headers
    source: Source | None = None  # None if it was not read from a file


ESCAPES = dict(zip('\\"ntrabfv', '\\"\n\t\r\a\b\f\v', strict=True))
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr\[\d+\]|msgstr)(?!\w)\s*|(?=\")")
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"\s*')
_ESCAPE = re.compile(r"((?:\\[0-3][0-7]{2}|\\[0-7]{1,2}(?![0-7])|\\x[0-9a-fA-F]{1,2})+)|\\(.)")
_CHARSET = re.compile(rb"Content-Type:[^\n]*?charset=([\w-]+)")
_CONFLICT = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")
_QUOTING = 'put the text between two ", and write each " inside it as \\"'


def read_catalog(path: Path, language: str, report: Report) -> Catalog | None:
    """None if the file is broken; its faults are in the report."""
    try:
        data = read_bytes(path, 8 * limits.TEXT_FILE_BYTES)
        source = decode_source(data, shown(path), report, language, _stated_charset(data))
    except Fault as fault:
        report.error(fault.at(place_of(path)))
        return None
    catalog, diagnostics = _parsed(shown(path), source.text, source.encoding)
    report.absorb(diagnostics)
    return catalog and catalog._replace(entries=list(catalog.entries))


@lru_cache(maxsize=4)  # a language's editions follow each other
def _parsed(name: str, text: str, encoding: Encoding) -> tuple[Catalog | None, list[Diagnostic]]:
    source, report = Source(name, text, encoding), Report()
    catalog = _Parser(source, report).parse()
    return None if report.has_errors else catalog._replace(source=source), report.diagnostics


def _stated_charset(data: bytes) -> str | None:
    """A header that says UTF-8 or ASCII is ignored: editors keep it in any encoding they save."""
    if (declared := _CHARSET.search(data)) and not data.isascii():
        with suppress(Fault):  # such as the placeholder `CHARSET`
            if not find_codec(name := declared[1].decode()).startswith(("utf", "ascii")):
                return name
    return None


class _Parser:
    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report = source, report
        self.entries: list[Entry] = []
        self.start_entry()

    def start_entry(self) -> None:
        self.strings: dict[str, list[str]] = {}  # by keyword; `|msgid` is the previous one
        self.remarks: dict[str, list[str]] = {}  # by the sign after `#`
        self.keyword = ""  # that a bare string continues
        self.place = Place(self.source)
        self.obsolete = self.broken = False

    def parse(self) -> Catalog:
        lines = self.source.text.rstrip("\x1a").split("\n")
        for number, line in enumerate(lines, 1):
            try:
                if stripped := line.strip():
                    self.line(stripped, number, len(line.rstrip()) + 1)
            except Fault as fault:
                self.report.error(fault.at(Place(self.source, number)))
                if len(self.report.diagnostics) > 20 + len(self.entries):
                    break  # not a PO file at all
                self.broken = True
        self.end_entry()
        return self.catalog()

    def line(self, line: str, number: int, end: int) -> None:
        """`end` is the column after the line's last character."""
        obsolete, previous = line.startswith("#~"), ""
        if obsolete:
            line = line[2:].lstrip()
            line = "#" + line if line.startswith("|") else line
        if line.startswith("#|"):
            line, previous = line[2:].lstrip(), "|"
        if not line:
            return
        if line[0] == "#":
            self.remark(line)
            return
        match = _KEYWORD.match(line)
        if not match:
            if line.startswith(_CONFLICT):
                raise Fault("a merge conflict is left here", "keep one side, and delete the marks")
            hint = "a line holds a comment, or msgctxt, msgid or msgstr and a text in quotes"
            raise Fault("this is not a line of a PO file", hint)
        place = Place(self.source, number, end - len(line) + match.end())
        if match[1]:
            self.begin(previous + match[1], Place(self.source, number, place.column + 1), obsolete)
        elif not self.keyword or (self.keyword[0] == "|") != bool(previous):
            raise Fault("this text belongs to no keyword", "put msgid or msgstr before it")
        elif obsolete != self.obsolete:
            raise _half_obsolete()
        self.strings[self.keyword].append(_unquoted(line[match.end() :], place))

    def remark(self, line: str) -> None:
        if "msgstr" in self.strings:
            self.end_entry()
        sign = line[1:2] if line[1:2] in (".", ":", ",") else ""
        self.remarks.setdefault(sign, []).append(line[1 + len(sign) :].removeprefix(" "))

    def begin(self, keyword: str, place: Place, obsolete: bool) -> None:
        strings = self.strings
        is_plural = keyword == "msgid_plural" or "[" in keyword
        if is_plural and obsolete and "msgid" in strings:
            if "[" in keyword:
                strings["msgstr"] = []  # the entry is whole, and has no text that could print
        elif keyword != "msgstr" and ("msgstr" in strings or "msgid" in strings):
            if is_plural:
                self.keyword, strings["msgstr"] = "msgstr", []
                hint = 'write one msgstr, with {{ plural(n, one="…", other="…") }} in it'
                raise Fault("gettext's plural entries are not used here", hint)
            self.end_entry()
        repeated, mixed = keyword in self.strings, self.keyword[:1] == "m"
        mixed = mixed and obsolete != self.obsolete
        self.keyword, self.place, self.obsolete = keyword, place, obsolete
        self.strings[keyword] = []
        if repeated:
            raise Fault(f"the entry has a second {keyword.lstrip('|')}", "keep one of the two")
        if mixed:
            raise _half_obsolete()

    def end_entry(self) -> None:
        strings = {keyword: "".join(parts) for keyword, parts in self.strings.items()}
        lacking = [keyword for keyword in ("msgid", "msgstr") if keyword not in strings]
        if not lacking:
            self.entries.append(self.entry(strings))
        elif not self.broken and any(keyword[0] != "|" for keyword in strings):
            hint = "an entry is msgctxt, msgid and msgstr, in this order"
            self.report.error(Fault(f"the entry has no {lacking[0]}", hint, self.place))
        self.start_entry()

    def entry(self, strings: dict[str, str]) -> Entry:
        remarks = self.remarks
        flags = [flag.strip() for line in remarks.get(",", ()) for flag in line.split(",")]
        return Entry(
            strings.get("msgctxt", ""),
            strings["msgid"],
            strings["msgstr"],
            self.place,
            "fuzzy" in flags,
            strings.get("|msgid", ""),
            self.obsolete,
            tuple(remarks.get("", ())),
            tuple(remarks.get(".", ())),
            tuple(remarks.get(":", ())),
            tuple(flag for flag in flags if flag not in ("fuzzy", "")),
            tuple(item for item in strings.items() if item[0] == "msgid_plural" or "[" in item[0]),
        )

    def catalog(self) -> Catalog:
        seen: dict[tuple[str, str], Entry] = {}
        for entry in (entry for entry in self.entries if not entry.obsolete):
            first = seen.setdefault((entry.address, entry.source), entry)
            if first is not entry and first.place:
                message = f"this entry is also at line {first.place.line}"
                hint = "keep one of the two"
                self.report.error(Fault(message, hint, entry.place, subject=entry.address))
        head = seen.get(("", ""), Entry("", ""))
        pairs = (line.partition(":") for line in head.text.split("\n") if line.strip())
        headers = {name.strip(): value.strip() for name, _, value in pairs}
        entries = [entry for entry in self.entries if entry.address or entry.source]
        return Catalog(headers, entries, head.comments)


def _half_obsolete() -> Fault:
    return Fault("only a part of the entry is obsolete", "put `#~` before all its lines, or none")


def _unquoted(text: str, place: Place) -> str:
    parts, position = [], 0
    while match := _STRING.match(text, position):
        parts.append(match[1])
        position = match.end()
    if position < len(text) or not parts:
        if parts:
            message = "the text goes on after its closing quotation mark"
        else:
            message = "the text is not closed" if text[:1] == '"' else "the text is not in quotes"
        raise Fault(message, _QUOTING, place._replace(column=place.column + position))
    if len(parts) > 1:  # gettext would join them, and so drop the marks of `"a ""b"" c"`
        raise Fault("a quotation mark in the text has no backslash", _QUOTING, place)
    try:
        return _ESCAPE.sub(_unescaped, parts[0]) if "\\" in parts[0] else parts[0]
    except Fault as fault:
        raise fault.at(place) from None


def _unescaped(match: re.Match[str]) -> str:
    if match[2] in ESCAPES:
        return ESCAPES[match[2]]
    if match[1]:
        codes = match[1].split("\\")[1:]
        with suppress(UnicodeDecodeError):
            return bytes(int(c[1:], 16) if c[0] == "x" else int(c, 8) for c in codes).decode()
    raise Fault(f"`{match[0]}` is not an escape", "write a backslash as \\\\")
