"""A stranger's list is right, or says what is doubtful."""

import json

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from support import Project, run, squeezed

CARDS = [
    ["Otter", "Swim across the river twice.", 3],
    ["Heron", "Catch the nearest fish you see.", 4],
    ["Newt", "Hide under a stone until dusk.", 2],
]
HEAD = ["Name", "Text", "Qty"]


def new(folder, name, *args):
    return run("new", "deck", "--from", name, *args, cwd=folder), Project(folder / "deck")


def counts(project):
    return {piece["name"]: piece["count"] for piece in project.build().pieces.values()}


def as_csv(folder, rows):
    (folder / "cards.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
    return "cards.csv"


def workbook(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book, book.active


@pytest.mark.parametrize("word", ["Total", "Yhteensä", ""])
def test_a_sum_is_left_out_in_any_language(tmp_path, word):
    result, project = new(tmp_path, as_csv(tmp_path, [HEAD, *CARDS, [word, "", 9]]))
    assert "adds up" in result.out and "Heron ×4" in result.out
    assert counts(project) == {"Otter": 3, "Heron": 4, "Newt": 2}


def test_a_bare_row_is_asked_about_and_one_line_settles_it(tmp_path):
    result, project = new(tmp_path, as_csv(tmp_path, [HEAD, ["Vögel", "", 11], *CARDS]))
    assert result.status == 1 and "--doubtful" in result.out
    assert "may be no card" in project.errors()
    (file,) = (path.relative_to(project.root) for path in project.root.glob("cards/*/*.yaml"))
    project.edit(file, ": ask", ": skip")
    assert "Vögel" not in counts(project)
    project.edit(file, "Vögel: skip", "Vögel: print")
    assert counts(project)["Vögel"] == 11


def test_a_plain_card_that_is_added_later_is_ordinary(tmp_path):
    _, project = new(tmp_path, as_csv(tmp_path, [HEAD, *CARDS]))
    as_csv(project.root / "cards/deck", [HEAD, *CARDS, ["Pebble", "", 6]])
    assert counts(project)["Pebble"] == 6
    as_csv(project.root / "cards/deck", [HEAD, *CARDS, ["Kaikki", "", 9]])
    assert "adds up" in project.errors()


def test_a_workbook_knows_what_is_struck_and_raised(tmp_path):
    book, sheet = workbook([HEAD, *CARDS])
    struck, raised = InlineFont(strike=True), InlineFont(vertAlign="superscript")
    sheet["B2"] = CellRichText("Deal ", TextBlock(struck, "3"), "2 or 10", TextBlock(raised, "2"))
    sheet["A3"].font = Font(strike=True)
    book.save(tmp_path / "cards.xlsx")
    result, project = new(tmp_path, "cards.xlsx")
    assert "struck through" in result.out
    assert counts(project) == {"Otter": 3, "Newt": 2}
    assert "Deal 2 or 10²" in project.build().text("cards.pdf")


def test_merged_headers_name_their_columns(tmp_path):
    rows = [["", "Gives", None, "Needs", None], ["Name", "Wood", "Clay", "Wood", "Clay"]]
    book, sheet = workbook([*rows, ["Hut", 1, 2, 3, 0], ["Mill", 2, 1, 4, 5]])
    sheet.merge_cells("B1:C1")
    sheet.merge_cells("D1:E1")
    sheet["E3"].number_format = '_(* #,##0_);_(* (#,##0);_(* "-"_);_(@_)'
    book.save(tmp_path / "cards.xlsx")
    output = new(tmp_path, "cards.xlsx")[1].build()
    text = squeezed(output.text_in(output.placements()[0]))
    assert "GivesWood" in text and "NeedsClay" in text and "-" in text and "0" not in text


@pytest.mark.parametrize("name", ["cards.json", "cards.yaml"])
def test_a_list_of_objects(tmp_path, name):
    (tmp_path / name).write_text(json.dumps([dict(zip(HEAD, row, strict=True)) for row in CARDS]))
    assert counts(new(tmp_path, name)[1]) == {"Otter": 3, "Heron": 4, "Newt": 2}


def test_a_pointer_is_no_list(tmp_path):
    (tmp_path / "cards.csv").write_text(
        "version https://git-lfs.github.com/spec/v1\noid sha256:1\nsize 9\n"
    )
    result, _ = new(tmp_path, "cards.csv")
    assert result.status == 1 and "Git LFS pointer" in result.err


def test_notes_do_not_print_and_an_exponent_is_a_number(tmp_path):
    rows = [[*row[:2], f"{row[2]}.0E+00", "I think this one is far too strong"] for row in CARDS]
    _, project = new(
        tmp_path, as_csv(tmp_path, [["Name", "Rules", "Qty", "Designer notes"], *rows])
    )
    assert counts(project) == {"Otter": 3, "Heron": 4, "Newt": 2}
    assert "strong" not in project.build().text("cards.pdf")
