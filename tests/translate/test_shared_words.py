"""The words that pnpgen itself prints: shipped, or translated once for a project."""

import json

import polib
import pytest

from generator.resolve.tool_words import FOLDER

ENGLISH = json.loads((FOLDER / "english.json").read_bytes())


def entry(key, text):
    return f'\nmsgctxt "tool:{key}"\nmsgid {json.dumps(ENGLISH[key])}\nmsgstr "{text}"\n'


def append(project, language, *entries):
    path = project.root / f"games/orchard/locales/{language}.po"
    path.write_text(path.read_text("utf-8") + "".join(entries), "utf-8")


def shared(project, language="nl"):
    return polib.pofile(str(project.root / f"locales/{language}.po"))


def fill_shared(project, language="nl"):
    po = shared(project, language)
    for each in po:
        each.msgstr = "voorkant" if each.msgctxt == "tool:sheet.front" else each.msgid
    po.save()


def add_dice(project):
    project.write("games/dice/game.yaml", "format: 1\ntitle: Dice\nlanguage: nl")
    project.write("cards/dice/faces.yaml", "cards: [{id: one, name: Een}]")


def test_a_shipped_language_asks_only_for_the_games_text(project, translator):
    translator.fill({}, "pt-BR")
    assert not any(address.startswith("tool:") for address in translator.entries("pt-BR"))
    assert not (project.root / "locales").exists()
    assert "Guia de impressão" in project.build("--lang", "pt-BR").text("guide.pdf")


def test_a_games_own_entry_wins_and_survives_an_update(project, translator):
    translator.fill({}, "fr")
    append(project, "fr", entry("sheet.front", "avers"), entry("sheet.back", ""))
    translator.run("update")
    assert [each for each in translator.entries("fr") if "tool:" in each] == ["tool:sheet.front"]
    text = project.build("--lang", "fr").text("cards.pdf")
    assert "avers" in text
    assert "verso" in text


def test_another_language_is_translated_once_for_all_games(project, translator):
    translator.fill({}, "nl")
    assert set(translator.pending("nl")) == {f"tool:{key}" for key in ENGLISH}
    result = project.run("build", "--lang", "nl")
    assert (result.status, result.err.count("print in English")) == (0, 1)
    fill_shared(project)
    assert translator.pending("nl") == {}
    add_dice(project)
    for game in ("orchard", "dice"):
        assert "voorkant" in project.build(game, "--lang", "nl").text("cards.pdf")
    translator.fill({}, "nl-BE")
    assert translator.pending("nl-BE") == {}


def test_a_file_from_before_new_words_builds_quietly_and_serves_other_games(project, translator):
    translator.fill({}, "nl")
    (project.root / "locales/nl.po").unlink()
    later = ("release.", "guide.booklet", "guide.single", "guide.pawn", "sheet.blank")
    old = {
        key: json.dumps(text)[1:-1] for key, text in ENGLISH.items() if not key.startswith(later)
    }
    old["sheet.front"] = "voorkant"
    text = "".join(entry(*each) for each in old.items())
    append(project, "nl", text.encode().decode("raw_unicode_escape"))
    result = project.run("build", "--lang", "nl", "--strict")
    assert (result.status, result.err) == (0, "")
    result = project.run("build", "--lang", "nl", "--single")
    assert (result.status, result.err.count("print in English")) == (0, 1)
    add_dice(project)
    project.run("translate", "update", "dice", "--lang", "nl")
    assert not (project.root / "games/dice/locales").exists()
    assert "voorkant" in project.build("dice").text("cards.pdf")


@pytest.mark.parametrize(("reference", "front"), [("ru", "ru: лицо"), ("zh-CN", "zh-CN: 正面")])
def test_a_reference_may_be_shipped_or_the_games_own(project, translator, reference, front):
    project.edit("games/orchard/game.yaml", "language: en", "language: zh-CN")
    translator.run("update", "--lang", "vi", "--reference", reference)
    translator.run("update")
    assert front in shared(project, "vi").find("front").comment


def test_a_sheet_carries_them_to_the_projects_file(project, translator):
    translator.run("export", "--lang", "nl")
    sheet = project.root / "orchard-nl.csv"
    text = sheet.read_text("utf-8").replace('"front",""', '"front","voorkant"')
    sheet.write_text(text, "utf-8")
    translator.run("import", sheet)
    assert shared(project).find("front").msgstr == "voorkant"
    assert "tool:sheet.front" not in translator.entries("nl")


def test_an_empty_project_file_offers_the_shipped_words_to_change(project, translator):
    project.write("locales/fr.po", "")
    translator.fill({}, "fr")
    assert translator.pending("fr") == {}
    po = shared(project, "fr")
    assert "Left empty, it prints: recto" in po.find("front").comment
    po.find("front").msgstr = "avers"
    po.save()
    assert "avers" in project.build("--lang", "fr").text("cards.pdf")


def test_the_english_words_can_be_changed_too(project, translator):
    project.write("locales/en.po", "")
    translator.run("update")
    po = shared(project, "en")
    po.find("front").msgstr = "obverse"
    po.save()
    assert "obverse" in project.build().text("cards.pdf")
    assert not translator.path().parent.exists()
