import os

import pytest
from support import Project, run

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.load.encoding import read_source
from generator.load.game import load_game

CHINESE = "名称,数量,效果\n苹果,3,获得一枚金币，然后弃一张牌。\n"
CZECH = "name;text;count\nVěž;Přidej dvě karty a otoč růži;2\n"
GERMAN = "Name;Größe;Text\nÄpfel;3;Zahle 2 € – „süß“\n"


def read(tmp_path, data, language=""):
    path = tmp_path / "cards.csv"
    path.write_bytes(data)
    report = Report()
    return read_source(path, report, language).text, report.diagnostics


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_reads_the_same_and_without_a_word(tmp_path, encoding, line_end):
    for text in (CHINESE, GERMAN):
        assert read(tmp_path, text.replace("\n", line_end).encode(encoding)) == (text, [])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_needs_no_byte_order_mark(tmp_path, encoding, line_end):
    for text in (CHINESE, GERMAN):
        assert read(tmp_path, text.replace("\n", line_end).encode(encoding)) == (text, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CHINESE, "GBK"),
        ("name,qty\n火,1\n水,2\n", "GBK"),
        ("名稱,數量,效果\n蘋果,3,獲得一枚金幣，然後棄一張牌。\n", "GBK"),
        ("name\n麒麟\n饕餮的盛宴\n", "GBK"),
        (GERMAN, "Windows-1252"),
        ("name\nPokémon\n", "Windows-1252"),
        ("name\nGröße\n", "Windows-1252"),
        ("name\nDon’t panic\n", "Windows-1252"),
        ("nom\nÉpée à deux mains, «\xa0créée\xa0» l’été… 3×2 ½\n", "Windows-1252"),
        ("nome\nAÇÃO e poção\n¿Qué? ¡Él!\n", "Windows-1252"),
    ],
)
def test_an_older_encoding_is_read_and_named(tmp_path, text, encoding):
    found, (warning,) = read(tmp_path, text.encode(encoding))
    assert found == text
    assert warning.severity == "warning"
    assert encoding in warning.message


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        ("名前,効果\nりんご,カードを一枚引く\n", "Shift-JIS", "ja"),
        ("名稱,數量,效果\n蘋果,3,獲得一枚金幣，然後棄一張牌。\n", "Big5", "zh-TW"),
        ("이름,효과\n사과,카드를 한 장 뽑습니다\n", "EUC-KR", "ko"),
        ("имя,текст\nяблоко,возьмите карту\n", "Windows-1251", "ru"),
        ("nazwa\nJabłko może ciągnąć\n", "Windows-1250", "pl-PL"),
    ],
)
def test_the_language_adds_its_encoding(tmp_path, text, encoding, language):
    found, (warning,) = read(tmp_path, text.encode(encoding), language)
    assert found == text
    assert encoding in warning.message


@pytest.mark.parametrize("text", ["BMW,2\n", "sword,1\n" * 100_000 + "é,1\n"], ids=["BMW", "long"])
def test_valid_utf8_is_never_guessed_at(tmp_path, text):
    assert read(tmp_path, text.encode()) == (text, [])


def czech_game(project, setting="", language="en", encoding="cp1250"):
    game = f"format: 1\ntitle: Test\nlanguage: {language}\n"
    project.write("games/g/game.yaml", game)
    project.write("cards/g/deck.yaml", f"cards: deck.csv\n{setting}\n")
    (project.root / "cards/g/deck.csv").write_bytes(CZECH.encode(encoding))
    return project.run("list", "--json")


@pytest.mark.parametrize(
    ("setting", "language", "encoding", "warning"),
    [
        ("encoding: windows-1250", "en", "cp1250", ""),
        ("encoding: ISO-8859-2", "en", "latin2", ""),
        ("", "cs", "cp1250", "read as Windows-1250"),
        ("encoding: Windows-1250", "en", "utf-8-sig", "remove `encoding`"),
    ],
)
def test_a_set_reads_its_csv_file(tmp_path, setting, language, encoding, warning):
    result = czech_game(Project(tmp_path), setting, language, encoding)
    assert result.json[0]["pieces"][0]["name"] == "Věž"
    assert warning in result.err if warning else not result.err


@pytest.mark.parametrize(
    ("name", "message", "place"),
    [
        ("windos-1250", "unknown encoding `windos-1250`", "deck.yaml:2"),
        ("hex", "unknown encoding `hex`", "deck.yaml:2"),
        ("UTF-8", "not valid UTF-8", "deck.csv:2:2"),
    ],
)
def test_a_wrong_encoding_is_an_error(tmp_path, name, message, place):
    czech_game(Project(tmp_path), f"encoding: {name}")
    result = Project(tmp_path).run("check")
    assert result.status == 1
    assert message in result.err + result.out
    assert place in result.err + result.out


def test_new_does_not_store_its_guess_as_a_fact(tmp_path):
    (tmp_path / "deck.csv").write_bytes(CZECH.encode("cp1250"))
    assert "read as Windows-1250" in run("new", "g", "--from", "deck.csv", cwd=tmp_path).err
    project = Project(tmp_path / "g")
    assert "Windows-1250?" in project.read("cards/g/deck.yaml")
    assert "Věž" in project.build(warnings=True).text("cards.pdf")
    for command in ("release g", "export press g"):
        refused = project.run(*command.split())
        assert (refused.status, "error: the file is not UTF-8" in refused.err) == (1, True)
    project.edit("cards/g/deck.yaml", "Windows-1250?", "Windows-1250")
    assert project.run("export", "press", "g").status == 0


def test_game_yaml_is_read_in_its_own_language(tmp_path):
    project = Project(tmp_path)
    czech_game(project, encoding="utf-8")
    game = "format: 1\nlanguage: ru\ntitle: Возьмите карту\n"
    (tmp_path / "games/g/game.yaml").write_bytes(game.encode("cp1251"))
    assert load_game(tmp_path, "g", Report()).title.text == "Возьмите карту"


def test_what_is_no_text_file_is_refused(tmp_path):
    with pytest.raises(Fault, match="not a text file"):
        read(tmp_path, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    with pytest.raises(Fault, match="larger than"):
        read(tmp_path, b" " * (limits.TEXT_FILE_BYTES + 1))
    with pytest.raises(Fault, match="is not a file"):
        read_source(tmp_path, Report())
    with pytest.raises(Fault, match="is not there"):
        read_source(tmp_path / "absent", Report())


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Fault, match="is not a file"):
        read_source(tmp_path / "pipe", Report())


def gbk_set(tmp_path, data):
    project = Project(tmp_path)
    czech_game(project, "encoding: GBK")
    (tmp_path / "cards/g/deck.csv").write_bytes(data)
    return project


def test_one_chinese_word_in_an_english_list_needs_its_encoding_stated(tmp_path):
    text = "name,text\n" + "Apple,Draw a card and discard another\n" * 30 + "牛奶,Heal\n"
    result = gbk_set(tmp_path, text.encode("gbk")).run("list", "--json")
    assert (result.json[0]["pieces"][-1]["name"], result.err) == ("牛奶", "")


def test_the_euro_sign_that_windows_writes_in_gbk_is_refused_at_its_place(tmp_path):
    result = gbk_set(tmp_path, "name,text\n香蕉,5 ".encode("gbk") + b"\x80\n").run("check")
    assert result.status == 1
    for said in ("deck.csv:2:6", "not valid GBK", "save the file as UTF-8"):
        assert said in result.err + result.out
