import pytest

from generator.resolve.translation.pseudo import pseudo

FRUIT = "cards/orchard/fruit.yaml"
PO = "games/orchard/locales/de.po"


def test_everything_printed_is_in_the_language(project, german):
    project.write("games/orchard/rulebook.md", "# Rules\n\nPlay {{ rules.rounds }} rounds.")
    german.fill({"Rules": "Regeln", "Play {{ rules.rounds }} rounds.": "{{rules.rounds}} Runden."})
    built = project.build("--lang", "de")
    assert built.folder.name == "de-4p-a4"
    card = built.text_in(built.placements("fruit/apple")[0])
    assert all(word in card for word in ("Apfel", "Nimm für", "Birne"))
    assert "Bogen 1 von 2" in built.text("cards.pdf")
    assert "24 Runden." in built.text("rulebook.pdf")
    assert "Obstgarten" in built.text("guide.pdf")


def test_a_changed_number_reaches_the_translation(project, german):
    before = german.path().read_bytes()
    project.edit("games/orchard/game.yaml", "pick_cost: 3", "pick_cost: 7")
    assert german.fields("fruit/apple")["text"] == "Nimm für 💵7 eine **Birne**."
    german.run("update")
    assert german.path().read_bytes() == before


@pytest.mark.parametrize("updated", [False, True])
def test_a_stale_entry_stops_the_build_at_its_line(project, german, updated):
    german.reword()
    if updated:
        german.run("update")
    errors = project.errors("--lang", "de")
    assert f"{PO}:{german.line('Nimm für')}:9: error: fruit/apple.text: " in errors
    assert all(word in errors for word in ("stale", "to take a", "to steal a", "translate accept"))
    assert not (project.root / "output").exists()


def test_a_missing_entry_stops_the_build(project, german):
    project.edit(FRUIT, "players: 3+", "flavor: Juicy.")
    assert f"{FRUIT}:12:13: error: fruit/pear.flavor" in project.errors("--lang", "de")
    german.run("update")
    line = german.line('msgid "Juicy."') + 1
    assert f"{PO}:{line}:9: error: fruit/pear.flavor" in project.errors("--lang", "de")


def test_a_draft_prints_the_source_marked(project, german):
    sound = project.build("--lang", "de", "--draft")
    german.reword()
    draft = project.build("--lang", "de", "--draft", warnings=True)
    assert "to steal a" in draft.text_in(draft.placements("fruit/apple")[0])
    assert "entwurf" in draft.text_in(draft.placements("fruit/apple")[0]).lower()
    assert "entwurf" not in draft.text_in(draft.placements("fruit/pear")[0]).lower()
    assert draft.pieces["fruit/pear"] == sound.pieces["fruit/pear"]


@pytest.mark.parametrize("damage", [("Apfel", ""), ('"Apfel"', '"Apfel')])
def test_all_builds_the_sound_languages_and_fails(project, german, damage):
    german.fill(language="fr")
    project.edit(PO, *damage)
    assert PO in project.errors("--lang", "all")
    folders = sorted(path.name for path in (project.root / "output/orchard").iterdir())
    assert folders == ["en-4p-a4", "fr-4p-a4"]


@pytest.mark.parametrize(
    ("source", "text", "said"),
    [
        ("Pay {{ cost }}.", "Zahle 3.", "lacks the source's `{{ cost }}`"),
        ("Pay {{ cost }}.", "Zahle {{ cost }} {{ players }}.", "has `{{ players }}`"),
        ("Pay {{ cost }}.", "Zahle {{ cost + 1 }}.", "has `{{ cost + 1 }}`"),
        ("Pay {{ cost }}.", "{{ plural(cost, one='a', other='b') }}", "lacks"),
        ("Pay {{ cost }}.", "{{ cost }} {{ plural(players, one='a', other='b') }}", "has"),
        ("Pay {{ cost }}.", "{{ cost }} {{ plural(cost, eins='a') }}", "not a plural category"),
        ("Pay {{ cost }}.", "Zahle {{ cost.", "not closed"),
        ("Pay {{ cost }}.", "Zahle {{ cost cost }}.", "cannot read"),
        ("Go {{ 'on' if cost > 2 else 'off' }}", "{{ 'an' if cost > 3 else 'aus' }}", "lacks"),
        ("Pay {{ cards.fruit.pear.name }}", "{{ cards.fruit.apple.name }}", "lacks"),
        ("Pay 💵.", "Zahle 💶.", "lacks the source's `💵` and has `💶`"),
        ("Gain ⭐⭐.", "Nimm ⭐.", "lacks the source's `⭐⭐`"),
        ("Pay :coin:.", "Zahle :münze:.", "`:coin:`"),
        ("Pay {{ cost }} 💵 to {{ players }}.", "An {{players}}: 💵{{ cost }}.", None),
        ("Pay {{ cost }}.", "{{ plural(cost, one='eins', other=cost ~ ' Stück') }}", None),
        ("{{ cost }} {{ plural(cost, one='a', other='b') }}", "{{ cost }} Stück", None),
        ("Go {{ 'on' if cost > 2 else 'off' }}", "{{ 'an' if cost > 2 else 'aus' }}", None),
        ("Eat {{ name }} ❤️", "❤️ {{ name | lower }} ❤️", None),
    ],
)
def test_a_translation_has_its_sources_values_and_icons(project, translator, source, text, said):
    project.edit(FRUIT, "icon: 🍎", f'flavor: "{source}"')
    translator.fill({"fruit/apple.flavor": text})
    result = project.run("list", "--lang", "de")
    assert result.status == bool(said), result.err
    if said:
        assert f"{PO}:{translator.line(f'msgstr {chr(34)}{text}')}:9: error:" in result.err
        assert said in result.err
        assert translator.pending() == {"fruit/apple.flavor": "invalid"}


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("de", {0: "other", 1: "one", 2: "other"}),
        ("fr", {0: "one", 2: "other"}),
        ("ru", {1: "one", 3: "few", 5: "many", 11: "many", 21: "one", 1.5: "other"}),
        ("ar", {0: "zero", 1: "one", 2: "two", 7: "few", 11: "many", 100: "other"}),
        ("ja", {1: "other"}),
    ],
)
def test_plurals_follow_cldr(project, translator, language, forms):
    every = ", ".join(f"{name}='{name}'" for name in ("zero", "one", "two", "few", "many", "other"))
    values = [f"{{{{ rules.n[{index}] }}}}" for index in range(len(forms))]
    project.edit("games/orchard/game.yaml", "rules:", f"rules:\n  n: {list(forms)}")
    project.edit(FRUIT, "icon: 🍎", f"flavor: Take {' '.join(values)}")
    text = " ".join(f"{value}={{{{ plural({value[3:-3]}, {every}) }}}}" for value in values)
    translator.fill({"fruit/apple.flavor": text}, language, rest=with_all_forms)
    printed = translator.fields("fruit/apple", language=language)["flavor"]
    assert printed == " ".join(f"{number}={form}" for number, form in forms.items())


