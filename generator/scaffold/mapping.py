"""Which field each column of a spreadsheet fills, judged by its header and by what it holds."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple

from generator.base.color import parse_color
from generator.base.diagnostics import Fault, UsageError, suggest
from generator.base.markup import EMOJI
from generator.base.paths import PICTURES
from generator.graphics.icons import is_bundled_icon
from generator.layout.cropping import parse_focus, parse_zoom
from generator.load import keys
from generator.load.fields import RESERVED
from generator.load.scalars import column_name, parse_number, parse_players
from generator.load.spreadsheet.cells import as_shown
from generator.load.spreadsheet.headers import USUAL_FIELDS, folded, meanings, usual_meanings
from generator.load.spreadsheet.rows import SKIP
from generator.load.spreadsheet.table import NO_HEADERS, Spreadsheet

SILHOUETTE = "silhouette"  # the field of a column that names game-icons.net's icons without `gi-`
BACK = {"back", "backs", "cardback", "backside", "verso", "dos", "reverso", "dorso", "retro"}
BACK |= {"rückseite", "rueckseite", "rewers", "рубашка", "背面", "卡背", "裏", "裏面", "뒷면"}
LABEL = "label"  # as a correction: print the column as a labelled value
# Names that templates and layouts use for something else, and that a field would hide.
_TAKEN_NAMES = frozenset(
    {SKIP, SILHOUETTE, *USUAL_FIELDS, *RESERVED, *keys.PIECE, "fit"}
    | {"game", "words", "set", "seat", "seats", "piece", "side", "face", "ink", "cell", "labelled"}
    | {"item", "loop", "range", "min", "max", "plural", "for_players"}
    | {"and", "or", "not", "in", "is", "if", "else", "true", "false", "none"}
)
_WIDEST_COST = 5  # characters that a cost's badge holds
_LONGEST_NAME = 40
_CHOSEN = "as you said"
_NOTES = "it has no header, so it was taken for notes"
_BROKEN = "some of its formulas give errors, or were saved without values"
_FOR_PROGRAMS = re.compile(
    r'https?://|[\[{]+ ?"[^"]*" ?[:,\]]|\[\]$'
    r"|[\w-]{0,20}[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$"
)
_MOST_COPIES = 60  # in a column that may be the count


class Column(NamedTuple):
    header: str
    letter: str
    cells: list[str]
    field: str = ""
    labelled: bool = False
    remark: str = ""  # the reason for the field, if the header does not explain it

    @property
    def values(self) -> list[str]:
        return [text for text in self.cells if text]

    @property
    def has_header(self) -> bool:
        return self.header != f"column {self.letter}"

    @property
    def label(self) -> str:
        return self.header if self.has_header else self.letter


def map_columns(sheet: Spreadsheet, corrections: Mapping[str, str]) -> list[Column]:
    """`corrections` has the user's own choices: a field for a header, or for a column's letter."""
    columns = [
        Column(cell.text, column_name(cell.place.column - 1), [row[i].text for row in sheet.rows])
        for i, cell in enumerate(sheet.headers)
    ]
    _correct(columns, corrections)
    _map_by_headers(columns)
    if sheet.header_row != NO_HEADERS:
        _skip_side_notes(columns)
    _skip_designers_notes(columns)
    _map_by_values(columns)
    counts = [column.letter for column in likely_counts(columns) if not column.has_header]
    used = set(_TAKEN_NAMES)
    for index, column in enumerate(columns):
        if column.field in ("focus", "zoom") and not column.remark and _is_free(columns, "image"):
            column = column._replace(field="")
        is_needed = column.field in ("name", "text", "count") or column.remark == _CHOSEN
        if sheet.headers[index].place.column in sheet.broken and not is_needed:
            columns[index] = column._replace(field=SKIP, remark=_BROKEN)
            continue
        if column.field not in ("", LABEL):
            continue
        if not column.field and column.letter in counts and sheet.header_row != NO_HEADERS:
            remark = "it has no header, and may be the count"
            columns[index] = column._replace(field=SKIP, remark=remark)
        elif not column.field and _mostly(_is_for_programs, column.values):
            columns[index] = column._replace(field=SKIP, remark="web addresses, JSON or UUIDs")
        else:
            used.add(field := _field_name(column.header, used))
            columns[index] = column._replace(field=field, labelled=True)
    return columns


def likely_counts(columns: list[Column]) -> list[Column]:
    """If no column is the count: those of small whole numbers, the likeliest first."""

    def could_count(column: Column) -> bool:
        values = column.values
        if not values or not all(re.fullmatch(r"\d{1,2}(\.0+)?", value) for value in values):
            return False
        kinds = {meaning.field for meaning in meanings(column.header)}
        is_sparse = 2 * len(values) <= len(column.cells) and "number" not in kinds
        if "stat" in kinds or is_sparse or column.remark in (_NOTES, _BROKEN):
            return False
        numbers = [parse_number(value) for value in values]
        is_numbering = len(numbers) > 3 and numbers == sorted(set(numbers))
        return (
            max(numbers) <= _MOST_COPIES and not is_numbering and 2 * numbers.count(0) < len(values)
        )

    def unlikeliness(column: Column) -> tuple[bool, bool, bool]:
        is_named = any(meaning.field == "number" for meaning in meanings(column.header))
        is_named |= not any(map(str.isalnum, column.header))
        return not is_named, column.has_header, column not in (columns[0], columns[-1])

    if not _is_free(columns, "count"):
        return []
    unused = (c for c in columns if c.field in ("", SKIP) or c.labelled)
    return sorted((c for c in unused if c.remark != _CHOSEN and could_count(c)), key=unlikeliness)


def names_a_picture(text: str) -> bool:
    return text[1:].lower().endswith(PICTURES) and "://" not in text


def _correct(columns: list[Column], corrections: Mapping[str, str]) -> None:
    headers = {folded(column.header): index for index, column in enumerate(columns)}
    letters = {folded(column.letter): index for index, column in enumerate(columns)}
    for typed, field in corrections.items():
        index = (letters | headers).get(folded(typed))
        if index is None:
            hint = suggest(typed, [column.header for column in columns])
            raise UsageError(f"there is no column `{typed}`: {hint}")
        if field not in (fields := (*USUAL_FIELDS, "back", LABEL, SKIP)):
            raise UsageError(f"a column cannot be `{field}`: {suggest(field, fields)}")
        if field in USUAL_FIELDS and not _is_free(columns, field):
            raise UsageError(f"only one column can be `{field}`")
        if field == "icon" and _check_usual_field(field, columns[index].values)[0] == SILHOUETTE:
            field = SILHOUETTE
        columns[index] = columns[index]._replace(field=field, remark=_CHOSEN)


def _is_free(columns: list[Column], field: str) -> bool:
    return all(column.field != field for column in columns)


def _map_by_headers(columns: list[Column]) -> None:
    claims = []
    for index, column in enumerate(columns):
        found = usual_meanings(column.header)
        fields = {meaning.field for meaning in found}
        for meaning in found:
            is_number = _mostly(_is_number, column.values)
            if {"name", "count"} <= fields and is_number != (meaning.field == "count"):
                continue
            is_poor = not column.values or (meaning.field in ("name", "text") and is_number)
            claims.append((is_poor, meaning.rank, index, meaning.field))
    for is_poor, _, index, usual in sorted(claims):
        column = columns[index]
        if column.field or (is_poor and usual == "name" and any(map(_name_score, columns))):
            continue
        field, remark = _check_usual_field(usual, column.values)
        if not field or _is_free(columns, field):
            columns[index] = column._replace(field=field, remark=remark)


def _skip_side_notes(columns: list[Column]) -> None:
    """People keep remarks and sums to the right of their table, without headers."""
    headed = [index for index, column in enumerate(columns) if column.has_header]
    for index, column in enumerate(columns):
        if not column.field and not column.has_header:
            is_beside = index > max(headed, default=0) > 0 and len(columns) > max(headed) + 2
            if is_beside or 2 * len(column.values) < len(column.cells):
                columns[index] = column._replace(field=SKIP, remark=_NOTES)


def _skip_designers_notes(columns: list[Column]) -> None:
    for index, column in enumerate(columns):
        if not column.field and any(each.field == "notes" for each in meanings(column.header)):
            columns[index] = column._replace(field=SKIP, remark="taken for the designer's notes")


def _map_by_values(columns: list[Column]) -> None:
    def give(field: str, remark: str, score: Callable[[Column], float]) -> None:
        """Give a field that no header claimed to the column that suits it best, if any does."""
        free = [i for i, column in enumerate(columns) if not column.field and column.values]
        best = max(free, key=lambda index: score(columns[index]), default=None)
        if best is not None and score(columns[best]) > 0 and _is_free(columns, field):
            columns[best] = columns[best]._replace(field=field, remark=remark)

    give("back", "it names pictures of backs", _names_backs)
    give("image", "it names picture files", lambda c: _mostly(names_a_picture, c.values))
    give("icon", "it holds emoji", lambda c: all(map(EMOJI.fullmatch, c.values)) and _varies(c))
    give("name", "assumed: it holds short words that mostly differ", _name_score)
    give("text", "assumed: it holds sentences", _text_score)
    if _is_free(columns, "text") or not any(column.has_header for column in columns):
        give("name", "assumed: it is the first column of words", _are_short_words)
    give("color", "it holds colours", lambda c: all(v[0] == "#" and _color(v) for v in c.values))


def _names_backs(column: Column) -> bool:
    says_back = not BACK.isdisjoint(re.findall(r"[^\W_]+", column.header.casefold()))
    return says_back and all(map(names_a_picture, column.values))


def _varies(column: Column) -> bool:
    return 2 * len(set(column.values)) > len(column.cells) or _header_mentions(column, "icon")


def _check_usual_field(field: str, values: list[str]) -> tuple[str, str]:
    """The field that a column with a usual header really fills; none if its cells do not suit."""
    if field in ("icon", "image", "text") and _mostly(_is_for_programs, values):
        return "", ""
    if field in ("icon", "image"):
        if _mostly(names_a_picture, values) or not values:
            return "image" if values else field, ""
        if all(EMOJI.fullmatch(value) or is_bundled_icon(value.strip(":")) for value in values):
            return "icon", ""
        if all(is_bundled_icon(f"gi-{value}") for value in values):
            return SILHOUETTE, "the icon: these are names from game-icons.net"
        return "", "it holds neither picture files nor icons that pnpgen has"
    if field == "color" and not all(map(_color, values)):
        return "", "not all are colours such as #2e7d32 or red"
    if field == "cost" and any(len(as_shown(v).removesuffix(".0")) > _WIDEST_COST for v in values):
        return "", "too long for the cost's badge"
    if field == "id" and (
        len(set(values)) < len(values) or not all(re.fullmatch(r"[\w-]{1,100}", v) for v in values)
    ):
        return "", "ids must differ, and be of letters, digits, _ and -"
    if field == "focus" and not _all_parse(parse_focus, values):
        return "", "not all are points of a picture, such as 30% 20% or top"
    if field == "zoom" and not _all_parse(parse_zoom, values):
        return "", "not all are zooms such as 1.5 or 150%"
    if field == "players":
        if not _all_parse(parse_players, values):
            return "", "not all are numbers of players such as 3+ or 2-4"
        if any(value.isdecimal() for value in values):
            return field, "a bare 3 means exactly 3 players; write 3+ for 3 or more"
    return field, ""


def _all_parse(parse: Callable[[str], object], values: list[str]) -> bool:
    try:
        for value in values:
            parse(value)
    except Fault:
        return False
    return True


def _mostly(test: Callable[[str], bool], values: list[str]) -> bool:
    return 2 * sum(map(test, values)) > len(values)


def _is_number(text: str) -> bool:
    return _all_parse(parse_number, [text])


def _is_for_programs(text: str) -> bool:
    return bool(_FOR_PROGRAMS.match(text))


def _color(text: str) -> bool:
    return bool(parse_color(text[:40]))


def _are_short_words(column: Column) -> bool:
    if any(meaning.field in ("icon", "image") for meaning in usual_meanings(column.header)):
        return False

    def is_name(text: str) -> bool:
        is_code = re.fullmatch(r"[A-Za-z]{0,4}[-_ ]?[0-9]+[a-z]?|#[0-9A-Fa-f]+", text)
        is_other = is_code or _is_for_programs(text) or names_a_picture(text)
        return len(text) <= _LONGEST_NAME and any(map(str.isalpha, text)) and not is_other

    return _mostly(is_name, column.values) and max(map(len, column.values)) <= 2 * _LONGEST_NAME


def _name_score(column: Column) -> float:
    """Among columns that suit equally well, the first wins."""
    if not _are_short_words(column) or _mostly(lambda text: text[-1] in ".。", column.values):
        return 0
    different = len(set(column.values)) / len(column.cells)
    if _header_mentions(column, "name"):
        return 2 + different
    return min(different, 0.75) if different > 0.5 and not _text_score(column) else 0


def _text_score(column: Column) -> float:
    values = column.values
    length = sum(len(v) + sum(unicodedata.east_asian_width(c) == "W" for c in v) for v in values)
    if _mostly(_is_for_programs, values):
        return 0
    is_named = _header_mentions(column, "text") and not _mostly(_is_number, values)
    if length > 25 * len(values) or is_named or _mostly(lambda text: text[-1] in ".。", values):
        return length * (1 + is_named)
    return 0


def _header_mentions(column: Column, field: str) -> bool:
    """As `Monster name` and `Effect 1` do."""
    words = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", column.header))
    if unicodedata.east_asian_width(column.header[-1]) == "W":  # no spaces part its words
        words += (column.header[-length:] for length in (2, 3, 4))
    found = (m for word in words if len(word) > 2 or not word.isascii() for m in meanings(word))
    # `Card` is far down the lists of names, and `Card back` is no name.
    return any(m.field == field and (m.rank < 3 or field != "name") for m in found)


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
