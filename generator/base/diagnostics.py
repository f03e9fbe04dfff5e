"""Faults in a project: where they are, what is wrong and what to do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from generator.base import limits
from generator.base.geometry import Rect
from generator.base.messages import counted, display_width, printable

Severity = Literal["error", "warning", "note"]

# With --draft, errors with these codes are warnings, and the piece prints with a mark.
DRAFTABLE = frozenset(
    {"overflow", "missing-glyph", "missing-picture", "broken-picture", "translation"}
)
DRAFT_ADVICE = "; --draft prints a proof meanwhile"  # ends a hint, except in a draft
# The findings that `allow` accepts on a layout's node, a piece or a set.
ALLOWABLE = (
    *("covered", "overlap", "clipped", "contrast", "not-printed", "cropped", "font-fallback"),
    *("unsafe-text", "small-text", "low-resolution", "markup", "not-inspected"),
    *("qr", "title-font", "svg-feature", "svg-font"),
)
# Those about a whole spreadsheet or set, which only the set can accept.
ALLOWABLE_ON_SETS = ("missing-picture", "total-row", "repeated-header", "no-bleed", "date")
_EXCERPT = 110
_CANDIDATES = 60


class Encoding(NamedTuple):
    """How a file's bytes became text."""

    codec: str = "utf-8"  # Python's. It reads a byte-order mark as a character.
    stated: str | None = None  # what the project says it is
    language: str = ""  # which guides a guess


_UTF8 = Encoding()


class Source:
    """A file as diagnostics show it: its path from the working folder, and its text."""

    def __init__(self, path: str, text: str = "", encoding: Encoding = _UTF8) -> None:
        self.path, self.text, self.encoding = path, text, encoding

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self._lines[number - 1].rstrip() if 0 < number <= len(self._lines) else ""


class Place(NamedTuple):
    """A position, counted from 1. In a spreadsheet: row, column, and the cell's name (`C4`)."""

    source: Source
    line: int = 1
    column: int = 1
    cell: str = ""

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}:{self.column}"


class Fault(Exception):
    """One mistake in a project. If the place is not known here, the catcher adds it.

    A `doubt` is reported as a warning, because the work can go on. But the print may say something
    other than what was written, so it is an error in any run that prints, except a draft.
    """

    def __init__(
        self,
        message: str,
        hint: str = "",
        place: Place | None = None,
        *,
        code: str = "invalid",
        subject: str = "",
        doubt: bool = False,
    ) -> None:
        super().__init__(message)
        self.message, self.hint, self.place = message, hint, place
        self.code, self.subject, self.doubt = code, subject, doubt

    def at(self, place: Place | None, subject: str = "") -> Fault:
        """A copy with the place and the subject (`fruit/apple.text`) filled in where unknown."""
        place, subject = self.place or place, self.subject or subject
        return Fault(
            self.message, self.hint, place, code=self.code, subject=subject, doubt=self.doubt
        )


class UsageError(ValueError):
    """A wrong call, such as an unknown game. The command exits with status 2."""


class Spot(NamedTuple):
    """Where a warning shows on a face, in millimetres from the top left of the trim."""

    piece: str | None  # None on the box and in the rulebook
    side: str | None
    rect: Rect

    def as_json(self) -> dict[str, Any]:
        rect = [round(length, 2) + 0.0 for length in self.rect]
        return {"piece": self.piece, "side": self.side, "rect_mm": rect}


class Sightings:
    """A warning about finished faces. A report gathers all spots of one cause in one finding."""

    def __init__(self, cause: str, message: str, spots: Iterable[Spot] = ()) -> None:
        self.cause, self._message = cause, message
        self.spots: dict[Spot, None] = {}  # in the order in which they were found
        self._pieces: set[str | None] = set()
        self.add(spots)

    def add(self, spots: Iterable[Spot]) -> None:
        for spot in spots:
            self.spots[spot] = None
            self._pieces.add(spot.piece)

    def copy(self) -> Sightings:
        return Sightings(self.cause, self._message, self.spots)

    @property
    def message(self) -> str:
        more = len(self._pieces) - 1
        return self._message + (f" (and {counted(more, 'more piece')})" if more else "")


