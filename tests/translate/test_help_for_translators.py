"""Memory, terms, notes, labels and proofs."""

import re

import pytest

FRUIT, PO = "cards/orchard/fruit.yaml", "games/orchard/locales/de.po"


def basket(project, **texts):
    cards = "".join(
        f'\n  - {{id: {id}, name: "{n}", text: "{text}"}}'
        for n, (id, text) in enumerate(texts.items())
    )
    project.write("cards/orchard/basket.yaml", "cards:" + cards)


def warnings(project, *args):
    game = project.read("games/orchard/game.yaml")  # one edition is checked sooner than three
    project.write("games/orchard/game.yaml", game.replace("2-4", "4").replace("2: 20, 3: 22, ", ""))
    found = project.run("check", "--json", *args).json["diagnostics"]
    return [each["subject"] for each in found if each["code"] == "term"]


def test_memory_fills_in_from_another_game_for_review(project, german):
    project.write("games/jam/game.yaml", "format: 1\ntitle: Jam")
    text = "Pay 💵{{ cost }} to sell a **{{ cards.fruit.pear.name }}**."
    cards = f'[{{id: pear, name: Pear}}, {{id: jar, name: Jar, cost: 1, text: "{text}"}}]'
    project.write("cards/jam/fruit.yaml", f"cards: {cards}")
    for _ in range(2):
        assert "1 stale" in project.run("translate", "update", "jam", "--lang", "de").out
        po = project.read("games/jam/locales/de.po")
        assert f"Filled in from fruit/pear.name in {PO}" in po
    assert '#, fuzzy\nmsgctxt "fruit/pear.name"\nmsgid "Pear"\nmsgstr "Birne"' in po
    assert "Its translation" not in po.partition('msgid "Jam"')[0]
    assert "Its translation: Nimm für" in po
    assert "1 accepted" in project.run("translate", "accept", "jam", "--all").out


def test_memory_does_not_pass_on_what_is_not_reviewed(project, german):
    project.edit(PO, 'msgctxt "fruit/pear.name"', '#, fuzzy\nmsgctxt "fruit/pear.name"')
    basket(project, a="Pear", b="Apple")
    german.run("update")
    assert [german.pending()[f"basket/{id}.text"] for id in "ab"] == ["missing", "stale"]


@pytest.mark.parametrize(
    ("language", "name", "right", "wrong"),
    [
        ("de", "Apfel", "Iss zwei Äpfel.", "Iss zwei Früchte."),
        ("ru", "Красное яблоко", "Съешьте пять красных яблок.", "Съешьте пять красных слив."),
        ("pl", "Jabłko", "Zjedz z jabłkami.", "Zjedz owoce."),
        ("ar", "التفاحة", "كُل تفاحتين.", "كُل ثمرتين."),
        ("ja", "りんご", "りんごを食べる。", "リンゴを食べる。"),
        ("ko", "사과", "사과를 먹는다.", "과일을 먹는다."),
    ],
)
def test_a_term_is_found_in_its_inflected_forms(project, translator, language, name, right, wrong):
    basket(project, a="Eat two apples.", b="Eat two **Apples**.", c="Eat a pineapple.")
    texts = {"Apple": name, "basket/a.text": right, "basket/b.text": wrong, "basket/c.text": wrong}
    translator.fill(texts, language)
    assert warnings(project, "--lang", language) == ["basket/b.text"]


def test_a_lacking_term_never_stops_a_build_and_is_accepted_until_reworded(project, german):
    basket(project, a="Eat an Apple.", b="Sell an Apple.")
    german.fill({"basket/a.text": "Iss Obst.", "basket/b.text": "Verkaufe Obst."})
    assert project.run("build", "--lang", "de", "--strict").status == 0
    german.run("accept", "--all")
    german.run("accept", "basket/a.text")
    german.run("update")
    assert warnings(project) == ["basket/b.text"]
    basket(project, a="Eat one Apple.", b="Sell an Apple.")
    german.run("accept", "--all")
    assert warnings(project) == ["basket/a.text", "basket/b.text"]


@pytest.mark.parametrize("comment", ["forms: Frucht, Obst", "not a term"])
def test_a_comment_on_the_name_settles_every_entry(project, german, comment):
    basket(project, a="Eat an Apple.")
    german.fill({"basket/a.text": "Iss Obst."})
    project.edit(PO, 'msgctxt "fruit/apple.name"', f'# {comment}\nmsgctxt "fruit/apple.name"')
    assert warnings(project, "--lang", "de") == []


def test_words_are_terms_in_a_chinese_source_too(project, translator):
    project.edit("games/orchard/game.yaml", "language: en", "language: zh\nwords: {coin: 金币}")
    basket(project, a="获得两枚金币。", b="失去金币。")
    translator.fill({"金币": "Gold", "basket/a.text": "Nimm Geld.", "basket/b.text": "Gold weg."})
    assert warnings(project, "--lang", "de") == ["basket/a.text"]


@pytest.mark.parametrize(
    ("text", "printed"),
    [("{{ '甲乙'[1] }}", "乙"), ("{{ ['I', 'II'][1] }}", "II"), ("{{ '甲'[1] }}", None)],
)
def test_labels_can_be_translated(project, translator, text, printed):
    basket(project, a="{{ 'AB'[1] }}")
    translator.fill({"basket/a.text": text}, "ja")
    if printed:
        assert translator.fields("basket/a", language="ja")["text"] == printed
    else:
        assert "has 1 of the source's 2 labels" in project.run("check").err


