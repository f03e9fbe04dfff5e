"""`preview --edit`, by the requests that its page makes."""

import io
import json
import zipfile

import pypdfium2
import pytest
from support import ROOT

from generator.project.folder import ProjectFolder

FRUIT = "cards/orchard/fruit.yaml"
GAME = "games/orchard/game.yaml"
GERMAN = "games/orchard/locales/de.po"


def form(client, id="fruit/pear", **query):
    values = client.call("form", id=id, **query)["values"]
    return {".".join(each["path"][1:]): each for each in values}


def rules(client, **query):
    sections = client.call("rules", **query)
    return {".".join(value["path"]): value for each in sections for value in each["values"]}


def edit(value, text):
    return {"key": value["key"], "text": text, "version": value["version"]}


def files(project):
    return {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()}


def test_writing_needs_the_flag_the_secret_and_the_page_itself(project, serve):
    client, plain, before = serve(edit=True), serve(), files(project)
    edits = [edit(form(client)["name"], "Plum")]
    assert "#" not in plain.url
    refusals = [
        plain.post("save", edits, {"X-Secret": client.secret}),
        plain.post("download"),
        client.post("save", edits, {"X-Secret": ""}),
        client.post("save", edits, {"X-Secret": client.secret[:-1]}),
        client.post("save", edits, {"Origin": ""}),
        client.post("save", edits, {"Origin": "http://127.0.0.1:1"}),
        client.post("save", edits, {"Sec-Fetch-Site": "cross-site"}),
    ]
    assert [each.status for each in refusals] == [403] * 7
    assert client.get("/edit/save").status == 404
    assert all(client.secret.encode() not in client.get(path).body for path in ("/", "/revision"))
    assert files(project) == before


def test_only_a_declared_value_can_be_named(project, serve):
    client, before = serve(edit=True), files(project)
    version = form(client)["name"]["version"]
    keys = [["piece:fruit/pear", "layout"], ["game", "format"], ["translation:../x", "a"], [GAME]]
    for key in (*map(json.dumps, keys), "[", '["\\u"]'):
        response = client.post("save", [{"key": key, "text": "x", "version": version}])
        assert json.loads(response.body)["refused"][key]["message"].startswith("the game no longer")
    for body in ({"key": 1}, [{"key": "a", "text": 3}], [{"path": GAME}], "text"):
        assert client.post("save", body).status == 400
    assert client.post("language", tag="../x").status == 409
    assert files(project) == before


def test_unsaved_edits_are_drawn_with_their_errors_and_write_nothing(project, serve):
    client, before = serve(edit=True), files(project)
    saved = client.view()["items"]["fruit/pear"]["front"]
    view = client.call("view", [edit(form(client)["text"], "Ripe. " * 900)])
    apple, pear = view["items"]
    assert ("change" in apple, pear["change"], pear["before"]["front"]) == (False, "changed", saved)
    assert [each["code"] for each in view["caused"]] == ["overflow"]
    assert client.picture(pear["front"]).tobytes() != client.picture(saved).tobytes()
    assert (files(project), client.view()["errors"]) == (before, 0)


def test_several_edits_are_one_save_that_can_be_undone(project, serve):
    project.edit(GAME, "pick_cost: 3", "pick_cost: 3   # coins")
    client, before = serve(edit=True), files(project)
    fruit, game = project.read(FRUIT), project.read(GAME)
    pear, shared = form(client), rules(client)
    assert shared["game.rules.pick_cost"]["comment"] == "coins"
    edits = [
        *(edit(pear["name"], "Pear: ripe"), edit(pear["count"], "2")),
        edit(form(client, "fruit/apple")["cost"], "5"),
        *(edit(shared["game.rules.pick_cost"], "4"), edit(shared["game.rules.rounds.3"], "30")),
    ]
    assert sorted(client.call("save", edits)["files"]) == [FRUIT, GAME]
    fruit = fruit.replace("name: Pear", 'name: "Pear: ripe"').replace(
        '"{{ rules.pick_cost }}"', "5"
    )
    assert project.read(FRUIT) == fruit + "    count: 2\n"
    assert project.read(GAME) == game.replace("3   #", "4   #").replace("3: 22", "3: 30")
    assert client.view()["items"]["fruit/pear"]["copies"] == 2
    client.call("undo")
    assert files(project) == before
    assert client.post("undo").status == 409
    client.call("redo")
    assert client.view()["items"]["fruit/pear"]["copies"] == 2