class Diagnostic(NamedTuple):
    severity: Severity
    code: str
    message: str
    hint: str
    place: Place | None
    subject: str
    edition: str
    finding: Sightings | None = None
    doubt: bool = False  # see Fault

    def __str__(self) -> str:
        place = self.place
        cell = f"cell {place.cell}" if place and place.cell else ""
        said = ": ".join(part for part in (cell, self.subject, self.message) if part)
        edition = f" [{self.edition}]" if self.edition else ""
        lines = [f"{place or 'pnpgen'}: {self.severity}: {said}{edition}"]
        if place:
            lines += _excerpt(place)
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return printable("\n".join(lines))

    @property
    def file(self) -> str | None:
        return self.place.source.path if self.place else None

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None

    @property
    def column(self) -> int | None:
        return self.place.column if self.place else None

    @property
    def cell(self) -> str | None:
        return (self.place.cell or None) if self.place else None

    @property
    def spots(self) -> list[Spot]:
        return list(self.finding.spots) if self.finding else []

    @property
    def faces(self) -> list[dict[str, Any]]:
        return [spot.as_json() for spot in self.spots]

    @property
    def piece(self) -> str | None:
        return self.spots[0].piece if self.finding else None

    @property
    def side(self) -> str | None:
        return self.spots[0].side if self.finding else None

    @property
    def rect_mm(self) -> list[float] | None:
        return self.faces[0]["rect_mm"] if self.finding else None

    def as_json(self) -> dict[str, Any]:
        keys = "severity code file line column cell subject edition message hint"
        keys += " piece side rect_mm faces" if self.finding else ""
        return {key: getattr(self, key) for key in keys.split()}


class ProjectError(Exception):
    """The run cannot go on; `diagnostics` holds every error and warning found."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Report:
    """Collects diagnostics, each once, so that a run can show them all together.

    With `gives_up`, it raises ProjectError when a limit is exceeded or when it has more errors
    than anyone would read. Going on from there could take very long.
    With `prints`, a doubt is an error. With `strict`, every warning becomes one at the next
    `stop_on_errors`.
    """

    def __init__(
        self,
        *,
        draft: bool = False,
        gives_up: bool = False,
        strict: bool = False,
        prints: bool = False,
    ) -> None:
        self.draft, self.gives_up, self.strict = draft, gives_up, strict
        self.prints = prints and not draft
        self.edition = ""  # named in each diagnostic, where a run has several editions
        self.diagnostics: list[Diagnostic] = []
        self._indexes: dict[object, int] = {}  # in `diagnostics`, by what tells one from another
        self._error_count = 0
        self._steps: list[Report] = []

    @property
    def has_errors(self) -> bool:
        return self._error_count > 0

    @property
    def errors(self) -> list[Diagnostic]:
        found = self.diagnostics if self.has_errors else ()
        return [each for each in found if each.severity == "error"]

    @property
    def warnings(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "warning"]

    def error(self, fault: Fault) -> None:
        if self.draft and fault.code in DRAFTABLE:
            self.warn(fault)
        else:
            self._add("error", fault)

    def warn(self, fault: Fault) -> None:
        self._add("warning", fault)

    def note(self, fault: Fault) -> None:
        """Say what a command did as it was asked to. Nothing needs mending."""
        self._add("note", fault)

    def stop_on_errors(self) -> None:
        if self.strict:
            self.absorb(
                each._replace(severity="error")
                for each in self.warnings
                if not (self.draft and each.code in DRAFTABLE)
            )
        if self.has_errors:
            raise ProjectError(self.diagnostics)

    @contextmanager
    def step(self) -> Iterator[Report]:
        """Gives a copy of what is reported inside the block, even if it was reported before.

        This is how code finds out whether one step failed: `step.has_errors`.
        """
        self._steps.append(step := Report())
        try:
            yield step
        finally:
            self._steps.remove(step)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """A Fault or ProjectError ends the block, and is recorded here as errors."""
        try:
            yield
        except Fault as fault:
            with suppress(ProjectError):  # giving up: the block has ended already
                self._add("error", fault)
        except ProjectError as error:
            with suppress(ProjectError):
                self.absorb(list(error.diagnostics))

    def fork(self) -> Report:
        """A separate report that starts with this one's diagnostics."""
        fork = Report(draft=self.draft, gives_up=self.gives_up)
        fork.absorb(self.diagnostics)
        return fork

    def absorb(self, diagnostics: Iterable[Diagnostic]) -> None:
        """Add what another report found."""
        for diagnostic in diagnostics:
            for step in self._steps:
                step.absorb([diagnostic])
            if diagnostic.doubt and self.prints:
                diagnostic = diagnostic._replace(severity="error")
            self._merge(diagnostic)
            is_too_much = diagnostic.code == "limit" or self._error_count >= limits.DIAGNOSTICS
            if self.gives_up and is_too_much and diagnostic.severity == "error":
                raise ProjectError(self.diagnostics)

    def _merge(self, new: Diagnostic) -> None:
        """A repeat adds only its spots, and makes an error of what was a warning."""
        key = new.finding.cause if new.finding else (str(new.place), new.message)
        index = self._indexes.setdefault(key, len(self.diagnostics))
        if index == len(self.diagnostics):
            self.diagnostics.append(new._replace(finding=new.finding and new.finding.copy()))
            self._error_count += new.severity == "error"
            return
        known = self.diagnostics[index]
        if known.finding and new.finding:
            known.finding.add(new.finding.spots)
            known = known._replace(message=known.finding.message)
        if (known.severity, new.severity) == ("warning", "error"):
            known = known._replace(severity="error")
            self._error_count += 1
        self.diagnostics[index] = known

    def _add(self, severity: Severity, fault: Fault) -> None:
        hint = fault.hint.removesuffix(DRAFT_ADVICE) if self.draft else fault.hint
        what = fault.code, fault.message, hint, fault.place, fault.subject
        self.absorb([Diagnostic(severity, *what, self.edition, doubt=fault.doubt)])


