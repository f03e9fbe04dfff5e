"""A new game from a spreadsheet. Every guess is written into its YAML, to be corrected there."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.base.paths import SPREADSHEETS, named_file, shown
from generator.load.encoding import ANY_LANGUAGE, guess_encoding
from generator.load.scalars import parse_players
from generator.load.spreadsheet.headers import plain
from generator.load.spreadsheet.table import Spreadsheet, read_spreadsheet
from generator.scaffold.mapping import SILHOUETTE, Column, map_columns, names_a_picture
from generator.scaffold.project import Draft, file_name, names_for, quoted

_POSSIBLE_COUNT_HEADERS = ("", "number", "num", "no", "amount", "anzahl", "menge", "个数", "数目")
_SCRIPTS = {"ja": "ぁ-ヺ", "ko": "가-힣", "zh": "一-鿿", "ar": "ء-ي", "he": "א-ת", "th": "ก-ฮ"}


class Reading(NamedTuple):
    """The game drafted from a spreadsheet, and the guesses that `new` reports."""

    draft: Draft
    set_file: str
    sheet: Spreadsheet
    columns: list[Column]
    language: str
    players: str
    pictures: int  # copied into the project


def spreadsheet_game(folder: Path, file: Path, sheet_name: str | None, report: Report) -> Reading:
    trial = Report()  # loading the new game repeats these warnings, except that of the encoding
    sheet = read_spreadsheet(file, trial, sheet_name, language=ANY_LANGUAGE)
    trial.stop_on_errors()
    guessed = [warning for warning in trial.diagnostics if warning.code == "encoding"]
    report.absorb(guessed)
    encoding = guess_encoding(file.read_bytes(), ANY_LANGUAGE) if guessed else None
    columns = map_columns(sheet)
    by_field = {column.field: column.values for column in columns}
    game, title = names_for(folder)
    name = file_name(sheet.name if sheet_name else file.stem, "deck").replace("-", "_")
    copy = file.name if file.suffix.lower() in SPREADSHEETS else f"{name}.csv"

    pictures = _pictures(by_field.get("image", []), file.parent.resolve())
    files: dict[str, bytes | Path] = {
        f"cards/{game}/{target}": source for target, source in pictures.items() if source
    }
    language = _language(" ".join(text for column in columns for text in column.values[:200]))
    players = _players(by_field.get("players", []), len(sheet.rows))
    set_file = f"cards/{game}/{name}.yaml"
    copied = len(files)
    files[f"cards/{game}/{copy}"] = file
    missing = not all(pictures.values())
    files[set_file] = _set_text(title, copy, encoding, sheet, columns, missing).encode()
    files[f"games/{game}/game.yaml"] = (
        "format: 1\n"
        f"title: {quoted(title)}\n"
        f"language: {language}  # of the spreadsheet's text; it picks the fonts and line breaks\n"
        f"players: {players}\n"
    ).encode()
    if "count" not in by_field:
        report.warn(_no_count(sheet, columns, shown(folder / set_file)))
    return Reading(Draft(game, files), set_file, sheet, columns, language, players, copied)


def _no_count(sheet: Spreadsheet, columns: list[Column], set_file: str) -> Fault:
    hint = f"add a column `count`, or map one to `count` under `columns:` in {set_file}"
    for column in columns:
        if plain(column.header) in _POSSIBLE_COUNT_HEADERS and all(
            map(str.isdecimal, column.values)
        ):
            hint = f"if `{column.header}` counts the copies, map it to `count` in {set_file}"
    message = "found no count column, so each row is one card"
    return Fault(message, hint, sheet.headers[0].place, code="no-count")


def _pictures(names: list[str], beside: Path) -> dict[str, Path | None]:
    """Each picture that is named, with its file if that lies at or below the spreadsheet."""
    found: dict[str, Path | None] = {}
    for name in dict.fromkeys(names):
        target = PurePosixPath(name.replace("\\", "/"))
        try:
            source = named_file(name, beside, beside)
            usable = names_a_picture(name) and ".." not in target.parts and source.is_file()
        except (Fault, OSError):
            usable = False
        found[str(target)] = source if usable else None
    return found


def _language(text: str) -> str:
    """Guess the language from the script. A few foreign words do not count; kana mean Japanese."""
    counts = {tag: len(re.findall(f"[{letters}]", text)) for tag, letters in _SCRIPTS.items()}
    tag = "ja" if counts["ja"] * 10 > counts["zh"] else max(counts, key=lambda tag: counts[tag])
    if counts[tag] * 10 <= len(re.findall("[A-Za-z]", text)):
        return "en"
    if tag != "zh":
        return tag
    simplified, traditional = (len(text.encode(codec, "ignore")) for codec in ("gb2312", "big5"))
    return "zh-TW" if traditional > simplified else "zh-CN"


def _players(values: list[str], rows: int) -> str:
    """A range in which every card takes part in some edition."""
    ranges = [parse_players(value) for value in values]
    ends = [end for found in ranges for end in (min(found), max(found)) if end < limits.PLAYERS]
    if len(values) < rows or not ends or any(limits.PLAYERS in found for found in ranges):
        ends += (2, 4)
    return f"{min(ends)}-{max(ends)}" if min(ends) < max(ends) else str(ends[0])


def _set_text(
    title: str,
    copy: str,
    encoding: str | None,
    sheet: Spreadsheet,
    columns: list[Column],
    pictures_missing: bool,
) -> str:
    lines = [
        f"title: {quoted(title)}",
        f"back: {{name: {quoted(title)}}}  # may have an icon, image and color too; or none",
        "size: poker  # or tarot, mini-euro, …, or millimetres such as 50x70",
        "",
        "# The spreadsheet beside this file is the master: edit it, then build again.",
        f"cards: {quoted(copy)}",
    ]
    if encoding:
        lines.append(f"encoding: {encoding}  # a guess: correct it if letters print wrongly")
    if sheet.others:
        lines.append(f"sheet: {quoted(sheet.name)}")
    if pictures_missing:
        lines += [
            "# A card whose picture is not there prints without it. Remove this once all are.",
            "missing_pictures: skip",
        ]
    lines += [
        "",
        "# The field that each column fills: name, type, text, flavor, cost, icon, image, color,",
        "# count, players, id, or one declared under `fields`. `skip` leaves a column out.",
        "columns:",
    ]
    for column in columns:
        remark = f"  # {column.remark}" if column.remark else ""
        lines.append(f"  {quoted(column.header)}: {column.field}{remark}")
    fields = [
        f"  {column.field}: {{type: value, label: {quoted(column.header)}}}"
        for column in columns
        if column.labelled
    ]
    silhouettes = any(column.field == SILHOUETTE for column in columns)
    if fields or silhouettes:
        lines += ["", "# A field with a label prints as a labelled value.", "fields:", *fields]
    if silhouettes:
        lines += [
            f"  {SILHOUETTE}: code",
            "",
            "defaults:",
            f"  icon: \"{{{{ 'gi-' ~ {SILHOUETTE} if {SILHOUETTE} else '' }}}}\"",
        ]
    return "\n".join(lines) + "\n"
