import json

import jsonschema
import openpyxl
import pytest
import yaml
from PIL import Image
from support import ROOT, Project, run


def new(tmp_path, table, *args):
    """The project made around a table, and what `new` said."""
    if isinstance(table, str):
        (tmp_path / "cards.csv").write_text(table, encoding="utf-8")
        table = "cards.csv"
    result = run("new", "my 游戏", "--from", table, *args, cwd=tmp_path)
    assert result.status == 0, result.err
    return Project(tmp_path / "my 游戏"), result


def counts(project, *args):
    (game,) = project.run("list", "--json", *args).json
    return {piece["name"]: piece["count"] for piece in game["pieces"] if piece["count"]}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def schema_errors(path):
    """What an editor would underline, by the schema that the file's first line names."""
    text = path.read_text(encoding="utf-8")
    schema = json.loads((path.parent / text.splitlines()[0].partition("$schema=")[2]).read_bytes())
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    return [error.message for error in validator.iter_errors(yaml.load(text, yaml.CSafeLoader))]


def test_the_example_builds_as_it_is(tmp_path):
    assert run("new", "island dig", cwd=tmp_path).status == 0
    project = Project(tmp_path / "island dig")
    output = project.build("--players", 2)
    assert {piece["kind"] for piece in output.pieces.values()} >= {"card", "token", "board"}
    assert "Island Dig" in output.text("rulebook.pdf")
    assert output.text("cards.pdf").count("Forage") == 4
    assert [schema_errors(path) for path in project.root.rglob("*.yaml")] == [[]] * 6


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / ".gitignore").write_text("mine")
    assert run("new", "game", cwd=tmp_path).status == 0
    (tmp_path / "game/cards/game/deck.yaml").write_text("mine")
    before = files(tmp_path)
    again = run("new", "game", cwd=tmp_path)
    assert (again.status, files(tmp_path)) == (1, before)
    assert "never overwrites" in again.err
    assert (tmp_path / "game" / ".gitignore").read_text() == "mine"


def test_a_failure_leaves_nothing_behind(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "games").write_text("a file where a folder is needed")
    assert run("new", "game", cwd=tmp_path).status == 1
    assert [path.name for path in (tmp_path / "game").iterdir()] == ["games"]


@pytest.mark.parametrize("game", ["eco-town", "vice-city"])
def test_a_copied_game_is_the_bundled_one_and_suits_its_schemas(tmp_path, game):
    assert run("new", "copy", "--copy", game, cwd=tmp_path).status == 0
    listed = run("list", game, "--json", cwd=ROOT).json
    assert run("list", "--json", cwd=tmp_path / "copy").json == listed
    for path in [
        *tmp_path.glob("copy/[cbg]*/*/*.yaml"),
        tmp_path / f"copy/layouts/{game}/card.yaml",
    ]:
        assert schema_errors(path) == [], path


@pytest.mark.parametrize(
    "args", [("--copy", "chess"), ("--sheet", "Deck"), ("--from", "absent.csv")]
)
def test_a_wrong_call_makes_nothing(tmp_path, args):
    assert run("new", "game", *args, cwd=tmp_path).status == 2
    assert not (tmp_path / "game").exists()


def test_a_set_s_schema_knows_its_fields(tmp_path):
    run("new", "game", cwd=tmp_path)
    project, deck = Project(tmp_path / "game"), "cards/game/deck.yaml"
    project.edit(deck, "    cost: 1\n", "    speed: 1\n")
    assert "'speed' was unexpected" in schema_errors(project.root / deck)[0]
    project.edit(deck, "\ncards:\n", "\nfields: {speed: number}\ncards:\n")
    assert "deck.schema.json" in project.run("schema").out
    assert schema_errors(project.root / deck) == []


@pytest.mark.parametrize(
    "headers", ["NAME,Qty,Effect", "Card Name,# of Copies,Rules Text", "名称,数量,效果"]
)
def test_the_usual_headers_are_recognised(tmp_path, headers):
    project, said = new(
        tmp_path, f"{headers}\nApple,３,Eat\nPear,,Keep\nPlum,0,Drop\nFig,2.0,Dry\n"
    )
    assert counts(project) == {"Apple": 3, "Pear": 1, "Fig": 2}
    assert "3 designs, 6 cards" in said.out
    # So few words may not tell the language, and that is all that it may say.
    said_lines = [line for line in said.err.splitlines() if not line.startswith("  hint:")]
    assert all("note: could not tell the list's language" in line for line in said_lines)


@pytest.mark.parametrize("header", ["ID", "No.", "#", "Number", "Rating", "编号"])
def test_an_id_or_a_rating_is_never_the_count(tmp_path, header):
    project, said = new(tmp_path, f"{header},Name\n5,Apple\n7,Pear\n")
    assert counts(project) == {"Apple": 1, "Pear": 1}
    assert "no count column" in said.err