def with_all_forms(source):
    return source.replace("other=", "zero='', two='', few='', many='', other=")


def test_a_plural_without_the_languages_forms_is_warned_of(project, translator):
    text = "💵{{ cost }} {{ plural(cost, one='a', other='b') }} {{ cards.fruit.pear.name }}"
    translator.fill({"fruit/apple.text": text}, "ru", rest=with_all_forms)
    result = project.run("list", "--lang", "ru")
    assert "warning: fruit/apple.text: `plural` has no form for few, many" in result.err


def test_an_unknown_language_lists_those_there_are(project, german):
    result = project.run("build", "--lang", "fr")
    assert result.status == 2
    assert "it has en, de" in result.err


@pytest.mark.parametrize("name", ["zh_CN", "zh-cn"])
def test_a_tag_has_many_spellings(project, translator, name):
    translator.fill({"Apple": "苹果"}, "zh-CN")
    translator.path("zh-CN").rename(translator.path(name))
    for tag in ("zh_CN", "zh-cn", "zh-CN"):
        assert translator.fields("fruit/apple", language=tag)["name"] == "苹果"
        translator.run("update", "--lang", tag)
    assert [path.stem for path in translator.path().parent.iterdir()] == [name]


def test_two_files_of_one_language_are_refused(project, translator):
    translator.fill(language="zh-CN")
    translator.path("zh_CN").write_bytes(translator.path("zh-CN").read_bytes())
    assert "same language" in project.errors("--lang", "zh-CN")


def test_a_language_that_only_some_games_have(project, german):
    project.write("games/dice/game.yaml", "format: 1\ntitle: Dice")
    project.write("cards/dice/faces.yaml", "cards: [{id: one, name: One}]")
    result = project.run("list", "--lang", "de", "--json")
    assert [listing["game"] for listing in result.json] == ["orchard"]
    assert "note: dice has no language `de`" in result.err
    assert project.run("list", "dice", "orchard", "--lang", "de").status == 2


def test_check_finds_overflow_and_glyphs_at_the_translations_line(project, german):
    german.fill({"fruit/pear.name": "Birne " * 200, "fruit/apple.name": "ᚠᚢᚦ"})
    found = project.run("check", "--json").json["diagnostics"]
    assert {(each["code"], each["file"], each["line"]) for each in found} == {
        ("missing-glyph", PO, german.line("ᚠᚢᚦ")),
        ("overflow", PO, german.line("Nimm für")),
    }


def test_pseudo_is_accented_and_longer(project):
    built = project.build("--lang", "pseudo")
    name = built.pieces["fruit/apple"]["name"]
    assert len(name) == 7
    assert not name.isascii()
    assert name in built.text("cards.pdf")
    assert "💵3" in built.pieces["fruit/apple"]["fields"]["text"]
    assert not (project.root / "games/orchard/locales").exists()


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ("Pay :coin: or \\* **now** 1️⃣", [":coin:", "\\*", "**ñ", "w** 1️⃣"]),
        ("{{ plural(n, one='card') }}", ["plural(n, one='çá"]),
        ("{{ a | where('kind', 'can') | join(' and ') }}", ["where('kind', 'can')", "ñd "]),
        ("{{ 'yes' if a == 'one' }}", ["'ý", "a == 'one'"]),
        ("抽一张牌。", ["抽一张牌éñçé。"]),
    ],
)
def test_pseudo_keeps_values_icons_and_markup(source, kept):
    assert all(part in pseudo(source) for part in kept), pseudo(source)


def test_pseudo_grows_by_two_fifths():
    assert len(pseudo("Draw a card, then discard one." * 10)) == 420
