"""`pnpgen release`: its files, update packs and changelog."""

import json
import zipfile

import pypdfium2 as pdfium
import pytest
from fontTools.ttLib import TTFont
from support import Project

FRUIT, GAME = "cards/orchard/fruit.yaml", "games/orchard/game.yaml"
ONE = ("--paper", "a4", "--ink", "color")


@pytest.fixture
def project(tmp_path):
    project = Project.orchard(tmp_path)
    project.edit(GAME, "players:", "version: 1.0\nplayers:")
    return project


def release(project, *flags):
    result = project.run("release", "orchard", *flags)
    assert (result.status, result.err) == (0, "")
    return project.root / "output/orchard/release"


def text_of(path):
    return "".join(page.get_textpage().get_text_bounded() for page in pdfium.PdfDocument(path))


def add_german(project):
    project.run("translate", "update", "orchard", "--lang", "de")
    name = "games/orchard/locales/de.po"
    lines = project.read(name).splitlines()
    for at, line in enumerate(lines):
        if line == 'msgstr ""' and lines[at - 1] != 'msgid ""':
            lines[at] = lines[at - 1].replace("msgid", "msgstr").replace("Apple", "Apfel")
    project.write(name, "\n".join(lines))


def test_every_language_on_both_papers_in_two_inks(project):
    add_german(project)
    folder = release(project)
    names = {
        f"orchard-1.0-{language}-4p-{paper}-{ink}.pdf"
        for language in ("en", "de")
        for paper in ("a4", "letter")
        for ink in ("color", "low-ink")
    }
    assert {path.name for path in folder.glob("*.pdf")} == names
    with zipfile.ZipFile(folder / "orchard-1.0.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            name: (folder / name).read_bytes() for name in names
        }
    assert all(f'href="{name}"' in (folder / "index.html").read_text("utf-8") for name in names)
    built = project.build("--single", "--lang=de", "--paper=letter", "--ink=low", "--players=2-4")
    released = folder / "orchard-1.0-de-4p-letter-low-ink.pdf"
    assert released.read_bytes() == (built.folder / "all.pdf").read_bytes()


def test_the_designers_printer_does_not_reach_the_players(project):
    plain = (release(project, *ONE) / "orchard-1.0.zip").read_bytes()
    project.write("pnpgen.yaml", "back_offset: [1, 2]\nbacks: manual\nmarks: silhouette")
    assert (release(project, *ONE) / "orchard-1.0.zip").read_bytes() == plain


def test_registration_marks_without_cut_files_are_refused(project):
    result = project.run("release", "orchard", "--marks", "silhouette")
    assert result.status == 2 and "--marks silhouette --outlines" in result.err


def test_an_error_in_one_language_leaves_the_last_release_whole(project):
    before = (release(project, *ONE) / "release.json").read_bytes()
    project.run("translate", "update", "orchard", "--lang", "fr")
    project.edit(GAME, "version: 1.0", "version: 1.1")
    assert project.run("release", "orchard", *ONE).status == 1
    assert (project.root / "output/orchard/release/release.json").read_bytes() == before


def test_an_update_pack_has_both_sides_of_a_changed_rulebook_sheet(project):
    pages = ["Alpha", "Bravo", "Charlie", "Delta", "Echo"]
    project.write("games/orchard/rulebook.md", "\n\n```break\n```\n\n".join(pages))
    release(project, *ONE)
    project.edit(GAME, "version: 1.0", "version: 1.1")
    project.edit(GAME, "pick_cost: 3", "pick_cost: 2")
    project.edit("games/orchard/rulebook.md", "Delta", "Dover")
    (pack,) = release(project, *ONE, "--since", "1.0").glob("*update.pdf")
    texts = [page.get_textpage().get_text_bounded() for page in pdfium.PdfDocument(pack)]
    (front,) = (number for number, text in enumerate(texts, 1) if "Charlie" in text)
    assert front % 2 == 1 and "Dover" in texts[front]
    assert "Rulebook, p. 3, 4" in texts[0]
    assert not [text for text in texts if "Bravo" in text or "Echo" in text or ".pdf" in text]