def test_other_columns_print_as_labelled_values_whatever_they_are_called(tmp_path):
    table = 'Name,Size,Set,"A: b",2nd,Color,Players\nApple,huge,base,left,right,reddish,two\n'
    project, _ = new(tmp_path, table)
    output = project.build()
    printed = " ".join(output.text_in(output.placements()[0]).split())
    for label, value in zip(
        ["Size", "Set", "A: b", "2nd"], ["huge", "base", "left", "right"], strict=True
    ):
        assert label in printed
        assert value in printed
    assert output.placements()[0]["rect_mm"][2:] in ([63, 88], [88, 63])


def test_the_copy_of_the_spreadsheet_stays_the_master(tmp_path):
    project, _ = new(tmp_path, "Name,Qty,Players\nApple,2,\nPear,1,5+\n")
    assert (counts(project), counts(project, "--players", 2)) == (
        {"Apple": 2, "Pear": 1},
        {"Apple": 2},
    )
    project.edit("cards/my-游戏/cards.csv", "Apple,2", "Apple,9")
    assert counts(project)["Apple"] == 9
    project.edit("cards/my-游戏/cards.csv", "Qty", "Qyt")
    assert "cell B1: unknown column `Qyt`" in project.errors()


def test_the_first_sheet_is_taken_and_the_others_are_named(tmp_path):
    book = openpyxl.Workbook()
    for sheet, name in ((book.active, "Apple"), (book.create_sheet("Events"), "Storm")):
        sheet.append(["Name", "Copies"])
        sheet.append([name, 2])
    book.save(tmp_path / "deck.xlsx")
    project, said = new(tmp_path, tmp_path / "deck.xlsx")
    assert (counts(project), "--sheet: Events" in said.out) == ({"Apple": 2}, True)
    run("new", "other", "--from", "deck.xlsx", "--sheet", "Events", cwd=tmp_path)
    assert counts(Project(tmp_path / "other")) == {"Storm": 2}


def test_pictures_are_copied_and_missing_ones_are_warned_of_until_they_come(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (600, 600), "red").save(tmp_path / "art" / "a.png")
    project, said = new(tmp_path, "Name,Qty,Icon\nApple,1,art\\a.png\nPear,1,art/b.png\n")
    assert "cell C3: a picture is not there" in said.err
    output = project.build(warnings=True)
    assert output.face("cards/apple").getpixel((120, 180)) == (255, 0, 0)
    project.edit("cards/my-游戏/cards.yaml", "missing_pictures: skip", "")
    assert "b.png" in project.errors()
    Image.new("RGB", (600, 600), "blue").save(project.root / "cards/my-游戏/art/b.png")
    assert project.build().face("cards/pear").getpixel((120, 180)) == (0, 0, 255)


def test_no_picture_is_fetched_from_outside_the_spreadsheet_s_folder(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "private.png")
    (tmp_path / "download").mkdir()
    project, _ = new(tmp_path / "download", "Name,Image\nA,../private.png\n")
    assert not list(project.root.rglob("*.png"))


def test_other_tools_markup_gets_its_cure(tmp_path):
    (tmp_path / "cards.csv").write_text(
        "Name,Qty,Text\nA,1,<u>One\nB,1,<b>Go\nC,1,5% if 1 < 2 > 0\n"
    )
    said = run("new", "g", "--from", "cards.csv", cwd=tmp_path)
    assert said.err.count("error:") == 2
    assert "cell C2: `<u>`" in said.err
    assert "cell C3: `<b>`" in said.err
    assert "**bold**" in said.err


def test_the_language_follows_the_script(tmp_path):
    project, _ = new(tmp_path, "name,text\n剣,カードを一枚引く\n")
    assert project.run("list", "--json").json[0]["language"] == "ja"


def test_text_too_long_for_a_poker_card_gets_a_larger_one(tmp_path):
    project, said = new(tmp_path, f"Name,Qty,Text\nTome,1,{'Draw a card now. ' * 95}\n")
    assert "tarot" in said.err
    assert project.build().pieces["cards/tome"]["size_mm"] == [70, 120]


def test_a_count_that_is_no_number_is_an_error_at_its_cell(tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Qty\nApple,lots\n")
    result = run("new", "game", "--from", "cards.csv", cwd=tmp_path)
    assert result.status == 1
    assert "cell B2" in result.err


@pytest.mark.parametrize("home", ["games", "boards", "layouts"])
def test_a_picture_is_not_skipped_where_a_build_would_find_it(tmp_path, home):
    project, _ = new(tmp_path, "Name,Qty,Image\nApple,1,a.png\n")
    (project.root / home / "my-游戏").mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 600), "red").save(project.root / home / "my-游戏" / "a.png")
    assert "missing_pictures: skip" in project.read("cards/my-游戏/cards.yaml")
    assert project.build().face("cards/apple").getpixel((120, 180)) == (255, 0, 0)