@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "Nimm dir eine neue Karte vom Stapel. "), ("ja", "山札から引く。")],
)
@pytest.mark.usefixtures("measuring")
def test_the_noted_length_fits_and_half_more_does_not(project, translator, language, words):
    translator.fill({}, language)
    note = translator.entries(language)["fruit/apple.text"].comment
    length = int(re.search(r"About (\d+) characters fit \(\d+ at full size\)", note)[1])
    for share, status in ((1.5, 1), (0.9, 0)):
        values = "💵{{ cost }}{{ cards.fruit.pear.name }}"
        po = translator.po(language)
        po.find("fruit/apple.text", by="msgctxt").msgstr = (words * 99)[
            : int(length * share)
        ] + values
        po.save()
        result = project.run("build", "--lang", language, "--only", "fruit/apple")
        assert (result.status, "does not fit" in result.err) == (status, bool(status))


@pytest.mark.usefixtures("measuring")
def test_a_text_on_no_piece_says_where_it_prints(project, translator):
    words = "words: {tip: Pick early, spare: Never said}"
    project.edit("games/orchard/game.yaml", "rules:", f"{words}\nrules:")
    project.write("games/orchard/rulebook.md", "| Tip |\n|---|\n| {{ words.tip }}! |")
    project.edit(FRUIT, "title: Fruit", "title: Fruit\noptional: true\nsubstitute: nuts")
    translator.run("update", "--lang", "de")
    tip, nuts, spare = (
        translator.po().find(t).comment for t in ("Pick early", "nuts", "Never said")
    )
    assert tip == "In the rulebook's text or tables\nAny length fits: the text flows on."
    assert nuts.startswith("In the printing guide") and nuts.endswith("the text flows on.")
    assert "not found" in spare


@pytest.mark.usefixtures("measuring")
def test_a_label_says_which_pieces_print_it(project, translator):
    layout = """
        draw:
          - {left: 5, top: 5, width: 20, height: 6, text: Harvest, size: 9, min_size: 9}
          - {left: 5, top: 20, width: 50, height: 6, text: "No {{ players }}", size: 9, min_size: 9}
        """
    project.write("layouts/orchard/crate.yaml", layout)
    project.write(
        "cards/orchard/crates.yaml", "title: Crates\nlayout: crate\ncards: [{id: a}, {id: b}]"
    )
    translator.run("update", "--lang", "de")
    notes = [translator.po().find(text).comment for text in ("Harvest", "No {{ players }}")]
    assert all(note.startswith("On 2 cards of “Crates”") for note in notes)
    short, long = (int(re.search(r"About (\d+)", note)[1]) for note in notes)
    assert 9 <= short <= 14  # a letter of 9 pt is about 1.6 mm wide
    assert 25 <= long <= 35


def test_a_draft_falls_back_to_the_chosen_language(project, german):
    def names(*args):
        assert project.run("build", "--lang", "ar", "--draft", *args).status == 0
        return project.read("output/orchard/ar-4p-a4-draft/manifest.json")

    german.run("update", "--lang", "ar")
    assert "Birne" not in names()
    assert "Birne" in names("--fallback", "de")
    german.run("update", "--lang", "ar", "--reference", "de")
    assert "Birne" in names()
    assert "Birne" not in names("--fallback", "en")
    assert project.run("build", "--lang", "ar").status == 1
    assert project.run("build", "--lang", "ar", "--fallback", "de").status == 2
    assert project.run("build", "--lang", "ar", "--draft", "--fallback", "fi").status == 2


def test_pseudo_rtl_runs_from_the_right(project):
    basket(project, a="Wm Kt")
    built = project.build("--lang", "pseudo-rtl", "--only", "basket/a", "--backs", "none")
    page = built.text_page("cards.pdf", 1)
    lefts = {page.get_text_range(n, 1): page.get_charbox(n)[0] for n in range(page.count_chars())}
    assert lefts["K"] < lefts["W"]


def test_an_obsolete_plural_entry_is_kept(project, german):
    old = '#~ msgid "Pear"\n#~ msgid_plural "Pears"\n#~ msgstr[0] "Birne"\n#~ msgstr[1] "Birnen"\n'
    project.write(PO, project.read(PO) + f"\n{old}\n{old.replace('Pear', 'Fig')}")
    german.reword()
    german.run("update")
    assert old in project.read(PO)


def test_short_octal_escapes(project, german):
    project.edit(PO, '"Birne"', r'"Bir\55ne\41 \303\244\x21"')
    assert german.fields("fruit/pear")["name"] == "Bir-ne! ä!"


def test_a_gettext_modifier_names_a_script(project, german):
    german.path().rename(german.path("sr@latin"))
    for tag in ("sr@latin", "sr-Latn", "sr"):
        assert german.fields("fruit/pear", language=tag)["name"] == "Birne"
    german.run("update")
    assert [path.name for path in german.path().parent.iterdir()] == ["sr@latin.po"]


def test_a_keyword_is_a_term_in_the_rulebook_and_reported_once_on_a_card(project, translator):
    project.edit("games/orchard/game.yaml", "rules:", "keywords: {ripe: {name: ripe}}\nrules:")
    project.write("games/orchard/rulebook.md", "Pick what is ripe.")
    basket(project, a="It is ripe.")
    translator.fill({"ripe": "reif", "It is ripe.": "Fertig.", "Pick what is ripe.": "Pflücke."})
    assert [subject.partition(":")[0] for subject in warnings(project)] == ["rulebook"]
