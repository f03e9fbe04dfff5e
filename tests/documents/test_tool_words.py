"""The words that the tool itself prints."""

import polib
import pytest

from generator.base.markup import parse
from generator.resolve.phrases import Wording
from generator.resolve.templates.translated import lacking_forms
from generator.resolve.tool_words import FOLDER, ToolWords, tool_phrases
from generator.resolve.translation.review import check_translation

LANGUAGES = ("ar", "de", "es", "fr", "it", "ja", "ko", "pl", "pt", "ru", "zh-CN", "zh-TW")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_shipped_language_has_every_text(language):
    """After a change to english.json, run scripts/update_tool_words.py and fill in the files."""
    po = polib.pofile(str(FOLDER / f"{language}.po"))
    assert "model-made" in po.header
    english = [(phrase.address, phrase.scalar.text) for phrase in tool_phrases()]
    assert [(entry.msgctxt, entry.msgid) for entry in po.translated_entries()] == english
    for entry in po:
        check_translation(entry.msgid, entry.msgstr)
        assert lacking_forms(entry.msgstr, language) == [], entry.msgctxt
        assert not any("*" in span.text for span in parse(entry.msgstr)), entry.msgctxt


@pytest.mark.parametrize(
    ("language", "sheet"),
    [
        *(("en-GB", "Sheets"), ("de-AT", "Bögen"), ("zh-Hans-HK", "张数"), ("zh-HK", "張數")),
        *(("zh-Hant", "張數"), ("pt-BR", "Folhas"), ("es-MX", "Hojas"), ("ru-Cyrl-KZ", "Листы")),
        *(("nl", "Sheets"), ("ru-Latn", "Sheets")),
    ],
)
def test_a_regional_tag_finds_its_language(language, sheet):
    assert ToolWords(language)("guide.sheets") == sheet


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("ru", {21: "21 карту", 22: "22 карты", 12: "12 карт."}),
        ("pl", {1: "1 kartę", 22: "22 karty", 21: "21 kart."}),
        ("ar", {5: "5 بطاقات", 54: "54 بطاقة"}),
        ("vi", {1: "1 card.", 2: "2 cards."}),  # English words take English rules
    ],
)
def test_plurals(language, forms):
    for cards, expected in forms.items():
        assert expected in ToolWords(language)("box.holds", cards=cards, size="1")


def test_a_translation_may_use_its_own_plurals():
    czech = '{{ players }} {{ plural(players, one="hráč", few="hráči", other="hráčů") }}'
    words = ToolWords("cs", lambda phrase: Wording(czech, phrase.scalar.place))
    assert [words("sheet.players", players=n) for n in (3, 5)] == ["3 hráči", "5 hráčů"]


def test_a_users_value_stays_text():
    name = "**{{ x }}** :coin:"
    (span,) = parse(ToolWords("en")("guide.board_key", name=name))
    assert span.text.startswith(name)
