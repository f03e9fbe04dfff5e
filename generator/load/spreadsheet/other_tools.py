"""A spreadsheet made for another tool: warnings about its markup, and `replace`, which mends it."""

import html
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.base.paths import named_file, shown
from generator.load.folders import picture_folders
from generator.load.nodes import Map, Scalar, has_template, value_too_long
from generator.load.spreadsheet.cells import BLANKS, Cell, FailedFormula, Replaced, also_in

MOST_REPLACEMENTS = 200
_BREAK = "break the line in the cell itself (Alt+Enter in Excel, Ctrl+Enter in LibreOffice)"
_BOLD, _ITALIC, _ENTITY = "write **bold**", "write *italic*", "type the character itself"
_OURS = {_BREAK: "\n", _BOLD: "**", _ITALIC: "*"}
_CURES = {
    r"%n|\\newline\b ?|\\n|\\13\\|</?(?:br|p) ?/?>|\[br\]": _BREAK,
    r"</?(?:b|strong)>|\[/?b\]": _BOLD,
    r"</?(?:i|em)>|\[/?i\]": _ITALIC,
    r"<img\b[^<>]{0,200}>": "write an emoji, or :name: for one of the game's icons",
    r"&(?:[a-z]{2,6}|#x?[0-9a-f]{2,6});": _ENTITY,
    r"</?(?:u|s|span|font|div|sup|sub|color|size|small|big|center)\b[^<>]{0,200}>": (
        "remove it; the markup here is **bold**, *italic*, :icon:, [a]{.underline}, [b]{color=red}"
    ),
}
_FOREIGN = "(?i)" + "|".join(f"({pattern})" for pattern in _CURES)
_SIGNS = re.compile(r"[%\\<\[&]")


def warn_of_markup(cells: list[Cell], report: Report) -> None:
    """Warn once for each kind of foreign markup in a column, at its first cell."""
    found: dict[int, tuple[str, list[Cell]]] = {}
    for cell in cells:
        if _SIGNS.search(cell.text):
            matches = reversed(list(re.finditer(_FOREIGN, cell.text)))
            for kind, text in {match.lastindex or 0: match[0] for match in matches}.items():
                found.setdefault(kind, (text, []))[1].append(cell)
    for kind, (text, holders) in sorted(found.items()):
        message = f"`{text[:40]}` is another tool's markup, and prints as typed{also_in(holders)}"
        hint = f"{list(_CURES.values())[kind - 1]}; or give the set a `replace` for it"
        report.warn(Fault(message, hint, holders[0].place, code="markup", doubt=True))


def usual_replacements(texts: Iterable[str]) -> dict[str, str]:
    """Our spelling of each sign in the texts that has one. Tags that do not pair up have none."""
    found: dict[str, dict[str, str]] = {cure: {} for cure in (*_OURS, _ENTITY)}
    for text in filter(_SIGNS.search, texts):
        unclosed = dict.fromkeys((_BOLD, _ITALIC), 0)
        for match in re.finditer(_FOREIGN, text):
            sign, cure = match[0], list(_CURES.values())[(match.lastindex or 0) - 1]
            if cure == _ENTITY and (char := html.unescape(sign)) != sign:
                if char not in "*\\:{}[]":
                    found[cure][sign] = char
            elif cure in _OURS and cure in found:
                found[cure][sign] = ours = _OURS[cure]
                if cure in unclosed:
                    unclosed[cure] += -1 if "/" in sign else 1
                    # Stars must touch their words.
                    if "/" in sign and text.endswith(" ", 0, match.start()):
                        found[cure][f" {sign}"] = f"{ours} "
                    elif "/" not in sign and text.startswith(" ", match.end()):
                        found[cure][f"{sign} "] = f" {ours}"
        found = {cure: signs for cure, signs in found.items() if not unclosed.get(cure)}
    return {sign: ours for signs in found.values() for sign, ours in signs.items()}


def missing_pictures(
    cells: list[Cell], home: Path, root: Path, report: Report, *bases: str
) -> set[str]:
    """Warn of the column's missing pictures, and return them. `home` is the set's folder."""
    folders = picture_folders(root, home.name, *bases)
    named = {cell.text for cell in cells if cell.text and not has_template(cell.text)}
    missing = {name for name in named if not any(_is_in(name, *each) for each in folders)}
    holders = [cell for cell in cells if cell.text in missing]
    if holders:
        names = list(dict.fromkeys(cell.text for cell in holders))
        listed = ", ".join(f"`{name}`" for name in names[:5]) + ", …" * (len(names) > 5)
        said = f"{len(names)} pictures are" if names[1:] else "a picture is"
        report.warn(
            Fault(
                f"{said} not there, and left off the cards: {listed}",
                f"put each in {shown(home)}, under the path that its cell gives",
                holders[0].place,
                code="missing-picture",
            )
        )
    return missing


def _is_in(name: str, folder: Path, root: Path) -> bool:
    try:
        return named_file(name, folder, root).is_file()
    except (Fault, OSError):
        return False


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