def test_an_update_pack_and_a_changelog_since_a_version(project):
    project.edit(
        FRUIT, "  - id: pear", "  - {name: Fig, text: Sweet.}\n  - {name: Lime}\n  - id: pear"
    )
    release(project, *ONE)
    project.edit(GAME, "pick_cost: 3", "pick_cost: 2")
    project.build()  # still called 1.0, but not what the players have
    project.edit(GAME, "version: 1.0", "version: 1.1")
    project.edit(FRUIT, "name: Fig", "name: Date")
    project.edit(FRUIT, "{name: Lime}", "{name: Plum, cost: 1, count: 2}")
    add_german(project)
    result = project.run("release", "orchard", *ONE, "--since", "1.0")
    assert "no update pack in de" in result.out
    folder = project.root / "output/orchard/release"
    assert (folder / "orchard-1.0.zip").is_file()
    assert (folder / "orchard-1.1-en-changes.txt").read_text("utf-8").splitlines() == [
        *("Orchard · Version 1.1", "Changes since 1.0", ""),
        *("Rules", "  - pick cost", "      Old: 3", "      New: 2", ""),
        *("New", "  - Plum ×2", "", "Removed", "  - Lime ×1", "", "Changed"),
        "  - Apple ×12",
        "      text:",
        "      Old: Pay 💵3 to take a Pear.",
        "      New: Pay 💵2 to take a Pear.",
        "      cost: 3 → 2",
        *("  - Date ×1", "      Renamed from Fig."),
    ]
    (update,) = (
        d for d in json.loads((folder / "release.json").read_bytes())["downloads"] if d["update"]
    )
    last_sheet = text_of(folder / update["file"]).rpartition("Apple")[2]
    assert "Plum" in last_sheet
    assert "Pear" not in last_sheet.partition("Date")[2]


def test_a_version_is_in_the_history_and_names_a_baseline(project):
    project.build("--players", "2")
    project.build()
    assert [each["version"] for each in project.run("history", "--json").json] == ["1.0"] * 2
    assert "orchard 1.0" in project.run("history").out
    for players in ("2", "4"):
        assert "nothing changed" in project.run("build", "--since", "1.0", "--players", players).out
    assert project.run("build", "--since", "0.9").status == 2


@pytest.mark.parametrize("where", ["field", "layout"])
def test_renumbering_is_told_from_a_real_change(project, where):
    number = "{{ position }}/{{ set | length }}"
    values = "{text: '{{ name }} {{ cost }}', top: 9, left: 9}"
    nodes = f"[{values}, {{text: '{number}', top: 70, left: 9}}]"
    project.write("layouts/orchard/own.yaml", f"fields: {{name: text, cost: value}}\ndraw: {nodes}")
    head = f"defaults: {{flavor: '{number}'}}" if where == "field" else "layout: own"
    project.write(
        FRUIT, f"{head}\ncards: [{{name: A, cost: 1}}, {{name: B, cost: 2}}, {{name: C}}]"
    )
    project.build()
    project.edit(FRUIT, "cards: [", "cards: [{name: New, cost: 9}, ")
    project.edit(FRUIT, "cost: 2", "cost: 3")  # B goes from 2 to 3 in the set too
    changed = project.run("diff", "orchard", "--since", "1.0", "--json").json["changed"]
    assert [each.get("only") for each in changed] == ["renumbered", None, "renumbered"]
    assert (
        "Only renumbered:\n  fruit/a, fruit/c"
        in project.run("diff", "orchard", "--since", "1.0").out
    )
    if where == "layout":
        project.edit("layouts/orchard/own.yaml", "draw:", "background: yellow\ndraw:")
        changed = project.run("diff", "orchard", "--since", "1.0", "--json").json["changed"]
        assert not any("only" in each for each in changed)


def test_the_page_brings_the_letters_that_a_device_may_lack(project):
    project.edit(FRUIT, "name: Pear", "name: 梨 كمثرى")
    folder = release(project, *ONE)
    fonts = [TTFont(path) for path in folder.glob("fonts/*")]
    assert {chr(code) for font in fonts for code in font.getBestCmap()} == set("梨كمثرى")
