"""A new game from a spreadsheet. Every guess is written into its YAML, to be corrected there."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.art_sizes import Size, size_name
from generator.base.diagnostics import Fault, Report
from generator.base.messages import command_line
from generator.base.paths import SPREADSHEETS, YAML, place_of, shown
from generator.load.drawn.drawing import Drawing, field_name
from generator.load.encoding import ANY_LANGUAGE, UNSURE, read_bytes, read_source, usual_name
from generator.load.nodes import Map, Node, Scalar
from generator.load.scalars import parse_players
from generator.load.spreadsheet import table
from generator.load.spreadsheet.cells import Grid, Row
from generator.load.spreadsheet.headers import header_index, recognised
from generator.load.spreadsheet.rows import ASK, SKIP, label_of, sparse_rows
from generator.load.spreadsheet.table import Shape, Spreadsheet
from generator.load.yaml_file import parse_node
from generator.scaffold.language import guess_language
from generator.scaffold.list_art import find_pictures, matched_pictures, whole_cards
from generator.scaffold.mapping import Column, likely_counts, map_columns, names_a_picture
from generator.scaffold.project import Draft, file_name, names_for
from generator.scaffold.set_file import (
    ADDRESS,
    CONTENT,
    THEME,
    Decisions,
    Looks,
    game_text,
    leftover_rows,
    set_text,
)

_NUMBER = re.compile(r"[-+]?[0-9]+([.,][0-9]+)?[%+]?")
_SAMPLE = 200  # rows
_SHEETS_TRIED = 5
_LONGEST_GROUP = 25  # characters


class CardList(NamedTuple):
    """A file, or what was downloaded from an address."""

    path: Path  # of a download, only the name that it will have
    data: bytes | None = None
    address: str | None = None


class Corrections(NamedTuple):
    """What the user says, so that it is not guessed."""

    sheet: str | None
    header_row: int | None
    columns: Mapping[str, str]
    language: str | None
    encoding: str | None
    doubtful: Callable[[str], str] = lambda row: ASK  # chooses for a row that may be no card
    layout: Path | None = None  # an SVG
    size: Size | None = None


class Reading(NamedTuple):
    """The game drafted from a spreadsheet, and the guesses that `new` reports."""

    draft: Draft
    set_file: str
    game_file: str
    decisions: Decisions
    pictures: int  # copied into the project


def spreadsheet_game(folder: Path, cards: CardList, said: Corrections, report: Report) -> Reading:
    file = cards.path
    data = read_bytes(file, limits.SPREADSHEET_BYTES) if cards.data is None else cards.data
    try:
        if file.suffix.lower() in YAML:
            file, data = file.with_suffix(".json"), _as_json(file, report)
        grid, encoding, language = _grid(file, data, said, report)
        sheet, group_row = _table(grid, said.header_row, report)
    except Fault as fault:
        raise fault.at(None if fault.code == "unknown-sheet" else place_of(file)) from None
    columns = map_columns(sheet, said.columns)
    choices = _row_choices(sheet, columns, said.doubtful)
    by_field = {column.field: column.values for column in columns}
    game, title = names_for(folder)
    name = file_name(sheet.name if said.sheet else file.stem, "deck").replace("-", "_")
    copy = file.name if file.suffix.lower() in SPREADSHEETS else f"{name}.csv"

    beside = None if cards.address else file.parent.resolve()
    pictures = find_pictures(by_field.get("image", []), beside)
    art: dict[str, str] = {}
    art_field = ""
    if beside and not pictures and (matched := matched_pictures(columns, beside)):
        column, found = matched
        art = {
            text: f"art/{file_name(p.stem, 'card')}{p.suffix.lower()}" for text, p in found.items()
        }
        pictures, art_field = {art[text]: path for text, path in found.items()}, column.field
        if art_field not in ("name", "id"):
            art_field, remark = ADDRESS, "it names the pictures beside the list"
            columns[columns.index(column)] = column._replace(
                field=ADDRESS, labelled=False, remark=remark
            )
    whole = whole_cards([path for path in pictures.values() if path])
    if said.layout:
        columns = _in_places(columns, Drawing(said.layout, said.layout.name))
    backs = find_pictures(by_field.get("back", []), beside)
    files: dict[str, bytes | Path] = {
        f"cards/{game}/{target}": source for target, source in (backs | pictures).items() if source
    }
    copied = len(files)
    is_sure = sheet.header_row == grid.rows[0].number or recognised([c.header for c in columns])
    decisions = Decisions(
        title,
        copy,
        cards.address,
        sheet,
        sheet.header_row if said.header_row or not (is_sure and sheet.header_row) else None,
        encoding,
        columns,
        language or "en",
        _players(by_field.get("players", []), len(sheet.rows)),
        not all(pictures.values()),
        group_row,
        choices,
        Looks(said.layout.name if said.layout else "", art_field, art, whole),
        size_name(said.size) if said.size else "",
    )
    if said.layout:
        files[f"layouts/{game}/{said.layout.name}"] = said.layout
    if not language:
        hint = f"if it is another, change `language` in {shown(folder)}/games/{game}/game.yaml"
        report.note(
            Fault("could not tell the list's language, and took English", hint, code="language")
        )
    set_file, game_file = f"cards/{game}/{name}.yaml", f"games/{game}/game.yaml"
    files[f"cards/{game}/{copy}"] = data
    files[set_file] = set_text(decisions).encode()
    files[game_file] = game_text(decisions).encode()
    files[f"layouts/{game}/theme.yaml"] = THEME
    if "count" not in by_field:
        report.warn(_no_count(sheet, columns, shown(folder / set_file)))
    return Reading(Draft(game, files), set_file, game_file, decisions, copied)


def _in_places(columns: list[Column], drawing: Drawing) -> list[Column]:
    """A column fills the place that is named like its header, or else like its usual field."""
    placed = []
    for column in columns:
        own, field = field_name(column.header), column.field
        if own in drawing.places and field not in ("count", "id", "players", "back", ADDRESS):
            column = column._replace(field=own, labelled=False, remark="")
        elif field not in (
            *drawing.places,
            "name",
            "count",
            "id",
            "players",
            "back",
            SKIP,
            ADDRESS,
        ):
            remark = f"no element of {drawing.name} is named `{own}`"
            column = column._replace(field=SKIP, labelled=False, remark=remark)
        placed.append(column)
    return placed


def _grid(
    file: Path, data: bytes, said: Corrections, report: Report
) -> tuple[Grid, str | None, str]:
    """The cells, their encoding if the set has to state it, and their language."""

    def read(language: str) -> tuple[Grid, Report]:
        found = Report()
        return table.read_grid(file, found, said.sheet, language, said.encoding, data), found

    def language_of(grid: Grid) -> str:
        rows = [row.texts for row in grid.rows[:200]]
        headers = max(rows[:10], key=recognised, default=[])
        return said.language or guess_language(headers, " ".join(map(" ".join, rows)))

    guide = said.language or ANY_LANGUAGE
    grid, found = read(guide)
    if said.sheet is None and said.header_row is None and not _usual_headers(grid):
        # The first sheet may be a cover or notes.
        others = (
            table.read_grid(file, found, name, guide, None, data)
            for name in grid.others[:_SHEETS_TRIED]
        )
        grid = next((other for other in others if _usual_headers(other) > 1), grid)
    language = language_of(grid)
    if said.encoding or not found.diagnostics:
        return grid, said.encoding if grid.separator and not found.diagnostics else None, language
    if language not in (
        "",
        "en",
    ):  # enough of its words survive a wrong guess to guide a better one
        grid, found = read(language)
    return grid, usual_name(grid.source.encoding.codec) + UNSURE, language_of(grid)


def _usual_headers(grid: Grid) -> int:
    return max((recognised(row.texts) for row in grid.rows[:30]), default=0)


def _table(grid: Grid, header_row: int | None, report: Report) -> tuple[Spreadsheet, int | None]:
    is_guess = header_row is None and _starts_with_a_card(grid)
    trial = Report()  # loading the new game repeats its warnings, and its errors in cells
    sheet = table.table_of(
        grid, Report(), lambda _: True, Shape(table.NO_HEADERS if is_guess else header_row)
    )
    group_row = _group_row(grid, sheet)
    sheet = table.table_of(grid, trial, lambda _: True, Shape(sheet.header_row, group_row))
    trial.stop_on_errors()
    place = sheet.headers[0].place
    if is_guess:
        first = sheet.rows[0][0].place
        number = grid.rows[header_index([row.texts for row in grid.rows[:_SAMPLE]])].number
        message = f"row {number} looks like a card, so the list was read as having no headers"
        hint = f"if it holds the headers, start again with --header-row {number}"
        report.warn(Fault(message, hint, first, code="header-row"))
    elif header_row is None and not recognised([cell.text for cell in sheet.headers]):
        message = f"row {sheet.header_row} was taken for the headers, though none is a usual one"
        hint = "if it is a card, start again with --header-row none"
        report.warn(Fault(message, hint, place, code="header-row"))
    for row in sheet.rows:
        if recognised([cell.text for cell in row]) > 2:
            message = "this row looks like the headers of another table, but was read as a card"
            hint = "keep one table on each sheet"
            report.warn(Fault(message, hint, row[0].place, code="header-row"))
            break
    return sheet, group_row


def _group_row(grid: Grid, sheet: Spreadsheet) -> int | None:
    """The row above the headers, if it names groups of them. A title is one cell at the left."""
    rows = {row.number: row.texts for row in grid.rows[:_SAMPLE]}
    above, head = (rows.get(sheet.header_row - up, []) for up in (1, 0))
    named = [index for index, text in enumerate(above) if text and len(text) <= _LONGEST_GROUP]
    is_merged = any(row == sheet.header_row - 1 and 1 < a < b for row, a, b in grid.spans)
    has_twins = len({*filter(None, head)}) < sum(map(bool, head))
    return sheet.header_row - 1 if any(named) and (is_merged or has_twins) else None


def _row_choices(
    sheet: Spreadsheet, columns: list[Column], choose: Callable[[str], str]
) -> dict[str, tuple[str, str]]:
    """By the rows' labels: what to do with each, and why."""
    found = {label_of(row): (SKIP, why) for row, why in sheet.left_out if why == table.SUM}
    kept = [at for at, column in enumerate(columns) if column.field != SKIP]
    count = next((n for n, at in enumerate(kept) if columns[at].field == "count"), None)
    content = [at for at in kept if columns[at].field in (*CONTENT, "count")]
    rows = [
        row
        for row in sheet.rows
        if not leftover_rows(columns) or any(row[at].text for at in content)
    ]
    texts = [[row[at].text for at in kept] for row in rows]
    doubts = dict(sparse_rows(texts, count))
    if sheet.header_row == table.NO_HEADERS and sum(map(bool, texts[0])) == 1 < len(kept):
        doubts[0] = True  # a title
    for index, is_heading in doubts.items():
        number = int(re.sub(r"\D", "", rows[index][0].place.cell))
        label = label_of(Row(number, 0, [cell.text for cell in rows[index]]))
        if is_heading:
            found[label] = SKIP, "it is a heading"
        elif label not in found and (count is None or texts[index][count] != "0"):
            found[label] = choose(" | ".join(filter(None, texts[index]))), "it has little in it"
    return found


