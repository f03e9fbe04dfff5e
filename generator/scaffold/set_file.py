"""The YAML of a game that is made from a spreadsheet."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

from generator.base.art_sizes import ArtSize, size_name
from generator.load.spreadsheet.columns import is_heading
from generator.load.spreadsheet.other_tools import MOST_REPLACEMENTS, usual_replacements
from generator.load.spreadsheet.table import Spreadsheet
from generator.scaffold.mapping import SILHOUETTE, Column
from generator.scaffold.project import quoted

THEME = Path(__file__).parent / "templates/example/layouts/theme.yaml"
ADDRESS = "address"  # the field of a column of pictures' addresses
CONTENT = ("name", "text", "image", "icon", "flavor")


class Looks(NamedTuple):
    layout: str  # an SVG's name, if one is given
    art_field: str  # whose values find the pictures in `art`
    art: dict[str, str]
    whole: ArtSize | None  # if the pictures are of whole cards


class Decisions(NamedTuple):
    title: str
    copy: str  # the spreadsheet's name in the project
    address: str | None
    sheet: Spreadsheet
    header_row: int | None  # None where a build finds it again
    encoding: str | None
    columns: list[Column]
    language: str
    players: str
    pictures_missing: bool
    group_row: int | None
    rows: dict[str, tuple[str, str]]  # by the labels of doubtful rows: the choice, and the reason
    looks: Looks
    size: str = ""  # if it was given, or the text needs a larger one
    allow: tuple[str, ...] = ()
    not_strict: str = "it has not been tried yet"  # the reason; empty if the game is strict


def game_text(game: Decisions) -> str:
    strict = "true  # every warning is an error, so what builds is safe to print"
    if game.not_strict:
        strict = f"false  # {game.not_strict}; `true` makes every warning an error"
    return (
        "format: 1\n"
        f"title: {quoted(game.title)}\n"
        f"language: {quoted(game.language)}"
        "  # of the spreadsheet's text; it picks the fonts and line breaks\n"
        f"players: {game.players}\n"
        f"strict: {strict}\n"
    )


def leftover_rows(columns: list[Column]) -> int:
    """Rows with no name, text, picture or count, in a list whose headers say that cards have
    names. They are headings, or hold only formulas that were filled down."""
    if not any(column.field == "name" and not column.remark for column in columns):
        return 0
    cells = [column.cells for column in columns if column.field in (*CONTENT, "count")]
    return sum(not any(row) for row in zip(*cells, strict=True))


def heading_rows(game: Decisions) -> int:
    counts = [index for index, column in enumerate(game.columns) if column.field == "count"]
    return sum(is_heading(row, index) for index in counts for row in game.sheet.rows)


def replacements(columns: list[Column]) -> dict[str, str]:
    printed = (c for c in columns if c.labelled or c.field in ("name", "type", "text", "flavor"))
    found = usual_replacements(text for column in printed for text in column.values)
    return dict(islice(found.items(), MOST_REPLACEMENTS))


def set_text(game: Decisions) -> str:
    layout, art_field, art, whole = game.looks
    has_words = any(
        c.labelled or c.field in ("text", "flavor", "type", "cost", "icon", "color")
        for c in game.columns
    )
    layout = layout or ("picture" if whole and not has_words else "")
    size = game.size or (size_name(whole.size) if whole and layout == "picture" else "poker")
    others = ", ".join(each for each in ("poker", "tarot", "mini-euro") if each != size)
    lines = [
        f"title: {quoted(game.title)}",
        f"back: {{name: {quoted(game.title)}}}  # may have an icon, image and color too; or none",
    ]
    lines += [f"layout: {quoted(layout)}"] * bool(layout)
    if game.size or not game.looks.layout:
        lines.append(f"size: {size}  # or {others}, …, or millimetres such as 50x70")
    if game.allow:
        lines += [
            "# Accepted, so that the strict game builds. Remove one to see where it applies.",
            f"allow: [{', '.join(game.allow)}]",
        ]
    lines += ["", *_file_lines(game), ""]
    lines += [
        "# The field that each column fills: name, type, text, flavor, cost, icon, image, color,",
        "# count, players, id, or one declared under `fields`. `skip` leaves a column out.",
        "columns:",
    ]
    for column in game.columns:
        remark = f"  # {column.remark}" if column.remark else ""
        lines.append(f"  {quoted(column.header)}: {column.field}{remark}")
    if signs := replacements(game.columns):
        lines += ["", "# What prints instead of another tool's markup.", "replace:"]
        lines += (f"  {quoted(old)}: {quoted(new)}" for old, new in signs.items())
    fields = [
        f"  {column.field}: {{type: value, label: {quoted(column.label.replace('_', ' '))}}}"
        for column in game.columns
        if column.labelled
    ]
    defaults = ["  fit: contain  # whole cards are never cropped"] if whole and not layout else []
    if art:
        fields += [f"  {ADDRESS}: code"] * (art_field == ADDRESS)
        lines += ["", f"# Each card's picture, by its {art_field}.", "pictures:"]
        lines += (f"  {quoted(text)}: {quoted(file)}" for text, file in art.items())
    if any(column.field == SILHOUETTE for column in game.columns):
        fields.append(f"  {SILHOUETTE}: code")
        defaults.append(f"  icon: \"{{{{ 'gi-' ~ {SILHOUETTE} if {SILHOUETTE} else '' }}}}\"")
    if leftover_rows(game.columns):
        filled = " or ".join(c.field for c in game.columns if c.field in CONTENT)
        defaults.append(f'  count: "{{{{ 1 if {filled} else 0 }}}}"  # other rows are not cards')
    if fields:
        lines += ["", "# A field with a label prints as a labelled value.", "fields:", *fields]
    if defaults:
        lines += ["", "defaults:", *defaults]
    return "\n".join(lines) + "\n"


def _file_lines(game: Decisions) -> list[str]:
    lines = [
        "# The spreadsheet beside this file is the master: edit it, then build again.",
        f"cards: {quoted(game.copy)}",
    ]
    if game.address:
        lines[0] = "# The master is at `source`. `pnpgen pull` replaces the file beside this one."
        lines.append(f"source: {quoted(game.address)}")
    if game.encoding:
        lines.append(
            f"encoding: {quoted(game.encoding)}  # correct it, or if it is right, remove any ?"
        )
    if game.sheet.others:
        lines.append(f"sheet: {quoted(game.sheet.name)}")
    if game.header_row is not None:
        remark = "the number of the row that holds the headers, or none"
        lines.append(f"header_row: {game.header_row or 'none'}  # {remark}")
    if game.group_row:
        lines.append(f"group_row: {game.group_row}  # its names go before the headers under them")
    if game.rows:
        lines.append("doubtful_rows:  # print or skip")
        lines += (f"  {quoted(row)}: {choice}  # {why}" for row, (choice, why) in game.rows.items())
    if game.pictures_missing:
        lines += [
            "# A card whose picture is not there prints without it. Remove this once all are.",
            "missing_pictures: skip",
        ]
    return lines
