import datetime
import random
import re
import zipfile

import openpyxl
import pytest

from generator.base.diagnostics import Fault, Report
from generator.load.spreadsheet.table import read_spreadsheet

TABLE = [["Name", "Qty", "Text"], ["Apple", "3", "Pay 2, then draw"], ["梨", "1", ""]]


def read(path, sheet=None):
    report = Report()
    found = read_spreadsheet(path, report, sheet)
    texts = [[cell.text for cell in row] for row in (found.headers, *found.rows)]
    return texts, [str(diagnostic) for diagnostic in report.diagnostics]


def csv(tmp_path, text):
    (tmp_path / "cards.csv").write_bytes(text.encode())
    return tmp_path / "cards.csv"


def xlsx(tmp_path, rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(tmp_path / "cards.xlsx")
    return tmp_path / "cards.xlsx"


def ods(tmp_path, **sheets):
    """Each sheet is a list of rows, and each row the XML of its cells."""
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(
            r if "table-row" in r else f"<table:table-row>{r}</table:table-row>" for r in rows
        )
        + "</table:table>"
        for name, rows in sheets.items()
    )
    with zipfile.ZipFile(tmp_path / "cards.ods", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", f"<office:spreadsheet>{tables}</office:spreadsheet>")
    return tmp_path / "cards.ods"


def cell(shown, kind="string", value=None, more=""):
    more += f' office:value="{value}"' if value else ""
    return (
        f'<table:table-cell office:value-type="{kind}" {more}><text:p>{shown}</text:p>'
        "</table:table-cell>"
    )


@pytest.mark.parametrize(
    "text",
    [
        'Name,Qty,Text\nApple,3,"Pay 2, then draw"\n梨,1,',
        "\ufeffName;Qty;Text\r\nApple;3;Pay 2, then draw\r\n梨;1\r\n",
        "Name\tQty\tText\nApple\t3\tPay 2, then draw\n梨\t1\t\n",
        "sep=|\nName|Qty|Text\nApple|3|Pay 2, then draw\n梨|1|\n",
        "My deck, second try\n\nName;Qty;Text\n;;\nApple;3;Pay 2, then draw\n\n梨;1;\n;;\n",
        'Version,2\n,Name,,Qty,Text,\n,Apple,,3,"Pay 2, then draw",\n,梨,,1,,\n',
        ' Name , Qty ,Text\n "Apple" ,\xa03, "Pay 2, then draw" \n梨\u3000,1\n',
        "```csv\nName;Qty;Text\nApple;3;Pay 2, then draw\nName;Qty;Text\n---;---\n梨;1;\n```\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, text):
    assert read(csv(tmp_path, text)) == (TABLE, [])


def test_one_column_is_not_split_by_signs_in_its_text(tmp_path):
    names = ["Name", "Stop; look", "走，快走", "Go"]
    assert read(csv(tmp_path, "\n".join(names))) == ([[name] for name in names], [])


def test_quotation_marks_and_line_breaks_stay_and_cells_know_their_place(tmp_path):
    path = csv(tmp_path, 'Name\tText\nA\t"one\n""two"""\nB\t"Run" he said\nC\t5" nail\n')
    rows = read_spreadsheet(path, Report()).rows
    assert [row[1].text for row in rows] == ['one\n"two"', '"Run" he said', '5" nail']
    assert rows[1][1].place[1:] == (4, 2, "B3")


def test_an_unclosed_quote_does_not_swallow_rows(tmp_path):
    with pytest.raises(Fault, match="none closes it") as caught:
        read(csv(tmp_path, 'Name,Text\nA,"open\nB,plain\nC,"closed"\n'))
    assert caught.value.place.cell == "B2"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Text,Qty\nA,Pay 2, 3,1\nB,x,1\n", "error: cell D2: this row has 4 cells"),
        ("Name\nApple, red\nPear, green\n", "error: cell B2: this row has 2 cells"),
        ("Name,Qty\nA,#REF!\n", "error: cell B2: the formula gives #REF!"),
        ("Name,Cost,cost\nA,1,2\n", "warning: cell C1: two columns are headed `cost`"),
        ("Deck\nWer,Was,Wo\nA,1,2\n", "warning: cell A2: row 2 was taken for the headers"),
    ],
)
def test_what_is_doubtful_is_told_with_its_cell(tmp_path, text, said):
    assert said in read(csv(tmp_path, text))[1][0]


def test_a_row_of_totals_is_no_card_but_a_card_called_total_is(tmp_path):
    texts, (warning,) = read(csv(tmp_path, "Name,Qty\nA,2\nB,3\nTotal,5\n"))
    assert (len(texts), "adds up" in warning) == (3, True)
    assert read(csv(tmp_path, "Name,Qty\nA,2\nB,3\nTotal,1\n"))[0][-1] == ["Total", "1"]


def test_a_column_without_a_header_is_named_by_its_letter(tmp_path):
    assert read(csv(tmp_path, "Name,,Qty\nA,note,1\n"))[0][0] == ["Name", "column B", "Qty"]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (10 / 3, "0.0", "3.3"),
        (1200, "#,##0.00", "1200"),
        (7, "000", "007"),
        (2, "+0;-0", "+2"),
        (0.125, "0.0%", "12.5%"),
        (0.07, "0%", "7%"),
        (1.5, "# ?/?", "1 1/2"),
        (5, '0" days"', "5"),
        (True, "General", "true"),
        (datetime.date(2024, 2, 29), "dd/mm/yyyy", "2024-02-29"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (" two\nlines ", "General", "two\nlines"),
    ],
)
def test_a_cell_of_a_workbook_reads_as_it_shows(tmp_path, value, number_format, text):
    def formatted(sheet):
        sheet["A2"].number_format = number_format

    assert read(xlsx(tmp_path, [["Name"], [value]], formatted)) == ([["Name"], [text]], [])