def not_a_choice(text: str, choices: Iterable[str]) -> Fault:
    return Fault(f"`{text}` is not a choice", suggest(text, choices))


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for a mistyped name: the nearest known one, else `otherwise`, else the choices."""
    return _suggestion(word.casefold()[:80], tuple(known), otherwise)


@lru_cache(maxsize=64)  # a fault in a set's defaults comes up once for each piece
def _suggestion(word: str, known: tuple[str, ...], otherwise: str) -> str:
    names = {name.casefold(): name for name in known}
    likeness = 0.75 if len(word) > 3 else 0.66  # one slip in four letters, or in a shorter word
    if close := get_close_matches(word, _candidates(word, list(names)), 1, likeness):
        return f"did you mean `{names[close[0]]}`?"
    if otherwise or not names:
        return otherwise
    listed = sorted(names.values())
    return "choose from " + ", ".join(listed[:24]) + (", …" if len(listed) > 24 else "")


def _candidates(word: str, names: list[str]) -> list[str]:
    """Comparing thousands of names is slow. After one typo, half of the word still matches."""
    if len(names) <= 5 * _CANDIDATES:
        return names
    middle = len(word) // 2
    holders = ([name for name in names if half in name] for half in (word[:middle], word[middle:]))
    return [
        name
        for found in holders
        for name in sorted(found, key=lambda name: abs(len(name) - len(word)))[:_CANDIDATES]
    ]


def _excerpt(place: Place) -> list[str]:
    line = place.source.line(place.line).replace("\t", "→")
    if not line:
        return []
    column = 0 if place.cell else place.column - 1
    start = max(0, column - _EXCERPT // 2) if len(line) > _EXCERPT else 0
    number = f"{place.line:>5}"
    more = "…" if len(line) > start + _EXCERPT else ""
    shown = [f"{number} | {line[start : start + _EXCERPT]}{more}"]
    if not place.cell:
        wide = display_width(line[start:column])
        shown.append(f"{' ' * len(number)} | {' ' * wide}^")
    return shown
