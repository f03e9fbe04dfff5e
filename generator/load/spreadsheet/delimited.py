"""CSV and TSV. The `csv` module either refuses stray spaces beside quotes or lets an unclosed quote
swallow the rows after it, and cannot say where a cell is, so the cells are split here."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from generator.base import limits
from generator.base.diagnostics import Fault, Source
from generator.load.spreadsheet import cells
from generator.load.spreadsheet.cells import Grid, Row
from generator.load.spreadsheet.headers import recognised

_DECLARED = re.compile(r'(?i)"?sep=([^\w\n"])"?[,;\t]*\n')
_SEPARATORS = "\t,;|，"  # in a tie, the earlier one wins
_SAMPLE = 40  # rows


def read_delimited(source: Source) -> Grid:
    text = unicodedata.normalize("NFC", source.text).rstrip("\x1a") + "\n"
    declared = _DECLARED.match(text)
    if declared:
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _fit(text, candidate, source))
    if text.count(separator) + text.count("\n") > limits.SPREADSHEET_CELLS:
        raise cells.too_many_cells()
    rows = list(islice(_rows(text, separator, source, 2 if declared else 1), 2 * limits.DESIGNS))
    if len(rows) == 2 * limits.DESIGNS:
        raise cells.too_many_rows()
    return Grid("", [], source, rows, separator)


def _fit(text: str, separator: str, source: Source) -> tuple[int, int, bool, int]:
    """How well a separator gives the top of the file usual headers and rows of one width."""
    sample: list[list[str]] = []
    if separator in text:
        with suppress(Fault):
            for row in _rows(text[:200_000].rpartition("\n")[0] + "\n", separator, source, 1):
                sample.append(row.texts)
                if len(sample) == _SAMPLE:
                    break
    widths = Counter(len(row) for row in sample if len(row) > 1)
    if not widths:
        return (0, 0, separator == ",", 0)
    width, rows = widths.most_common(1)[0]
    headers = max((recognised(row) for row in sample[:10] if len(row) > 1), default=0)
    # A character is no separator if the first lines lack it and it splits off no header.
    if separator != "," and not headers and (2 * rows <= len(sample) or separator in "|，"):
        return (0, 0, False, 0)
    return (headers, rows, True, width)


def _rows(text: str, separator: str, source: Source, line: int) -> Iterator[Row]:
    sign = re.escape(separator)
    space = "[ \xa0]*+" if separator != " " else ""
    quoted = rf'{space}"((?:[^"]++|"")*+)"{space}'
    cell = re.compile(rf"(?:{quoted}|([^{sign}\n]*+))([{sign}\n])")
    position = number = 0
    while position < len(text):
        number += 1
        start, end = position, text.index("\n", position)
        if text.find('"', start, end) < 0:
            texts, position = text[start:end].split(separator), end + 1
        else:
            texts = []
            while match := cell.match(text, position):
                inside, bare, ending = match.groups()
                if inside is None and _is_unclosed(bare):
                    at = line + text.count("\n", start, position)
                    raise Fault(
                        "a quotation mark opens this cell, and none closes it",
                        'put " at both ends of the cell, and write each " inside it as ""',
                        cells.cell_place(source, at, number, len(texts)),
                    )
                texts.append(bare if inside is None else inside.replace('""', '"'))
                position = match.end()
                if ending == "\n":
                    break
        if len(texts) > cells.MAX_COLUMNS:
            raise cells.too_many_cells()
        texts = [part.strip(cells.BLANKS) for part in texts]
        if any(texts):
            yield Row(number, line, texts)
        line += text.count("\n", start, position)


def _is_unclosed(bare: str) -> bool:
    """`"Run," he said` is a text with quotation marks, but only if they pair up."""
    return bare.lstrip(" ").startswith('"') and (bare.count('"') % 2 == 1 or '\\"' in bare)