def test_a_range_that_excel_took_for_a_date_is_pointed_out(tmp_path):
    def formatted(sheet):
        sheet["A2"].number_format = "d-mmm"

    _, (warning,) = read(xlsx(tmp_path, [["Players"], [datetime.date(2024, 2, 4)]], formatted))
    assert "cell A2: the cell holds a date" in warning


def test_formulas_without_a_value_are_faults_except_in_unused_columns(tmp_path):
    path = xlsx(tmp_path, [["Name", "Qty", "Ratio"], ["A", "=1+1", "#DIV/0!"]])
    report = Report()
    read_spreadsheet(path, report, None, lambda header: header == "Ratio")
    (error,) = report.diagnostics
    assert (error.place.cell, error.message) == ("B2", "the formula was saved without its value")


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path):
    rows = [["Type", "Name"], ["Fruit", "Apple"], [None, "Pear"], [None, "Stone"]]
    texts, _ = read(xlsx(tmp_path, rows, lambda sheet: sheet.merge_cells("A2:A3")))
    assert [row[0] for row in texts] == ["Type", "Fruit", "Fruit", ""]


def test_the_first_visible_sheet_is_read_unless_another_is_named(tmp_path):
    def more_sheets(sheet):
        sheet.parent.create_sheet("Scratch", 0).sheet_state = "hidden"
        events = sheet.parent.create_sheet("Events")
        events["A1"], events["A2"] = "Name", "Storm"

    path = xlsx(tmp_path, TABLE, more_sheets)
    assert read(path)[0] == TABLE
    assert read_spreadsheet(path, Report()).others == ["Events", "Scratch"]
    assert read(path, "events")[0] == [["Name"], ["Storm"]]
    with pytest.raises(Fault) as caught:
        read(path, "Event")
    assert caught.value.hint == "did you mean `Events`?"


def test_an_ods_sheet_reads_the_same_in_any_locale(tmp_path):
    blank = '<table:table-cell table:number-columns-repeated="16000"/>'
    rows = [
        cell("Name") + cell("Qty") + cell("Cost") + cell("Odds") + blank,
        cell("A<text:s/>b</text:p><text:p>c")
        + cell("3,00", "float", 3, 'table:formula="of:=1+2"')
        + cell("3,3 €", "currency", 3.3333)
        + cell("25 %", "percentage", 0.25),
        cell("B</text:p><office:annotation><text:p>note</text:p></office:annotation><text:p>")
        + cell("2", "float", 2, 'table:number-columns-repeated="2"'),
        f'<table:table-row table:number-rows-repeated="1048000">{blank}</table:table-row>',
    ]
    path = ods(tmp_path, Deck=rows, Events=[cell("Name"), cell("Storm")])
    assert read(path)[0][1:] == [["A b\nc", "3", "3.3", "25%"], ["B", "2", "2", ""]]
    assert read(path, "Events")[0] == [["Name"], ["Storm"]]


