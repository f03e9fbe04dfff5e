"""The record of what a face read: questions, and the answers that they got.

Every value reaches a layout through `read`. While a Recorder is on, each call is noted. A face can
be used again wherever its questions get the same answers, so nothing has to predict what a
template depends on.

Code that remembers a result must remember its reads too: `mark` before the work, `since` after it,
and `repeat` when the result is used again.
"""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import PurePath
from typing import Any, NamedTuple, TypeAlias


class Readable:
    """Something that answers questions. It is compared by identity."""

    __slots__ = ()
    label: str


class Name(NamedTuple):
    """Stands for a Readable in a question or an answer, so that both are plain data."""

    readable: str


class Bundle:
    """Reads that many faces share, such as those of `set | total`. They are checked once."""

    __slots__ = ("reads",)

    def __init__(self, reads: tuple[Read | Bundle, ...]) -> None:
        self.reads = reads


# The question (the owner's name, its method and the arguments), and the answer as plain data.
Read: TypeAlias = tuple[tuple[Any, ...], Any]
# A list is for work that is put off: it is filled if that work is ever done.
Entry: TypeAlias = "Read | Bundle | list[Entry]"
Reads: TypeAlias = tuple[Read | Bundle, ...]

_NEVER: Read = ((), None)
_MISSING = object()
_PLAIN = frozenset({str, int, bytes, type(None)})
_BY_TEXT = (str, float, PurePath)
_FLAGS = ("bool", "False"), ("bool", "True")
_current: ContextVar[Recorder | None] = ContextVar("recorder", default=None)


class Recorder:
    def __init__(self, *roots: Readable) -> None:
        """Every other Readable gets its name when an answer first holds it."""
        self.log: list[Entry] = []
        self._names: dict[int, Name] = {}
        self._named: dict[Name, Readable] = {}
        self._answers: dict[tuple[Any, ...], tuple[Any, Read]] = {}
        self._checked: dict[Bundle, bool] = {}
        for number, root in enumerate(roots):
            self._names[id(root)], self._named[Name(str(number))] = Name(str(number)), root

    @contextmanager
    def recording(self) -> Iterator[list[Entry]]:
        """Gives the reads of the block. They count for an outer block only if it repeats them."""
        outer, self.log, token = self.log, [], _current.set(self)
        try:
            yield self.log
        finally:
            self.log = outer
            _current.reset(token)

    def holds(self, reads: Reads) -> bool:
        """Whether each question gets its old answer. It stops at the first that does not, so it
        asks only what a fresh layout would ask too."""
        for each in reads:
            if isinstance(each, Bundle):
                if each not in self._checked:
                    self._checked[each] = self.holds(each.reads)
                if not self._checked[each]:
                    return False
            elif self._answer(each[0])[1] != each:
                return False
        return True

    def read(self, owner: Readable, method: str, arguments: tuple[Any, ...]) -> Any:
        if not (name := self._names.get(id(owner))):  # a template made it, from what it has read
            return getattr(owner, method)(*arguments)
        named = [each if type(each) in _PLAIN else self._as_argument(each) for each in arguments]
        answer, entry = self._answer((name, method, *named))
        self.log.append(entry)
        if answer is _MISSING:
            raise KeyError(*arguments)
        return answer

    def _as_argument(self, value: Any) -> Any:
        if isinstance(value, Readable):
            return self._plain(value, ())
        return str(value) if isinstance(value, str) else value

    def _answer(self, question: tuple[Any, ...]) -> tuple[Any, Read]:
        if question not in self._answers:
            try:
                owner, method = self._named[question[0]], question[1]
                arguments = [self._named[a] if type(a) is Name else a for a in question[2:]]
            except KeyError:
                return None, _NEVER
            token = _current.set(None)  # how the answer is worked out does not matter
            try:
                answer = getattr(owner, method)(*arguments)
            except KeyError:
                answer = _MISSING
            finally:
                _current.reset(token)
            self._answers[question] = answer, (question, self._plain(answer, question))
        return self._answers[question]

    def _plain(self, value: Any, question: tuple[Any, ...]) -> Any:
        """1, 1.0 and true are equal in Python but print differently, so types are kept."""
        if type(value) in _PLAIN:
            return value
        if isinstance(value, Readable):
            return self._names.get(id(value)) or self._name(value, question)
        if type(value) is bool:
            return _FLAGS[value]
        if hasattr(value, "as_read"):
            return value.as_read()
        if isinstance(value, _BY_TEXT):
            return type(value).__name__, str(value)
        if isinstance(value, dict):
            return "dict", *value, *[self._plain(item, question) for item in value.values()]
        if isinstance(value, (tuple, Collection)):
            items = sorted(value) if isinstance(value, set | frozenset) else value
            return "list", *[self._plain(item, question) for item in items]
        assert value is _MISSING, f"{type(value)} needs an `as_read` method"
        return ("missing",)

    def _name(self, readable: Readable, question: Sequence[Any]) -> Name:
        """Any name is right if no other has it. One that an edit does not change is better."""
        name = Name(f"{type(readable).__name__} {readable.label}")
        if name in self._named:
            asked = [each.readable if type(each) is Name else each for each in question[:4]]
            name = Name(f"{name.readable} of {asked}")
        if name in self._named:
            name = Name(f"{name.readable} {len(self._named)}")
        self._names[id(readable)], self._named[name] = name, readable
        return name


def read(owner: Readable, method: str, *arguments: Any) -> Any:
    """Call `owner.method(*arguments)`, whose answer must be the same each time."""
    if recorder := _current.get():
        return recorder.read(owner, method, arguments)
    return getattr(owner, method)(*arguments)


def is_recording() -> bool:
    return _current.get() is not None


def mark() -> int:
    return len(recorder.log) if (recorder := _current.get()) else 0


def since(start: int) -> Sequence[Entry]:
    return recorder.log[start:] if (recorder := _current.get()) else ()


def bundled(start: int) -> Sequence[Entry]:
    """As `since`, for reads that may be many."""
    if not (recorder := _current.get()):
        return ()
    recorder.log[start:] = [Bundle(_distinct(recorder.log[start:]))]
    return recorder.log[start:]


def repeat(entries: Iterable[Entry]) -> None:
    if recorder := _current.get():
        recorder.log += entries


def note(*facts: Any) -> None:
    """Add to the record of work that every run does again, such as compiling a layout."""
    repeat([((), facts)])


def spoil() -> None:
    """The current work must be done again in every run, because it reports something."""
    repeat([_NEVER])


def finished(entries: Iterable[Entry]) -> Reads | None:
    """The reads, each once and in their order. None if the work is spoiled."""
    found = _distinct(entries)
    return None if any(each is _NEVER for each in found) else found


def answers(entries: Iterable[Entry]) -> list[Any]:
    found = _distinct(entries)
    return [answers(each.reads) if isinstance(each, Bundle) else each[1] for each in found]


def digest(*facts: object) -> bytes:
    """Of plain data, whose `repr` says all about it."""
    return hashlib.sha256(repr(facts).encode(errors="backslashreplace")).digest()[:16]


def _distinct(entries: Iterable[Entry]) -> Reads:
    found: dict[int, Read | Bundle] = {}
    for entry in entries:
        if isinstance(entry, list):
            found |= {id(each): each for each in _distinct(entry)}
        else:
            found[id(entry)] = entry
    return tuple(found.values())
