"""A text file whose text can be changed without touching its other bytes."""

import codecs
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Encoding, Fault, Report, Source
from generator.base.paths import shown
from generator.load.encoding import SAVE_AS_UTF8, decode_source, read_bytes

_LINE_END = re.compile(r"\r\n?|\n")
_LONGEST_ALIGNED = 4000  # characters; aligning takes quadratic time


class TextFile(NamedTuple):
    """`text` is what the loaders see: it has no byte-order mark, and `\\n` ends each line."""

    path: Path
    data: bytes
    text: str
    encoding: Encoding

    @classmethod
    def read(cls, path: Path, encoding: Encoding) -> "TextFile":
        """Read the file again, as the loader did when it found `encoding`."""
        data = read_bytes(path, 8 * limits.TEXT_FILE_BYTES)
        source = _decoded(path, data, encoding)
        return cls(path, data, source.text, source.encoding)

    def with_text(self, text: str) -> "TextFile":
        """Only the bytes from the first difference to the last are replaced."""
        start, end, inserted = difference(self.text, text)
        codec = self.encoding.codec
        raw = self.data.decode(codec)
        start, end = _raw_index(raw, start), _raw_index(raw, end)
        line_end = _LINE_END.search(raw, start) or _LINE_END.search(raw)
        try:
            middle = inserted.replace("\n", line_end[0] if line_end else "\n").encode(codec)
        except UnicodeEncodeError as error:
            message = (
                f"{shown(self.path)} is in {codec}, which has no `{error.object[error.start]}`"
            )
            raise Fault(message, SAVE_AS_UTF8, code="encoding") from None
        data = self.data[: self._offset(start, codec)] + middle
        data += self.data[self._offset(end, codec) :]
        if _decoded(self.path, data, self.encoding).text != text:
            message = f"with this text, {shown(self.path)} would be read in another encoding"
            raise Fault(message, SAVE_AS_UTF8, code="encoding")
        return self._replace(data=data, text=text)

    def _offset(self, index: int, codec: str) -> int:
        """In bytes. It is found by decoding, because a character may have two spellings."""

        def length(offset: int) -> int:
            return len(codecs.getincrementaldecoder(codec)().decode(self.data[:offset]))

        return bisect_left(range(len(self.data)), index, key=length)


def difference(old: str, new: str) -> tuple[int, int, str]:
    """The start and end of the part of `old` that differs, and what `new` has in its place."""
    start = len(commonprefix([old, new]))  # noqa: RUF071 - not paths
    tail = len(commonprefix([old[start:][::-1], new[start:][::-1]]))  # noqa: RUF071
    return start, len(old) - tail, new[start : len(new) - tail]


def line_start(text: str, number: int) -> int:
    """The index at which a line starts. Lines count from 1."""
    return sum(len(line) + 1 for line in text.split("\n", number - 1)[: number - 1])


def _decoded(path: Path, data: bytes, like: Encoding) -> Source:
    return decode_source(data, shown(path), Report(), like.language, like.stated)


def _raw_index(raw: str, index: int) -> int:
    """From an index in the loaders' text to one in the text with its mark and line ends."""
    index += len(raw) - len(raw.lstrip("\ufeff"))
    for pair in re.finditer("\r\n", raw):
        if pair.start() >= index:
            break
        index += 1
    return index


def first_readable(candidates: Iterable[str], reads_back: Callable[[str], bool], hint: str) -> str:
    for candidate in candidates:
        with suppress(Fault):
            if reads_back(candidate):
                return candidate
    raise Fault("the file cannot hold this text as it is typed", hint, code="unwritable")


def spliced(raw: str, old: str, new: str, escape: Callable[[str], str]) -> Iterator[str]:
    """`raw` spells `old`. Changes only the part that differs, so that wrapped lines stay."""
    if not old or len(raw) > _LONGEST_ALIGNED:
        return
    start, end, inserted = difference(old, new)
    # A wrapped line's end spells a space.
    matcher = SequenceMatcher(None, old.replace("\n", " "), raw.replace("\n", " "), autojunk=False)
    index = {a + n: b + n for a, b, size in matcher.get_matching_blocks() for n in range(size)}
    starts = [index.get(start), index[start - 1] + 1 if start - 1 in index else None]
    ends = [index[end - 1] + 1 if end - 1 in index else None, index.get(end)]
    for left in dict.fromkeys(starts):
        for right in [left] if start == end else dict.fromkeys(ends):
            if left is not None and right is not None and left <= right:
                yield raw[:left] + escape(inserted) + raw[right:]
