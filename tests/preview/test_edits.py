import shutil

import pytest
from support import ROOT

from generator.preview import edition_views

FRUIT = "cards/orchard/fruit.yaml"
GAME = "games/orchard/game.yaml"
SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path d="M0 0H9V9H0z" fill="%s"/></svg>"""


def marks(view):
    return {id: each["change"] for id, each in view["items"].items() if "change" in each}


def pictures(view):
    return {id: each["front"]["picture"] for id, each in view["items"].items()}


def front(client, view, id="fruit/pear"):
    return client.picture(view["items"][id]["front"])


def test_only_what_an_edit_changed_is_marked_and_gets_a_new_picture(project, serve):
    client = serve()
    old = pictures(client.view())
    project.edit(GAME, "pick_cost: 3", "pick_cost: 4")
    view = client.until(marks)
    assert marks(view) == {"fruit/apple": "changed"}
    assert [pictures(view)[id] == old[id] for id in old] == [False, True]
    apple = view["items"]["fruit/apple"]
    assert client.picture(apple["before"]["front"]) != client.picture(apple["front"])

    project.edit(FRUIT, "players: 3+", "count: 0\n  - name: Plum")
    view = client.until(lambda view: view["removed"])
    assert (marks(view), view["removed"]) == ({"fruit/plum": "new"}, ["Pear"])


def test_only_the_sheets_that_hold_a_changed_card_are_marked(project, serve):
    client = serve()
    client.view(view="sheets")
    project.edit(FRUIT, "name: Pear", "name: Pear\n    text: Ripe.")
    assert marks(client.until(marks, view="sheets")) == {"cards.pdf/2": "changed"}


@pytest.mark.parametrize(
    ("file", "good", "bad", "line"),
    [
        (FRUIT, "name: Pear", "nmae: Pear", 11),
        (FRUIT, "name: Pear", "name: '{{ rules.nothing }}'", 11),
        (FRUIT, "name: Apple", "name: " + "Apple " * 200, 5),
        (GAME, "title: Orchard", "title: Orchard: x", 2),
        (GAME, "format: 1", "format: 2", 1),
    ],
    ids=["key", "template", "overflow", "syntax", "format"],
)
def test_an_error_keeps_the_last_good_pictures_until_it_is_mended(
    project, serve, file, good, bad, line
):
    client = serve()
    old = [pictures(client.view(players=3, view=name)) for name in ("pieces", "sheets")]
    project.edit(file, good, bad)
    view = client.until(lambda view: view["errors"], players=3)
    assert (file, line) in [(each["file"], each["line"]) for each in view["diagnostics"]]
    assert [pictures(view), pictures(client.view(players=3, view="sheets"))] == old
    assert front(client, view).size == (197, 267)
    project.edit(file, bad, good)
    view = client.until(lambda view: not view["errors"], players=3)
    assert (pictures(view), marks(view), view["outdated"]) == (old[0], {}, False)


def test_text_that_does_not_fit_holds_back_no_other_card(project, serve):
    client = serve()
    client.view()
    project.edit(FRUIT, "name: Pear", "name: Pear\n    text: " + "Ripe. " * 900)
    client.until(lambda view: view["errors"])
    project.edit(GAME, "pick_cost: 3", "pick_cost: 4")
    view = client.until(marks)
    assert marks(view) == {"fruit/apple": "changed"}
    assert [id for id, each in view["items"].items() if each["faulty"]] == ["fruit/pear"]


def test_a_project_that_is_broken_at_the_start_appears_when_mended(project, serve):
    project.edit(GAME, "title: Orchard", "title: [")
    client = serve()
    assert client.view()["errors"]
    project.edit(GAME, "title: [", "title: Orchard")
    view = client.until(lambda view: not view["errors"])
    assert (view["players"], len(view["items"]), marks(view)) == (4, 2, {})


def test_a_changed_picture_is_drawn_anew(project, serve):
    project.write("art/pear.svg", SQUARE % "#f00")
    project.edit(FRUIT, "name: Pear", "name: Pear\n    image: art/pear.svg")
    client = serve()

    def has(color, view):
        return color in {each for _, each in front(client, view).getcolors(2**16)}

    assert has((255, 0, 0), client.view())
    project.write("art/pear.svg", SQUARE % "#00f")
    view = client.until(marks)
    assert has((0, 0, 255), view)
    assert not has((255, 0, 0), view)


def test_a_changed_font_or_layout_is_drawn_anew(project, serve):
    def install(font):
        project.write("fonts/own.ttf", (ROOT / "fonts" / font).read_bytes())

    install("righteous/Righteous_400Regular.ttf")
    layout = "fields: {name: text}\ndraw:\n  - {text: '{{ name }}', font: own.ttf, size: 20}"
    project.write("layouts/plain.yaml", layout)
    project.write("cards/orchard/sign.yaml", "layout: plain\ncards: [{name: Stop}]")
    client = serve()
    seen = [front(client, client.view(), "sign/stop").tobytes()]
    install("nunito/Nunito_900Black.ttf")
    seen.append(front(client, client.until(marks), "sign/stop").tobytes())
    project.edit("layouts/plain.yaml", "size: 20", "size: 30")
    seen.append(front(client, client.until(marks), "sign/stop").tobytes())
    assert len(set(seen)) == 3
    project.write("fonts/own.ttf", b"half a font")
    view = client.until(lambda view: view["errors"])
    assert front(client, view, "sign/stop").tobytes() == seen[-1]


def test_saving_by_rename_is_one_edit(project, serve):
    client = serve()
    client.view()
    path = project.root / FRUIT
    text = project.read(FRUIT).replace("name: Apple", "name: Quince")
    path.rename(path.with_name("fruit.yaml~"))
    project.write("cards/orchard/.fruit.tmp", text).replace(path)
    assert client.saved() == [FRUIT]
    assert marks(client.view()) == {"fruit/apple": "changed"}


def test_what_is_no_source_starts_no_reload(project, serve):
    (project.root / "output").mkdir()
    client = serve()
    project.build()
    for name in ("build.log", "cards/orchard/.fruit.yaml.swp", "games/notes.log", ".git/a.yaml"):
        project.write(name, "x")
    project.write("pnpgen.yaml", "paper: a3")
    assert client.saved() == ["pnpgen.yaml"]


def test_folders_and_games_come_and_go(project, serve):
    client = serve()
    old = pictures(client.view())
    project.write("boards/pond/fish.yaml", "tokens: [{name: Carp}]")
    project.write("games/pond/game.yaml", "format: 1\ntitle: Pond")
    client.until(lambda view: "fish/carp" in view["items"], game="pond")
    project.edit("boards/pond/fish.yaml", "Carp", "Pike")
    client.until(lambda view: "fish/pike" in view["items"], game="pond")

    game = project.read(GAME)
    for folder in ("games", "boards"):
        shutil.rmtree(project.root / folder)
    view = client.until(lambda view: view["games"] == ["orchard"], game="orchard")
    assert view["diagnostics"][0]["message"] == f"{GAME} is gone"
    assert pictures(view) == old
    project.write(GAME, game)
    assert not client.until(lambda view: not view["errors"])["outdated"]


def test_a_folder_that_is_made_again_is_still_watched(project, serve):
    client = serve()
    deck = project.read(FRUIT)
    shutil.rmtree(project.root / "cards")
    project.write(FRUIT, deck)
    client.until(lambda view: not view["errors"])
    project.edit(FRUIT, "name: Pear", "name: Plum")
    assert client.until(marks)["items"]["fruit/pear"]["name"] == "Plum"


def test_a_defect_of_the_tool_is_shown_and_outlived(project, serve, monkeypatch):
    client = serve()
    with monkeypatch.context() as patch:
        patch.setattr(edition_views, "lay_out", None)
        assert [each["code"] for each in client.view()["diagnostics"]] == ["internal"]
    project.edit(FRUIT, "name: Pear", "name: Plum")
    assert len(client.until(lambda view: not view["errors"])["items"]) == 2