def _as_json(file: Path, report: Report) -> bytes:
    """A YAML file in a game's folder would be read as a set, so the list is kept as JSON."""

    def plain(node: Node) -> object:
        if isinstance(node, Map):
            return {key: plain(value) for key, value in node.entries.items()}
        return node.text if isinstance(node, Scalar) else list(map(plain, node.items))

    node = parse_node(read_source(file, report), report)
    return json.dumps(plain(node), ensure_ascii=False, indent=1).encode()


def _no_count(sheet: Spreadsheet, columns: list[Column], set_file: str) -> Fault:
    message = "found no count column, so each row is one card"
    hint = f"add a column `count`, or map one to `count` under `columns:` in {set_file}"
    place = sheet.headers[0].place
    if likely := likely_counts(columns):
        first = likely[0]
        place = sheet.headers[columns.index(first)].place
        named = [f"`{c.header}`" if c.has_header else c.header for c in likely[:3]]
        others = f" (or {' or '.join(named[1:])})" if named[1:] else ""
        message += f"; {named[0]}{others} holds small whole numbers, and may be the count"
        hint = (
            f"if so, write `{first.header}: count` under `columns:` in {set_file}, "
            f"or start again with --column {command_line(f'{first.label}=count')}"
        )
    return Fault(message, hint, place, code="no-count")


def _players(values: list[str], rows: int) -> str:
    """A range in which every card takes part in some edition."""
    try:
        ranges = [parse_players(value) for value in values]
    except Fault:  # in a column that the user chose: the trial reports the cell
        ranges = []
    ends = [end for found in ranges for end in (min(found), max(found)) if end < limits.PLAYERS]
    if len(values) < rows or not ends or any(limits.PLAYERS in found for found in ranges):
        ends += (2, 4)
    return f"{min(ends)}-{max(ends)}" if min(ends) < max(ends) else str(ends[0])


def _starts_with_a_card(grid: Grid) -> bool:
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
    if not (known or votes) and header_index(rows):  # under a title, and like the rows below it
        return True
    return votes > 0 and (not known or (known == 1 and votes > 1 and not recognised(first[:1])))


def _kind(text: str) -> str:
    if _NUMBER.fullmatch(text):
        return "number"
    if names_a_picture(text.rpartition("://")[2]):
        return "picture"
    is_sentence = len(text) > 35 or (len(text) > 8 and text[-1] in ".!。！")
    return "sentence" if is_sentence else "words"
