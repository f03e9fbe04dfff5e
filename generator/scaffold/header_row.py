"""Whether a card list has headers at all."""

import re

from generator.load.spreadsheet.cells import Grid
from generator.load.spreadsheet.headers import header_index, recognised
from generator.scaffold.mapping import names_a_picture

_NUMBER = re.compile(r"[-+]?[0-9]+([.,][0-9]+)?[%+]?")
_SAMPLE = 200  # rows


def starts_with_a_card(grid: Grid) -> bool:
    """Whether the row that would be the headers is more like the rows below it than unlike."""
    rows = [row.texts for row in grid.rows[:_SAMPLE]]
    if len(rows) < 2:
        return False
    first, *below = rows[header_index(rows) :]
    votes, words = 0, []
    for index, text in enumerate(first):
        values = [row[index] for row in below if index < len(row) and row[index] and row != first]
        if not text or not values:
            words.append(text)
            continue
        usual = max(("number", "picture", "sentence", "words"), key=list(map(_kind, values)).count)
        if 10 * values.count(text) >= len(values) or _kind(text) == usual != "words":
            votes += 1
        else:
            votes -= usual != "words" and _kind(text) == "words"
            words.append(text)
    known = recognised(words)
    return votes > 0 and (not known or (known == 1 and votes > 1 and not recognised(first[:1])))


def _kind(text: str) -> str:
    if _NUMBER.fullmatch(text):
        return "number"
    if names_a_picture(text.rpartition("://")[2]):
        return "picture"
    is_sentence = len(text) > 35 or (len(text) > 8 and text[-1] in ".!。！")
    return "sentence" if is_sentence else "words"