def test_another_change_on_disk_merges_and_the_same_value_conflicts(project, serve):
    client = serve(edit=True)
    mine = [edit(form(client)["name"], "Sloe"), edit(form(client, "fruit/apple")["name"], "Crab")]
    project.edit(FRUIT, "title: Fruit", "title: Harvest")
    project.edit(FRUIT, "name: Apple", "name: Quince")
    for _ in range(2):
        (refusal,) = client.call("save", mine)["refused"].values()
        assert (refusal["code"], refusal["theirs"]["text"]) == ("conflict", "Quince")
    assert all(word in project.read(FRUIT) for word in ("Harvest", "Quince", "Sloe"))
    project.edit(FRUIT, "Harvest", "Crop")
    assert b"was changed after that save" in client.post("undo").body


def test_a_translation_is_saved_only_for_the_source_that_was_seen(project, serve):
    book = "games/orchard/rulebook.md"
    project.write(book, "Pick fruit.\n\nThen rest.\n")
    client = serve(edit=True)
    client.call("language", tag="de")
    seen = {each["source"]: each for each in client.call("translation", lang="de")["entries"]}
    client.saved()
    project.write(book, "Wash hands.\n\nPick fruit.\n\nThen rest well.\n")
    client.until(lambda view: "Wash" in view["items"]["rulebook.pdf/1"]["text"], view="rulebook")
    typed = [edit(seen["Pick fruit."], "Pflücke."), edit(seen["Then rest."], "Ruhe.")]
    (refusal,) = client.call("save", typed)["refused"].values()
    assert refusal["theirs"]["source"] == "Then rest well."
    now = client.call("translation", lang="de")["entries"]
    assert {each["source"]: each["text"] for each in now if each["text"]} == {
        "Pick fruit.": "Pflücke."
    }


@pytest.mark.parametrize("typed", ["", "1-3", "1,5", "{{ 3"])
def test_a_number_rule_takes_only_a_number(project, serve, typed):
    client, before = serve(edit=True), files(project)
    assert client.call("save", [edit(rules(client)["game.rules.pick_cost"], typed)])["refused"]
    assert files(project) == before


def test_a_value_says_where_it_comes_from(project, serve):
    client = serve(edit=True)
    apple = form(client, "fruit/apple")
    assert [link["path"] for link in apple["cost"]["links"]] == [["game", "rules", "pick_cost"]]
    color = [apple["color"][key] for key in ("type", "text", "is_own", "default")]
    assert color == ["color", "#2e7d32", False, ["set:fruit", "defaults", "color"]]
    original = project.read(FRUIT)
    client.call("save", [edit(apple["color"], "#ff0000")])
    assert project.read(FRUIT) == original.replace(
        '}}"\n  - id: pear', '}}"\n    color: "#ff0000"\n  - id: pear'
    )
    client.call("save", [edit(form(client, "fruit/apple")["color"], None)])
    assert project.read(FRUIT) == original


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (" [red, ripe, raw]  # tags", ' [ripe, "sweet, soft", new]  # tags'),
        (
            "\n  - red\n  - ripe  # yes\n  - raw",
            "\n  - ripe  # yes\n  - sweet, soft\n  - new",
        ),
    ],
)
def test_a_list_loses_gains_and_changes_items(project, serve, old, new):
    deck = (
        "fields: {{tags: {{type: text, list: true}}}}\ncards:\n- id: pear\n  tags:{}\n  name: P\n"
    )
    project.write(FRUIT, deck.format(old))
    client = serve(edit=True)
    pear, typed = form(client), {"1": "", "3": "sweet, soft", "4": "new"}
    client.call("save", [edit(pear[f"tags.{n}"], text) for n, text in typed.items()])
    assert project.read(FRUIT) == deck.format(new)


