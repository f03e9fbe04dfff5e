"""What `new --from` makes of lists that are unlike the manual's."""

import openpyxl
import pytest
from PIL import Image
from support import Project, run

from generator.scaffold.project import template_game, template_names


def new(tmp_path, table, *args, status=0):
    (tmp_path / "cards.csv").write_bytes(table if isinstance(table, bytes) else table.encode())
    result = run("new", "g", "--from", "cards.csv", *args, cwd=tmp_path)
    assert result.status == status, result.err
    return Project(tmp_path / "g"), result


def game(project):
    return project.run("list", "--json").json[0]


def counts(project):
    return {piece["name"]: piece["count"] for piece in game(project)["pieces"] if piece["count"]}


@pytest.mark.parametrize(
    ("headers", "language"),
    [
        ("Art,Bezeichnung,Anzahl", "de"),
        ("Catégorie,Nom,Nombre", "fr"),
        ("TIPO,Nombre,Cantidad", "es"),
        ("Rodzaj,Nazwa karty,Ilość", "pl"),
        ("Тип,Название,Кол-во", "ru"),
        ("種類,カード名,枚数", "ja"),
        ("종류,이름,수량", "ko"),
    ],
)
def test_headers_in_other_languages(tmp_path, headers, language):
    project, said = new(tmp_path, f"{headers}\nX,Ab,3\nY,Cd,2\n")
    assert (counts(project), game(project)["language"]) == ({"Ab": 3, "Cd": 2}, language)
    assert "→  type" in said.out


def test_the_name_is_the_column_whose_words_differ(tmp_path):
    project, said = new(tmp_path, "Hue,Beast\nred,Otter\nred,Heron\nred,Stoat\nblue,Vole\n")
    assert list(counts(project)) == ["Otter", "Heron", "Stoat", "Vole"]
    assert "--header-row none" in said.err


def test_a_list_without_headers_loses_no_card(tmp_path):
    project, said = new(tmp_path, "Otter,3\nHeron,1,flies\nVole,2\n", "--column", "b=count")
    assert counts(project) == {"Otter": 3, "Heron": 1, "Vole": 2}
    assert "row 1 looks like a card" in said.err
    assert "flies" in project.build().text("cards.pdf")


def test_the_header_row_can_be_stated(tmp_path):
    project, _ = new(tmp_path, "Beast,2,3\nOtter,1,1\nVole,1,2\n", "--header-row", "1")
    assert list(counts(project)) == ["Otter", "Vole"]


def test_a_likely_count_is_named_but_not_taken(tmp_path):
    project, said = new(tmp_path, ",name,Attack\n6,Bread,1\n2,Torch,2\n")
    assert counts(project) == {"Bread": 1, "Torch": 1}
    assert "column A holds small whole numbers" in said.err
    assert "A=count" in said.err
    project.edit("cards/g/cards.yaml", "column A: skip", "column A: count")
    assert counts(project) == {"Bread": 6, "Torch": 2}


@pytest.mark.parametrize(
    "args",
    [
        ("--column", "Qty"),
        ("--column", "Qyt=count"),
        ("--column", "Qty=cuont"),
        ("--column", "A=name", "--column", "B=name"),
        ("--header-row", "top"),
        ("--lang", "?"),
        ("--encoding", "hex"),
        ("--template", "example"),
    ],
)
def test_a_wrong_correction_makes_nothing(tmp_path, args):
    new(tmp_path, "Name,Qty\nA,1\n", *args, status=2)
    assert not (tmp_path / "g" / "games").exists()


def test_notes_beside_the_table_and_formulas_filled_down_are_no_cards(tmp_path):
    table = "Name,Qty,Score,,\nOtter,2,5,,average\nVole,1,3,,\n,,0,,\n,,0,,\n"
    project, said = new(tmp_path, table)
    assert counts(project) == {"Otter": 2, "Vole": 1}
    assert "Not printed: 2 rows" in said.out
    assert "average" not in project.build().text("cards.pdf")


def test_a_second_table_does_not_hide_the_first(tmp_path):
    first = "Group,Beast,Does\n" + "".join(f"Wild,Beast {n},Runs\n" for n in "abcde")
    project, said = new(tmp_path, first + "Type,Name,Text\nTame,Cat,Sleeps\n")
    assert {"Beast a", "Cat"} <= counts(project).keys()
    assert "cell A7: this row looks like the headers of another table" in said.err


