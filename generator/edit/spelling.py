"""What the writers of all formats share. Each proposes spellings of a value, the least intrusive
first, and takes the first that the loader reads back as it was typed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher

from generator.base.diagnostics import Fault
from generator.edit.text_file import difference

_LONGEST_ALIGNED = 4000  # characters; aligning takes quadratic time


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
