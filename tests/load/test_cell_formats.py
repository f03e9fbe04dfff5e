"""A cell prints as its author sees it, or gets a warning."""

import datetime
import zipfile

import openpyxl
import pytest

from generator.base.diagnostics import Fault, Report
from generator.load.spreadsheet.cells import as_shown
from generator.load.spreadsheet.table import Shape, read_spreadsheet


def xlsx(path, rows):
    """A cell is a value, or a value and its format."""
    book = openpyxl.Workbook()
    for y, row in enumerate(rows, 1):
        for x, given in enumerate(row, 1):
            value, code = given if isinstance(given, tuple) else (given, "General")
            book.active.cell(y, x, value).number_format = code
    book.save(path)
    return path


def repacked(path, change):
    with zipfile.ZipFile(path) as archive:
        parts = [change(name, archive.read(name)) for name in archive.namelist()]
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts:
            archive.writestr(name, data)
    return path


def read(path, **options):
    report = Report()
    rows = read_spreadsheet(path, report, shape=Shape(**options)).rows
    return [as_shown(cell.text) for row in rows for cell in row], report.diagnostics


# The value, its format in xlsx, what an ods file says that it shows, and what prints.
FORMATS = [
    (4, '"+"0', "+4", "+4"),
    (-4, "0;(0)", "(4)", "(4)"),
    (0, '0;-0;"none"', "none", "none"),
    (3, '0"d8"', "3d8", "3d8"),
    (2, '"Level "General', "Level 2", "Level 2"),
    (45000, '#,##0,"k"', "45k", "45k"),
    (2500, '#,##0" gold"', "2,500 gold", "2500 gold"),
    (2500, '[>999]0.0,"k";0', "2.5k", "2.5k"),
    (0.666, "# ?/?", "2/3", "2/3"),
    (2.25, "# ?/8", "2 2/8", "2 2/8"),
    (0.2, "+0%", "+20%", "+20%"),
    (30, '0"%"', "30%", "30%"),
    (-9, "00", "-09", "-09"),
    (9.5, '"£"0.00', "£9.50", "9.50"),
    (4, "0.00", "4.00", "4"),
    (8, ";;;", "", ""),
]


def test_xlsx_and_ods_print_the_same(tmp_path):
    cells = "".join(
        f'<table:table-row><table:table-cell office:value="{value}" '
        f'office:value-type="{"percentage" if code.endswith("%") else "float"}">'
        f"<text:p>{shown}</text:p></table:table-cell></table:table-row>"
        for value, code, shown, _ in FORMATS
    )
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr("content.xml", f"<table:table>{cells}</table:table>")
    rows = [[(value, code)] for value, code, *_ in FORMATS]
    for path in (tmp_path / "a.ods", xlsx(tmp_path / "a.xlsx", rows)):
        assert read(path, header_row=0) == ([printed for *_, printed in FORMATS], [])


def test_times_print_as_shown_and_partial_dates_warn(tmp_path):
    day = datetime.date(2024, 3, 1)
    cells = [(3 / 1440, "m:ss"), (0.875, "h:mm AM/PM"), (1.25, "[h]:mm"), (day, "mmm yyyy")]
    texts, (warning,) = read(xlsx(tmp_path / "a.xlsx", [["Name"], *([cell] for cell in cells)]))
    assert (texts, warning.cell) == (["3:00", "9:00 PM", "30:00", "2024-03-01"], "A5")


def test_a_formatted_number_prints_its_words_and_still_counts(project):
    row = ["Farm", (2, '0" copies"'), (3, '0" VP"'), "Twice is {{ points * 2 }}."]
    hidden_zero = ["Spare", (0, "0;-0;;@")]
    rows = [["name", "count", "points", "text"], row, hidden_zero]
    xlsx(project.root / "cards/orchard/farms.xlsx", rows)
    fields = "fields: {points: {type: value, label: Points}}"
    project.write("cards/orchard/farms.yaml", f"cards: farms.xlsx\n{fields}")
    output = project.build("--only", "farms")
    (first, _) = output.placements("farms")
    assert " ".join(output.text_in(first).split()) == "Farm Points 3 VP Twice is 6."


def test_an_inline_string_with_a_value_is_read_once(tmp_path):
    def inline(name, data):
        cell = b'<c r="A2" t="inlineStr"><v>Owl</v><is><t>Owl</t></is></c>'
        return name, data.replace(b'<c r="A2" t="n"><v>7</v></c>', cell)

    assert read(repacked(xlsx(tmp_path / "a.xlsx", [["Name"], [7]]), inline))[0] == ["Owl"]


def test_the_workbook_is_found_through_the_relations(tmp_path):
    def moved(name, data):
        name = name.replace("xl/", "book/").replace("workbook.xml", "main.xml")
        return name, data.replace(b"xl/", b"book/").replace(b"workbook.xml", b"main.xml")

    assert read(repacked(xlsx(tmp_path / "a.xlsx", [["Name"], ["Owl"]]), moved))[0] == ["Owl"]


@pytest.mark.parametrize("part", ["content.xml", "encrypted-package"])
def test_an_ods_with_a_password_is_called_that(tmp_path, part):
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as archive:
        archive.writestr(part, b"\x93\x01\xfe")
        archive.writestr("META-INF/manifest.xml", "<m:entry><m:encryption-data/></m:entry>")
    with pytest.raises(Fault, match="password"):
        read(tmp_path / "a.ods")


@pytest.mark.parametrize(
    ("table", "cells"),
    [
        ('name,text\nA,"Go\nB,Stop\nC,Move 6"\n', ["B2"]),
        ('name;text;count\nA;"Go;1\nB;Move 6";2\n', ["B2"]),
        ('name,text\nA,"Draw, then\ndiscard, and\npay 1,000 gold"\n', []),
    ],
)
def test_a_quote_that_takes_in_rows_is_pointed_out(tmp_path, table, cells):
    (tmp_path / "a.csv").write_text(table)
    assert [warning.cell for warning in read(tmp_path / "a.csv")[1]] == cells


@pytest.mark.parametrize(
    ("table", "values", "warns"),
    [
        ("name;gold\nA;4.000\nB;0,5\nC;12.250\n", [4000, 0.5, 12250], False),
        ("name;gold\nA;4.250\nB;7\n", [4.25, 7], True),
        ("name;gold\nA;4.250\nB;0.5\n", [4.25, 0.5], False),
        ("name,gold\nA,4.125\nB,7\n", [4.125, 7], False),
    ],
)
def test_a_point_that_marks_thousands(project, table, values, warns):
    project.write("cards/orchard/coins.csv", table)
    fields = "fields: {gold: {type: number, label: Gold}}"
    project.write("cards/orchard/coins.yaml", f"cards: coins.csv\n{fields}")
    assert project.run("check").status == warns
    pieces = project.build("--only", "coins", "--draft", warnings=warns).pieces
    assert [p["fields"]["gold"] for id, p in pieces.items() if id.startswith("coins")] == values