def test_a_piece_keeps_its_place_while_the_name_that_makes_its_id_is_typed(project, serve):
    project.write(FRUIT, "cards: [{name: Pear}]")
    client = serve(edit=True)
    view = client.call("view", [edit(form(client)["name"], "Plum")])
    assert [(each["id"], each["name"]) for each in view["items"]] == [("fruit/pear", "Plum")]
    assert view["renamed"] == {"fruit/pear": "fruit/plum"}


def test_a_piece_with_no_copies_and_a_tile_on_a_board_can_be_reached(project, serve):
    project.write("boards/orchard/land.yaml", "tiles: [{id: grass, name: Grass, symbol: g}]")
    project.write("boards/orchard/map.yaml", "boards: [{id: map, tiles: land, grid: [g g]}]")
    client, fruit = serve(edit=True), project.read(FRUIT)
    on_board = client.call("form", id="map/map")["values"]
    (name,) = (each for each in on_board if each.get("tile") and each["path"][1] == "name")
    edits = [edit(name, "Moss"), edit(form(client)["count"], "0")]
    items = {each["id"]: each for each in client.call("view", edits)["items"]}
    assert ("Moss" in items["map/map"]["text"], items["fruit/pear"]["copies"]) == (True, 0)
    client.call("save", edits)
    assert "fruit/pear" not in client.view()["items"]
    client.call("save", [edit(rules(client)["left out.count.fruit/pear"], "3")])
    assert project.read(FRUIT) == fruit + "    count: 3\n"


def test_generated_pieces_share_their_entry(project, serve):
    deck = "cards:\n  - each: {suit: [oak, elm]}\n    name: Ace of {{ suit }}\n"
    project.write(FRUIT, deck)
    client = serve(edit=True)
    assert "makes 2 pieces" in client.call("form", id="fruit/elm")["note"]
    elm = form(client, "fruit/elm")
    assert elm == form(client, "fruit/oak")
    client.call("save", [edit(elm["text"], "Wins."), edit(elm["each.suit.2"], "ash")])
    assert project.read(FRUIT) == deck.replace("elm", "ash") + "    text: Wins.\n"


def test_an_expansion_says_which_values_are_its_bases(project, serve):
    project.write("games/winter/game.yaml", "format: 1\nextends: orchard\nrules: {frost: 1}")
    project.write("cards/winter/fruit.yaml", "cards: [{id: sloe, name: Sloe}]")
    client = serve(edit=True, game="winter")
    found = rules(client)
    names = "game.rules.frost", "game.rules.pick_cost", "set:fruit.defaults.color"
    assert [found[name]["base"] for name in names] == ["", "orchard", "orchard"]
    client.call("save", [edit(form(client, "fruit/sloe")["color"], "blue")])
    assert project.read("cards/winter/fruit.yaml") == "cards: [{id: sloe, name: Sloe, color: blue}]"


