import io
import zipfile

import pytest
from PIL import Image, ImageChops, ImageStat


def test_pieces_follow_the_number_of_players(serve):
    client = serve()
    copies = [
        {id: each["copies"] for id, each in client.view(**query)["items"].items()}
        for query in ({}, {"players": 2})
    ]
    assert copies == [{"fruit/apple": 12, "fruit/pear": 1}, {"fruit/apple": 6}]


@pytest.mark.parametrize("ink", ["color", "low", "gray"])
def test_a_picture_is_the_printed_card_with_its_bleed(project, serve, ink):
    printed = project.build("--ink", ink).face("fruit/apple", dpi=200)
    client = serve()
    client.picture(client.view()["items"]["fruit/apple"]["front"], dpi=200)
    picture = client.picture(client.view(ink=ink)["items"]["fruit/apple"]["front"], dpi=200)
    bleed = 25  # an eighth of an inch
    assert picture.size == (496 + 2 * bleed, 693 + 2 * bleed)
    trimmed = picture.crop((bleed, bleed, bleed + 496, bleed + 693))
    difference = ImageChops.difference(trimmed.resize((31, 44)), printed.resize((31, 44)))
    assert max(ImageStat.Stat(difference).mean) < 3


def test_sheets_pair_fronts_with_backs_on_the_saved_paper(project, serve):
    project.write("pnpgen.yaml", "paper: letter")
    sheets = serve().view(view="sheets")["items"]
    assert list(sheets) == ["cards.pdf/1", "cards.pdf/2", "guide.pdf/1"]
    assert sheets["cards.pdf/1"]["back"]["size"] == [215.9, 279.4]
    assert ["Pear" in sheets[f"cards.pdf/{n}"]["text"] for n in (1, 2)] == [False, True]


def test_rulebook_pages_can_be_searched(project, serve):
    project.write("games/orchard/rulebook.md", "# Aim\n\nPlay {{ rules.rounds }} rounds.\n")
    pages = serve().view(view="rulebook", players=3)["items"].values()
    assert any("Play 22 rounds." in page["text"] for page in pages)


def test_an_edition_that_is_not_there_gives_the_nearest(serve):
    view = serve().view(game="../x", lang="tlh", players="9", ink="gold", view="")
    chosen = [view[name] for name in ("game", "language", "players", "ink", "view")]
    assert chosen == ["orchard", "en", 4, "color", "pieces"]


def test_the_warnings_are_those_of_check(project, serve):
    project.write("games/orchard/dot.png", _png())
    project.edit("cards/orchard/fruit.yaml", "name: Pear", "name: Pear\n    image: dot.png")
    (warning,) = project.run("check", "--json").json["diagnostics"]
    (shown,) = serve().json("/check")["diagnostics"]
    assert shown == {**warning, "edition": "", "source": "    image: dot.png"}


def test_the_download_is_what_build_writes_and_leaves_no_trace(project, serve):
    project.write("pnpgen.yaml", "paper: letter")
    client = serve()
    before = set(project.root.rglob("*"))
    archive = zipfile.ZipFile(io.BytesIO(client.get("/download", players=3, ink="low").body))
    cards = client.get("/download", players=3, ink="low", file="cards.pdf").body
    assert set(project.root.rglob("*")) == before
    folder = project.build("--players", 3, "--ink", "low").folder
    built = {path.name: path.read_bytes() for path in folder.glob("*.pdf")}
    assert {name: archive.read(name) for name in archive.namelist()} == built
    assert cards == built["cards.pdf"]


@pytest.mark.parametrize("slip", ["nmae: Pear", "name: " + "Pear " * 200])
def test_nothing_is_downloaded_while_there_is_an_error(project, serve, slip):
    project.edit("cards/orchard/fruit.yaml", "name: Pear", slip)
    response = serve().get("/download")
    assert response.status == 409
    assert response.body.startswith(b"Mend the errors first")


def _png():
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(file, "PNG")
    return file.getvalue()