def test_huge_sheets_are_refused(tmp_path):
    def far(sheet):
        for row in range(3, 200):
            sheet.cell(row, 16_000, "x")

    wide = cell("x", more='table:number-columns-repeated="9000"')
    repeated = f'<table:table-row table:number-rows-repeated="900000">{wide}</table:table-row>'
    for path in (
        xlsx(tmp_path, TABLE, far),
        ods(tmp_path, Deck=[repeated]),
        csv(tmp_path, "a,b\n" * 600_000),
    ):
        with pytest.raises(Fault, match="more than 1,000,000 cells"):
            read(path)
    with pytest.raises(Fault, match="unpacks to more than"):
        read(ods(tmp_path, Deck=[" " * 51_000_000]))


def test_what_is_no_table_says_so(tmp_path):
    cut = xlsx(tmp_path, TABLE)
    cut.write_bytes(cut.read_bytes()[:900])
    with pytest.raises(Fault, match="damaged"):
        read(cut)
    for text, said in [("", "lists nothing"), ("Name\n", "lists nothing"), ("<html>", "web page")]:
        with pytest.raises(Fault, match=said):
            read(csv(tmp_path, text))


def test_a_mutated_file_is_read_or_is_a_fault(tmp_path):
    chance = random.Random(1)
    scraps = [
        b"",
        b"-1",
        b"0",
        b"1e999",
        b"nan",
        b"9" * 30,
        b'"',
        b"\n",
        b"\xff",
        b"\0",
        b";",
        b"x",
    ]
    rows = [cell("Name") + cell("2", "float", 2, 'table:number-columns-repeated="2"'), cell("B")]
    paths = [xlsx(tmp_path, [*TABLE, [1.5, datetime.date(2024, 1, 1)]]), ods(tmp_path, Deck=rows)]
    books = [{n: z.read(n) for n in z.namelist()} for z in map(zipfile.ZipFile, paths)]

    def mutated(data):
        words = re.split(rb"(\w+)", data)
        words[chance.randrange(len(words))] = chance.choice(scraps)
        return b"".join(words)

    outcomes = set()
    for turn in range(450):
        path = tmp_path / "mutated"
        if turn % 3 == 2:
            path.write_bytes(mutated(mutated('Name,Text\n梨,"a, b"\nB,2\n'.encode())))
        else:
            book = books[turn % 3]
            victim = chance.choice([n for n in book if re.search("sheet1|content|workbook", n)])
            with zipfile.ZipFile(path, "w") as archive:
                for name, data in book.items():
                    archive.writestr(name, mutated(data) if name == victim else data)
        try:
            texts, _ = read(path)
            outcomes.add(len({len(row) for row in texts}))
        except Fault as fault:
            outcomes.add("fault" if fault.place and fault.hint else fault.message)
    assert outcomes == {1, "fault"}


def gold_set(project, file):
    fields = "fields: {gold: {type: number, label: Gold}}"
    project.write(file.rpartition(".")[0] + ".yaml", f"cards: {file.rpartition('/')[2]}\n{fields}")
    return project.root / file


def test_thousands_with_no_break_spaces_are_numbers(project):
    path = gold_set(project, "cards/orchard/rich.csv")
    path.write_bytes("name;gold\nKing;1\u202f200\nPage;12\xa0500,5\n".encode())
    text = project.build().text("cards.pdf")
    assert ("1200" in text, "12500.5" in text) == (True, True)


def test_a_workbook_with_notes_in_front_or_doubtful_points_says_so(project):
    path = gold_set(project, "cards/orchard/rich.xlsx")
    book = openpyxl.Workbook()
    for row in (["Read me"], ["Not final"]):
        book.active.append(row)
    cards = book.create_sheet("Deck")
    for row in (["name", "gold", "text"], ["King", "1.200", "2,5"]):
        cards.append(row)
    book.save(path)
    assert "as in `sheet: Deck`" in project.run("check").err
    project.edit("cards/orchard/rich.yaml", "fields:", "sheet: Deck\nfields:")
    assert "its point may mark thousands" in project.run("check").err


def test_misnamed_settings_are_not_passed_over(project):
    project.write("pnpgen.yaml.txt", "paper: letter")
    assert "rename it to pnpgen.yaml" in project.run("check").err
