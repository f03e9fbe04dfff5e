"""Which field each column of a spreadsheet fills, judged by its header and by what it holds."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from generator.base.color import parse_color
from generator.base.diagnostics import Fault
from generator.base.markup import EMOJI
from generator.base.paths import PICTURES
from generator.graphics.icons import is_bundled_icon
from generator.load import keys
from generator.load.fields import RESERVED
from generator.load.scalars import parse_players
from generator.load.spreadsheet.columns import SKIP
from generator.load.spreadsheet.headers import USUAL_FIELDS, usual_meaning
from generator.load.spreadsheet.table import Spreadsheet

SILHOUETTE = "silhouette"  # the field of a column that names game-icons.net's icons without `gi-`
# Names that templates and layouts use for something else, and that a field would hide.
_TAKEN_NAMES = frozenset(
    {SKIP, SILHOUETTE, *USUAL_FIELDS, *RESERVED, *keys.PIECE}
    | {"game", "words", "set", "seat", "seats", "piece", "side", "face", "ink", "cell", "labelled"}
    | {"item", "loop", "range", "min", "max", "plural", "for_players"}
    | {"and", "or", "not", "in", "is", "if", "else", "true", "false", "none"}
)
_WIDEST_COST = 5  # characters that a cost's badge holds


class Column(NamedTuple):
    header: str
    values: list[str]  # the cells that are not blank
    field: str = ""
    labelled: bool = False
    remark: str = ""  # the reason for the field, if the header does not explain it


def map_columns(sheet: Spreadsheet) -> list[Column]:
    columns = [
        Column(header.text, [row[index].text for row in sheet.rows if row[index].text])
        for index, header in enumerate(sheet.headers)
    ]

    def is_free(field: str) -> bool:
        return all(column.field != field for column in columns)

    def give(field: str, remark: str, fits: Callable[[Column], bool]) -> None:
        """Give a field that no header claimed to the first column that suits it."""
        for index, column in enumerate(columns):
            if is_free(field) and not column.field and column.values and fits(column):
                columns[index] = column._replace(field=field, remark=remark)

    meanings = [(usual_meaning(column.header), index) for index, column in enumerate(columns)]
    claims = [(not columns[i].values, m[1], i, m[0]) for m, i in meanings if m]
    for *_, index, usual in sorted(claims):
        field, remark = _check_usual_field(usual, columns[index].values)
        if is_free(field) or not field:
            columns[index] = columns[index]._replace(field=field, remark=remark)
    give("image", "it names picture files", lambda column: _are_pictures(column.values))
    give("name", "no header says name, and this is the first column of words", _could_be_names)
    give("text", "no header says text, and this column holds sentences", _could_be_text)

    used = set(_TAKEN_NAMES)
    for index, column in enumerate(columns):
        if not column.field:
            field = _field_name(column.header, used)
            used.add(field)
            columns[index] = column._replace(field=field, labelled=True)
    return columns


def names_a_picture(text: str) -> bool:
    return text[1:].lower().endswith(PICTURES)


def _check_usual_field(field: str, values: list[str]) -> tuple[str, str]:
    """The field that a column with a usual header really fills; none if its cells do not suit."""
    if field in ("icon", "image"):
        if _are_pictures(values) or not values:
            return "image" if values else field, ""
        if all(EMOJI.fullmatch(value) or is_bundled_icon(value.strip(":")) for value in values):
            return "icon", ""
        if all(is_bundled_icon(f"gi-{value}") for value in values):
            return SILHOUETTE, "the icon: these are names from game-icons.net"
        return "", "it holds neither picture files nor icons that pnpgen has"
    if field == "color" and not all(parse_color(value[:40]) for value in values):
        return "", "not all are colours such as #2e7d32 or red"
    if field == "cost" and any(len(v.removesuffix(".0")) > _WIDEST_COST for v in values):
        return "", "too long for the cost's badge"
    if field == "id" and (
        len(set(values)) < len(values) or not all(re.fullmatch(r"[\w-]{1,100}", v) for v in values)
    ):
        return "", "ids must differ, and be of letters, digits, _ and -"
    if field == "players":
        if not all(map(_players, values)):
            return "", "not all are numbers of players such as 3+ or 2-4"
        if any(value.isdecimal() for value in values):
            return field, "a bare 3 means exactly 3 players; write 3+ for 3 or more"
    return field, ""


def _players(text: str) -> frozenset[int]:
    try:
        return parse_players(text)
    except Fault:
        return frozenset()


def _are_pictures(values: list[str]) -> bool:
    return 2 * sum(map(names_a_picture, values)) > len(values)


def _could_be_names(column: Column) -> bool:
    words = sum(any(map(str.isalpha, value)) for value in column.values)
    return 2 * words > len(column.values) and max(map(len, column.values)) <= 40


def _could_be_text(column: Column) -> bool:
    return sum(map(len, column.values)) > 25 * len(column.values)


def _field_name(header: str, used: set[str]) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", header).casefold())
    name = "_".join(words)[:40]
    if not name.isidentifier():
        name = f"column_{name}" if f"_{name}".isidentifier() and name else "column"
    stem, number = name, 1
    while name in used:
        number += 1
        name = f"{stem}_{number}"
    return name
