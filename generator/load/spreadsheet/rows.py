"""Rows that may be no cards, judged by the rows around them."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from generator.load.spreadsheet.cells import Row
from generator.load.spreadsheet.headers import means_total

PRINT, SKIP, ASK = CHOICES = "print", "skip", "ask"
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]+)?")
_COLUMNS = 100  # that are looked at
_UNLIKELY_SUM = 5  # a smaller one is too often a card's own count
_SECTION_ROWS = 500


def label_of(row: Row) -> str:
    """How a set's `doubtful_rows` names it: by its words, so that rows may be added above."""
    words = " | ".join(" ".join(text.split())[:30] for text in _words(row)[:3])
    return words or f"row {row.number}"


def _words(row: Row) -> list[str]:
    return [text for text in row.texts[:_COLUMNS] if text and not _NUMBER.fullmatch(text)]


def _numbers(row: Row) -> dict[int, float]:
    cells = enumerate(row.texts[:_COLUMNS])
    return {column: float(text) for column, text in cells if _NUMBER.fullmatch(text)}


def total_rows(body: list[Row], sums: frozenset[int], count: int | None) -> list[Row]:
    """Those with a formula that adds up a column, or with numbers that do. `count` is the index
    of the column of counts."""
    found: list[Row] = []
    filled = [len(row.texts) - row.texts.count("") for row in body]
    usual, totals = _usual(filled), set[int]()
    for index, row in enumerate(body):
        is_last = index == len(body) - 1
        if row.number in sums and len(_words(row)) <= 2:
            totals.add(index)
        elif index > 1 and (filled[index] < usual or is_last or usual <= 2):
            words = _words(row)
            if len(words) > 1 or (usual <= 2 and not is_last and not _says_total(words)):
                continue
            if not (words or _words(body[index - 1])):  # a card among cards of only numbers
                continue
            above = (body[at] for at in reversed(range(index)) if at not in totals)
            if _is_sum(row, above, count, is_last=is_last, is_sparse=filled[index] < usual):
                totals.add(index)
        found += [row] * (index in totals)
    return found


def _says_total(words: list[str]) -> bool:
    return any(means_total(part) for text in words for part in (text, *text.split()))


def _is_sum(
    row: Row, above: Iterator[Row], count: int | None, *, is_last: bool, is_sparse: bool
) -> bool:
    numbers, words = {at: n for at, n in _numbers(row).items() if n}, _words(row)
    is_named = _says_total(words) or not words
    is_large = numbers.get(-1 if count is None else count, 0) >= _UNLIKELY_SUM
    if not (numbers and (is_named or is_large)):
        return False
    sums, rows = dict.fromkeys(numbers, 0.0), 0
    for other in (*islice(above, None if is_last else _SECTION_ROWS), None):
        own = _numbers(other) if other else {}
        same = [math.isclose(sums[at], number) for at, number in numbers.items()]
        is_start = not other or (not own and len(_words(other)) == 1)  # of the list or a section
        adds_up = all(same) or (is_named and is_last and is_start and any(same))
        is_section = is_start or _says_total(words) or (is_sparse and len(same) > 1)
        if rows > 1 and adds_up and is_section:
            return is_named or is_sparse or rows > 2
        rows += bool(own)
        sums = {at: total + own.get(at, 0) for at, total in sums.items()}
    return False


def sparse_rows(rows: Sequence[Sequence[str]], count: int | None) -> Iterator[tuple[int, bool]]:
    """The index of each row that has little in it, among rows that are full, and whether it is a
    heading: one text, with no count where the cards have one."""
    others = [[text for at, text in enumerate(row) if at != count and text] for row in rows]
    usual = _usual(list(map(len, others)))
    wordy = sum(any(len(text.encode()) > 15 for text in row[1:]) for row in others)
    counted = 0 if count is None else sum(bool(row[count]) for row in rows)
    for index, (row, own) in enumerate(zip(rows, others, strict=True)):
        words = [text for text in own if not _NUMBER.fullmatch(text)]
        is_bare = len(own) <= 1 or (len(words) <= 1 and 3 * len(own) <= usual)
        if is_bare and len(own) < usual and (usual > 2 or 2 * wordy >= len(rows)):
            lacks_count = count is not None and not row[count] and 2 * counted >= len(rows)
            yield index, lacks_count and len(own) == len(words) == 1


def _usual(filled: list[int]) -> int:
    """How many cells a card has. A quarter of the rows may have more."""
    return sorted(filled)[3 * len(filled) // 4 - (len(filled) % 4 == 0)] if filled else 0
