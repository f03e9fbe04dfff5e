"""A set's `replace`: what to print instead of signs that its spreadsheet holds."""

import re
from collections.abc import Mapping

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.load.nodes import Map, Scalar, value_too_long
from generator.load.spreadsheet.cells import BLANKS, Cell, FailedFormula, Replaced

MOST_REPLACEMENTS = 200


def read_replacements(entries: Map, report: Report) -> dict[str, str]:
    given, found = entries.map("replace"), {}
    for old, node in given.entries.items():
        if old and isinstance(node, Scalar):
            found[old] = node.text
        else:
            hint = 'put both in quotes, as in `"[gold]": "🪙"`'
            report.error(Fault("`replace` takes a text for each text", hint, node.place))
    if len(found) > MOST_REPLACEMENTS:
        message = f"`replace` has more than {MOST_REPLACEMENTS} entries"
        raise Fault(message, "make some of the changes in the spreadsheet", given.place)
    return found


def replaced(cells: list[Cell], replacements: Mapping[str, str]) -> list[Cell]:
    """In one pass, so that no result is replaced again. Of two matches, the longer wins."""
    pattern = re.compile("|".join(map(re.escape, sorted(replacements, key=len, reverse=True))))

    def replace_in(cell: Cell) -> Cell:
        if type(cell.text) is FailedFormula or not (found := pattern.findall(cell.text)):
            return cell
        growth = sum(len(replacements[old]) - len(old) for old in found)
        if len(cell.text) + growth > limits.TEXT_LENGTH:
            raise value_too_long(cell.place)
        text = Replaced(pattern.sub(lambda match: replacements[match[0]], cell.text).strip(BLANKS))
        text.typed = cell.text
        return cell._replace(text=text)

    return list(map(replace_in, cells))