def test_a_picture_is_found_in_the_one_subfolder_that_has_it(tmp_path):
    for name in ("art/A.png", "art/b.png", "old/b.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (600, 600), "red").save(tmp_path / name)
    project, said = new(tmp_path, "Name,Qty,Image\nA,1,a.png\nB,1,b.png\n")
    assert [path.name for path in project.root.rglob("*.png")] == ["a.png"]
    assert "The game is not strict" in said.out
    assert "b.png" in said.err


def test_focus_and_zoom_crop_the_picture(tmp_path):
    picture = Image.new("RGB", (3000, 1500), "red")
    picture.paste("blue", (1500, 0, 3000, 1500))
    picture.save(tmp_path / "a.png")
    table = "Name,Qty,Image,Focus,Zoom\nL,1,a.png,left,1.2\nR,1,a.png,right,120%\n"
    output = new(tmp_path, table)[0].build()
    seen = [output.face(f"cards/{id}").getpixel((120, 180)) for id in "lr"]
    assert seen == [(255, 0, 0), (0, 0, 255)]


def test_focus_without_a_picture_is_a_value_of_the_game(tmp_path):
    project, _ = new(tmp_path, "Name,Qty,Focus,Zoom\nMonk,1,top,2\n")
    assert {"Focus", "Zoom"} <= set(project.build().text("cards.pdf").split())


def test_the_game_is_strict_and_allows_what_loses_no_words(tmp_path):
    Image.new("RGB", (60, 60), "red").save(tmp_path / "a.png")
    project, said = new(tmp_path, "Name,Qty,Image\nA,1,a.png\n")
    assert "low-resolution" in said.out
    project.build()
    project.edit("cards/g/cards.yaml", "allow: [low-resolution]", "")
    assert "dpi" in project.errors()


@pytest.mark.parametrize(
    ("table", "codec", "name"),
    [
        ("Ad,Adet,Etki\nKılıç,1,Bir kart çek ve bir altın kazan\n", "cp1254", "Kılıç"),
        ("Nom,Effet\nChâteau,Défaussez à gauche\n", "cp1252", "Château"),
        ("name;text\nVěž;Přidej dvě karty a otoč růži\n", "cp1250", "Věž"),
    ],
)
def test_the_language_guides_the_encoding(tmp_path, table, codec, name):
    assert list(counts(new(tmp_path, table.encode(codec))[0])) == [name]


@pytest.mark.parametrize("template", template_names())
def test_a_template_keeps_no_placeholder(tmp_path, template):
    files = template_game(tmp_path / "sea: dogs", template).files
    assert b"title: Sea Dogs" in files["games/sea-dogs/game.yaml"]
    assert not any(b"/GAME" in data for data in files.values() if isinstance(data, bytes))


def test_a_cover_sheet_is_passed_over(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Draft of March"])
    for row in (["Name", "Qty"], ["Otter", 2]):
        (book["Deck"] if "Deck" in book else book.create_sheet("Deck")).append(row)
    book.save(tmp_path / "a.xlsx")
    assert "from the sheet `Deck`" in run("new", "g", "--from", "a.xlsx", cwd=tmp_path).out
    assert counts(Project(tmp_path / "g")) == {"Otter": 2}


def test_columns_that_cannot_print_are_skipped_with_the_reason(tmp_path):
    table = "Icon,Qty,Ratio,Link\nodd-fox,1,#N/A,https://example.org/a\nodd-elk,1,2,\n"
    project, said = new(tmp_path, table)
    assert "→  name" not in said.out
    assert "give errors" in said.out
    assert "example" not in project.build().text("cards.pdf")


def test_other_tools_markup_is_converted(tmp_path):
    table = "Name,Qty,Text\nOtter,1,<b>Swim: </b>far%n<i>Fish</i> &amp; dive\n"
    project, said = new(tmp_path, table)
    assert (said.err, "`replace`" in said.out) == ("", True)
    assert "Swim: far Fish & dive" in " ".join(project.build().text("cards.pdf").split())


def test_replace_takes_the_longer_sign_and_replaces_once(tmp_path):
    project, _ = new(tmp_path, "Name,Qty,Text\nOtter,1,Pay $$ or $\n")
    project.edit("cards/g/cards.yaml", "columns:", "replace: {$: one, $$: two $}\ncolumns:")
    assert "Pay two $ or one" in project.build().text("cards.pdf")


def test_headings_sums_and_notes_are_not_printed(tmp_path):
    table = (
        "Qty,Name,Text,Notes\nRiver,,,\n2,Otter,Swim.,weak\n3,Heron,Fly.,\n5,Subtotal,,\n"
        "Wood,,,\n1,Vole,Dig.,\n1,Stoat,Run.,\n7,Total,,\n"
    )
    project, said = new(tmp_path, table)
    assert counts(project) == {"Otter": 2, "Heron": 3, "Vole": 1, "Stoat": 1}
    assert "4 designs, 7 cards" in said.out
    assert "it adds up the rows above" in said.out
    assert "weak" not in project.build().text("cards.pdf")


def test_cards_with_only_a_number_are_no_sums(tmp_path):
    _, said = new(tmp_path, "Name,Cost,Qty\nWild,0,1\n,1,1\n,2,1\n,3,3\nSkip,1,1\n,7,1\n,9,1\n")
    assert "7 designs, 9 cards" in said.out


def test_what_is_meant_for_programs_is_not_printed(tmp_path):
    table = (
        "label,image,item-count,key,effect,effectText,top_speed\n"
        "Otter,https://example.com/a.jpg,2,type-0123abcd-0000-4000-8000-0123456789ab,"
        '"[[""swim"", 2]]",Swim twice.,7\n'
    )
    project, said = new(tmp_path, table)
    assert (counts(project), said.err) == ({"Otter": 2}, "")
    assert " ".join(project.build().text("cards.pdf").split()).count("top speed") == 2
    assert said.out.count("web addresses, JSON or UUIDs") == 3