def test_what_cannot_be_changed_says_why(project, serve):
    project.write("cards/orchard/own.yaml", "cards: own.csv")
    project.write("cards/orchard/pulled.yaml", "cards: own.csv\nsource: https://example.org/a.csv")
    project.write("cards/orchard/own.csv", "id,name,text\na,Ash,\n")
    workbook = ROOT / "tests/released/format-1/spreadsheets/cards/chaguan/events.xlsx"
    made = project.run("new", "book", "--from", workbook, "--sheet", "事件")
    assert made.status == 0, made.err
    for folder in ("games", "cards"):
        (project.root / "book" / folder / "book").rename(project.root / folder / "book")
    client, before = serve(edit=True), files(project)
    from_book = next(iter(client.view(game="book")["items"]))
    reasons = {
        "pull` overwrites": (form(client, "pulled/a")["name"], "orchard"),
        "its own program": (form(client, from_book, game="book")["name"], "book"),
    }
    for reason, (value, game) in reasons.items():
        assert reason in value["read_only"]
        assert reason.encode() in client.post("save", [edit(value, "x")], game=game).body
    assert form(client, "own/a")["text"]["read_only"] == ""

    bundled = serve(edit=True, folder=ProjectFolder(project.root, project.root.parent))
    assert "comes with pnpgen" in bundled.call("status")["read_only"]
    assert bundled.call("save", [edit(form(bundled)["name"], "x")], game="orchard")["refused"]
    assert bundled.post("piece", game="orchard", id="fruit", action="add").status == 409
    assert bundled.post("language", game="orchard", tag="de").status == 409
    assert files(project) == before


def test_a_language_is_started_translated_and_taken_back(project, serve):
    project.write("games/orchard/rulebook.md", "# Aim\n\nPick fruit.\n")
    client, before = serve(edit=True), files(project)
    assert client.call("language", tag="DE") == {"language": "de", "files": [GERMAN]}
    started = project.read(GERMAN)
    entries = {each["address"]: each for each in client.call("translation", lang="de")["entries"]}
    assert {each["state"] for each in entries.values()} == {"missing"}
    places = {each: client.call("locate", lang="de", address=each)["id"] for each in entries}
    assert places["fruit/pear.name"] == "fruit/pear"
    assert places["rulebook:aim.1"] == "rulebook.pdf/1"
    apple = client.call("texts", lang="de", id="fruit/apple")
    assert {"fruit/apple.name", "fruit/apple.text", "fruit/pear.name"} <= set(apple["addresses"])
    tops = {each["address"]: each["rect"][1] for each in apple["regions"]}
    assert tops["fruit/apple.name"] < 15 < 44 < tops["fruit/apple.text"]

    wrong = client.call("view", [edit(entries["fruit/apple.text"], "Zahle.")], lang="de")
    assert [each["subject"] for each in wrong["caused"]] == ["fruit/apple.text"]
    client.call("save", [edit(entries["fruit/pear.name"], "Birne")])
    assert project.read(GERMAN) == started.replace('"Pear"\nmsgstr ""', '"Pear"\nmsgstr "Birne"')
    client.call("undo"), client.call("undo")
    assert files(project) == before


def test_the_words_of_pnpgen_are_translated_in_the_projects_file(project, serve):
    client = serve(edit=True)
    client.call("language", tag="fi")
    entries = {each["address"]: each for each in client.call("translation", lang="fi")["entries"]}
    edits = [edit(entries["tool:draft.mark"], "LUONNOS"), edit(entries["game:title"], "Tarha")]
    assert "LUONNOS" in client.call("view", edits, lang="fi")["items"][0]["text"]
    client.call("save", edits)
    assert 'msgstr "LUONNOS"' in project.read("locales/fi.po")
    assert 'msgstr "Tarha"' in project.read("games/orchard/locales/fi.po")


def test_a_recorded_download_can_be_reprinted_from(project, serve):
    client = serve(edit=True)
    assert client.post("download", players=3).status == 200
    (build,) = (each["build"] for each in client.json("/builds"))
    assert build in project.run("history").out
    assert not (project.root / "output").exists()
    assert client.get("/download", since=build).body == b"Nothing has changed since that build."
    assert client.get("/download", since="HEAD").body == b"The history has no such build."

    client.call("save", [edit(form(client)["text"], "Ripe.")])
    archive = zipfile.ZipFile(io.BytesIO(client.get("/download", since=build).body))
    text = pypdfium2.PdfDocument(archive.read("cards.pdf"))[0].get_textpage().get_text_bounded()
    assert ("Ripe." in text, "Apple" in text) == (True, False)
    assert (
        archive.read("cards.pdf")
        == (project.build("--since", build).folder / "cards.pdf").read_bytes()
    )
