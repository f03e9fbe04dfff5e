"""Two languages on one piece."""

import numpy as np
import pytest
from support import squeezed

GERMAN = {"Apple": "Apfel", "Take a pear.": "Nimm eine Birne.", "Worth": "Wert", "Fresh": "Frisch"}
ADDRESSES = {
    "Apple": "fruit/a.name",
    "Take a pear.": "fruit/a.text",
    "Worth": "set:fruit.fields.worth.label",
    "Fresh": "layout:mine.1",
}


def translated(project, words=GERMAN, language="de"):
    entries = (
        f'msgctxt "{ADDRESSES[source]}"\nmsgid "{source}"\nmsgstr "{text}"\n'
        for source, text in words.items()
    )
    project.write(f"games/orchard/locales/{language}.po", "\n".join(entries))


@pytest.fixture
def game(project):
    project.write("games/orchard/rulebook.md", "# Rules\n\nThis is never translated.")
    project.write(
        "cards/orchard/fruit.yaml",
        """
        fields: {worth: {type: number, label: Worth}}
        cards: [{id: a, name: Apple, text: Take a pear., worth: 7}]
        """,
    )
    translated(project)
    return project


def side(built, which="front"):
    return squeezed(built.text_in(built.placements("fruit/a", which)[0]))


def test_basic_shows_both_languages_and_a_reprint_remembers_them(game):
    alone, both = game.build(), game.build("--lang", "en+de")
    assert side(alone) == "AppleWorth7Takeapear."
    assert side(both) == "AppleApfelWorthWert7Takeapear.NimmeineBirne."
    assert both.folder.name == "en+de-4p-a4"
    assert "nothing changed" in game.run("build", "--since", both.manifest["build"]).out
    translated(game, GERMAN | {"Apple": "Boskop"})
    assert "Boskop" in side(game.build("--since", both.manifest["build"]))


def test_a_set_puts_the_second_language_on_its_backs(game):
    game.edit("cards/orchard/fruit.yaml", "cards:", "second_language: back\ncards:")
    assert side(game.build(), "back") == "fruit"
    game.edit("games/orchard/game.yaml", "language: en", "language: en\nsecond_language: de")
    built = game.build()
    assert (side(built), side(built, "back")) == (
        "AppleWorth7Takeapear.",
        "ApfelWert7NimmeineBirne.",
    )
    assert built.pieces["fruit/a"]["back"]["name"] == "Apfel"


def test_named_values_parts_and_typed_words_are_in_the_second_language(game):
    game.write(
        "layouts/mine.yaml",
        """
        fields: {name: text, text: text}
        let: {loud: "{{ name | upper }}"}
        parts:
          gloss: {text: "{{ said }}", second_language: true}
        draw:
          - in: safe
            column:
              - {part: gloss, with: {said: "{{ loud }}"}}
              - repeat: "{{ labelled }}"
                row: [{text: "{{ item.label }}"}, {part: gloss, with: {said: "{{ item.label }}"}}]
              - {text: Fresh, second_language: true}
              - {text: "{{ text }}"}
        """,
    )
    game.edit("cards/orchard/fruit.yaml", "cards:", "layout: mine\ncards:")
    assert side(game.build("--lang", "+de")) == "APFELWorthWertFrischTakeapear."


def test_the_second_language_has_its_own_direction_and_styles(game):
    translated(game, {"Apple": "تفاحة", "Take a pear.": "خذ", "Worth": "قيمة"}, "ar")
    game.write(
        "layouts/mine.yaml",
        "fields: {name: text, text: text}\ndraw:\n"
        "- {in: safe, size: 20, text: '{{ name }}', second_language: true}\n"
        "- {in: safe, top: 30, text: '{{ text }}'}",
    )
    game.edit("cards/orchard/fruit.yaml", "cards:", "layout: mine\ncards:")
    game.write("layouts/orchard/theme.yaml", "languages: {ar: {colors: {ink: green}}}")
    face = np.asarray(game.build("--lang", "en+ar").face("fruit/a"))
    columns = np.nonzero((face == (0, 128, 0)).all(axis=2))[1]
    assert columns.min() > face.shape[1] / 2


def test_a_missing_translation_of_a_piece_is_an_error(game):
    translated(game, {"Apple": "Apfel", "Worth": "Wert"})
    said = game.errors("--lang", "en+de")
    assert "“Take a pear.” is missing from games/orchard/locales/de.po" in said.replace("\\", "/")
    assert "never translated" not in said
    assert "DRAFT" in side(game.build("--lang", "en+de", "--draft", warnings=True)).upper()


def test_an_unknown_second_language_is_refused(game):
    result = game.run("build", "--lang", "en+fr")
    assert (result.status, "has no language `fr`" in result.err) == (2, True)
    game.edit("games/orchard/game.yaml", "language: en", "language: en\nsecond_language: fr")
    assert "game.yaml:4" in game.errors()


def test_preflight_inspects_a_back_in_the_second_language(game):
    game.write("layouts/orchard/theme.yaml", "languages: {de: {colors: {ink: paper}}}")
    game.edit("cards/orchard/fruit.yaml", "cards:", "second_language: back\ncards:")
    found = game.run("check", "--lang", "en+de", "--json").json["diagnostics"]
    assert [each["code"] for each in found] == ["contrast"]
