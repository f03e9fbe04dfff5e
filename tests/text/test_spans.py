"""Spans, languages and the warnings about text, from a project's files to its PDF."""

import pytest
from PIL import ImageChops

from generator.base.diagnostics import Fault
from generator.resolve.translation.pseudo import pseudo
from generator.resolve.translation.review import check_translation

RED = (200, 0, 0)


@pytest.fixture
def cards(project):
    """Writes cards that show only their text, at 20 pt."""

    def write(*texts, node="", theme=""):
        project.write("layouts/orchard/theme.yaml", theme or 'colors: {blood: "#c80000"}')
        node = f'{{text: "{{{{ text }}}}", margin: 6, size: 20, color: black, {node}}}'
        layout = f"fields: {{text: text}}\nbackground: white\ndraw: [{node}]"
        project.write("layouts/orchard/plain.yaml", layout)
        rows = "".join(f"\n  - {{id: c{n}, text: '{text}'}}" for n, text in enumerate(texts))
        project.write("cards/orchard/fruit.yaml", f"layout: plain\nback: none\ncards:{rows}")
        return project

    return write


def face(output, number):
    image = output.face(f"fruit/c{number}", dpi=127)  # 5 pixels a millimetre
    return image.crop((10, 10, image.width - 10, image.height - 10))


def ink(image):
    return image.convert("L").point(lambda level: 255 * (level < 160)).getbbox()


def fingerprints(output):
    return [piece["fingerprint"] for piece in output.pieces.values()]


def warnings(project, code):
    found = project.run("check", "--json").json["diagnostics"]
    return [each for each in found if each["code"] == code]


def test_a_span_has_its_colour_and_underline_and_copies_as_its_words(cards):
    output = cards("nun nun", "nun [nun]{color=blood}", "[nun nun]{.underline}").build()
    plain, colored, underlined = (face(output, number) for number in range(3))
    assert output.text_in(output.placements("fruit/c1")[0]) == "nun nun"
    left, _, right, bottom = ink(plain)
    middle = (left + right) // 2
    halves = colored.crop((0, 0, middle, 99)), colored.crop((middle, 0, 250, 99))
    assert [RED in {color for _, color in half.getcolors(9999)} for half in halves] == [False, True]
    rule = ink(underlined.crop((0, bottom + 2, 250, 99)))
    assert rule[0] <= left
    assert rule[2] >= right


def test_a_named_style_gives_only_what_it_sets(cards):
    theme = "styles: {loud: {bold: true, color: red}, half: {size: 10}, keyword: {italic: true}}"
    texts = "[H]{.loud}", "[**H**]{color=red}", "[H]{.keyword}", "*H*", "H", "[H]{.half}"
    output = cards(*texts, theme=theme).build()
    loud, spelled, keyword, italic, *_ = fingerprints(output)
    assert loud == spelled != keyword == italic
    whole, half = (box[3] - box[1] for box in (ink(face(output, 4)), ink(face(output, 5))))
    assert half == pytest.approx(whole / 2, abs=1.5)


@pytest.mark.parametrize("font", ["Noto Sans", "Nunito"])  # with and without its own
def test_small_capitals_are_short_capitals_that_copy_as_typed(cards, font):
    output = cards("[ph]{.smallcaps}", "PH", node=f"font: {font}").build()
    small, capitals = ink(face(output, 0)), ink(face(output, 1))
    assert small[3] == pytest.approx(capitals[3], abs=1)
    assert 0.7 < (small[3] - small[1]) / (capitals[3] - capitals[1]) < 0.88
    assert output.text_in(output.placements("fruit/c0")[0]) == "ph"


def test_features_work_on_a_span_and_on_a_node(cards):
    output = cards("79", "[79]{features=onum}").build()
    assert ink(face(output, 1))[3] > ink(face(output, 0))[3] + 3  # old-style digits descend
    assert fingerprints(cards("79", node="features: onum").build()) == fingerprints(output)[1:]
    assert (
        "`old-style` is not an OpenType feature" in cards("7", node="features: old-style").errors()
    )


def test_a_span_that_means_nothing_prints_as_typed_with_a_warning(cards):
    project = cards("[a]{.keywrod}", "[b]{colour=red}", "[c]{color=x}", r"[d]\{.e}")
    said = project.build("--draft", warnings=True).text("cards.pdf")
    assert all(each in said for each in ("[a]{.keywrod}", "{colour=red}", "{color=x}", "[d]{.e}"))
    style, key, color = warnings(project, "markup")
    assert "`keyword`" in style["hint"]
    assert "`color`" in key["hint"]
    assert (color["file"], color["line"]) == ("cards/orchard/fruit.yaml", 6)


