"""Rows that add up the rows above them."""

import math
import re

from generator.load.spreadsheet.cells import Row
from generator.load.spreadsheet.headers import means_total, total_words

_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]+)?")
_COLUMNS = 100  # that are looked at


class _Sums:
    def __init__(self) -> None:
        self.rows = 0
        self.columns: dict[int, float] = {}

    def add(self, numbers: dict[int, float]) -> None:
        self.rows += 1
        for index, number in numbers.items():
            self.columns[index] = self.columns.get(index, 0) + number

    def are(self, numbers: dict[int, float], *, is_last: bool) -> bool:
        """Between cards, one matching number among several is too likely to be chance."""
        same = [math.isclose(self.columns.get(i, 0), n) for i, n in numbers.items() if n]
        return self.rows > 1 and any(same) and (is_last or all(same))


def total_rows(body: list[Row]) -> list[Row]:
    """Those that hold the sum of a column: of the whole list so far, or of their section."""
    words, last = total_words(), len(body) - 1
    candidates = {
        index
        for index, row in enumerate(body)
        if (index == last or not row.texts[0] or not words.isdisjoint(row.texts[:2]))
        and index > 1
        and _may_be_total(body, index)
    }
    found, whole, section = [], _Sums(), _Sums()
    for index, row in enumerate(body[: max(candidates, default=-1) + 1]):
        cells = enumerate(row.texts[:_COLUMNS])
        numbers = {column: float(text) for column, text in cells if _NUMBER.fullmatch(text)}
        is_last = index == last
        if index in candidates and any(s.are(numbers, is_last=is_last) for s in (section, whole)):
            found.append(row)
            section = _Sums()
        elif not numbers and sum(map(bool, row.texts)) == 1:  # a heading
            section = _Sums()
        else:
            whole.add(numbers)
            section.add(numbers)
    return found


def _may_be_total(body: list[Row], index: int) -> bool:
    """It says so, or it has only numbers where its neighbours have more."""
    if word := _first_word(body[index]):
        return means_total(word)
    if body[index].texts[0]:
        return False
    if index == len(body) - 1:
        return bool(body[index - 1].texts[0])
    return bool(body[index - 1].texts[0] and _first_word(body[index + 1]))


def _first_word(row: Row) -> str:
    return next((text for text in row.texts if text and not _NUMBER.fullmatch(text)), "")