def test_japanese_in_an_english_edition_has_japanese_letterforms(cards):
    texts = "直ちに骨", "[直ちに骨]{lang=ja}", "直骨", "[直骨]{lang=ja}", "[直骨]{lang=zh}"
    output = cards(*texts, "这骨", "[这骨]{lang=zh}").build()
    sentence, marked, name, japanese, chinese, simplified, also = fingerprints(output)
    assert (sentence, name, simplified) == (marked, japanese, also)
    assert ImageChops.difference(face(output, 3), face(output, 4)).getbbox()
    assert fingerprints(cards("直骨").build()) == [chinese]
    assert fingerprints(cards("直骨", node="language: ja").build()) == [japanese]


def test_a_span_is_hyphenated_in_its_own_language(typeset):
    word = "Schifffahrt"
    assert typeset(f"[{word}]{{lang=de}}", width=13).lines == ["Schiff-", "fahrt"]


def test_a_rulebook_has_spans_products_and_their_warning(cards):
    project = cards("x")
    text = "# Rules\n\nRoll 2*d6 + 3*level, and [bleed]{color=blood .bold}.\n\nThen a*b*c."
    project.write("games/orchard/rulebook.md", text)
    output = project.build("--draft", warnings=True)
    assert "Roll 2*d6 + 3*level, and bleed." in output.text("rulebook.pdf")
    assert RED in {color for _, color in output.image("rulebook.pdf", dpi=150).getcolors(99999)}
    assert [(each["line"], "a*b*c" in each["message"]) for each in warnings(project, "markup")] == [
        (5, True)
    ]


def test_a_word_from_two_fonts_is_reported_and_a_change_of_script_is_not(cards):
    project = cards("Việt", "Go获得HP", "a[b]{lang=ja} ♜x", node="font: Righteous")
    (found,) = warnings(project, "font-fallback")
    assert all(each in found["message"] for each in ("`Việt`", "Righteous has no `ệ`", "Noto Sans"))


def test_a_translation_keeps_the_spans_of_its_source():
    check_translation("[Fly]{.keyword} [a]{lang=la}", "[b]{lang=fr} [Vol]{.keyword}")
    with pytest.raises(Fault, match=r"lacks the source's `\[…\]\{\.keyword\}`"):
        check_translation("[Fly]{.keyword}", "[Vol] {.keyword}")
    assert pseudo("[a]{.keyword color=red}").endswith("]{.keyword color=red}")


def test_a_language_that_loses_the_title_font_is_told_how_to_get_one(project):
    theme = "fonts: {title: Righteous}\n"
    project.write("layouts/orchard/theme.yaml", theme)
    project.write("cards/orchard/fruit.yaml", "cards: [{id: a, name: Apple}]")
    for language, name in (("ru", "Яблоко"), ("de", "Äpfel")):
        assert project.run("translate", "update", "orchard", "--lang", language).status == 0
        project.edit(
            f"games/orchard/locales/{language}.po",
            '"Apple"\nmsgstr ""',
            f'"Apple"\nmsgstr "{name}"',
        )
    (found,) = warnings(project, "title-font")
    assert (found["file"], "`ru`" in found["message"]) == ("layouts/orchard/theme.yaml", True)
    assert "languages: {ru: {fonts: {title: [FAMILY]}}}" in found["hint"]
    project.write("layouts/orchard/theme.yaml", theme + "languages: {ru: {fonts: {title: Nunito}}}")
    assert warnings(project, "title-font") == []


def test_a_span_survives_a_change_of_case(cards):
    text = "[a]{.keyword color=blood}"
    output = cards(f'{{{{ "{text}" | upper }}}}', text.replace("[a]", "[A]")).build()
    assert len(set(fingerprints(output))) == 1


def test_a_pseudo_language_is_not_asked_for_a_title_font(project):
    project.write("layouts/orchard/theme.yaml", "fonts: {title: [Righteous, Smiley Sans]}")
    project.write(
        "cards/orchard/fruit.yaml", "cards: [{id: a, name: 苹果和梨和桃和李和杏和梅和枣}]"
    )
    assert "lose the game's font" not in project.run("build", "--lang", "pseudo", "--draft").err
