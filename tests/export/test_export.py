import csv
import io
import json
from collections import Counter
from pathlib import Path

import numpy
import pytest
from PIL import Image

RED, BLUE, BLACK, WHITE = (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
DECK = "cards/orchard/fruit.yaml"


@pytest.fixture
def target(project):
    """Faces that show their geometry: blue bleed, the trim in `color`, a black 10 mm square."""
    project.write(
        "layouts/orchard/target.yaml",
        """
        fields: {name: text, color: color}
        draw:
          - {shape: rect, in: bleed, fill: "#00f"}
          - {shape: rect, in: trim, fill: "{{ color }}"}
          - {shape: rect, in: trim, left: 5, top: 5, width: 10, height: 10, fill: black}
        """,
    )
    deck(project, {"id": "a"})
    return project


def deck(project, *cards, path=DECK, key="cards", **settings):
    content = {"layout": "target", "back": "none", "defaults": {"color": "#f00"}, **settings}
    project.write(path, json.dumps({**content, key: cards}, ensure_ascii=False))


def export(project, kind, *args):
    result = project.run("export", kind, "orchard", *args)
    assert result.status == 0, result.err
    return project.root / result.out.splitlines()[1].strip(), result.err


def quantities(folder):
    data = (folder / "quantities.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def box_of(image, color):
    """The pixels that are wholly of a colour."""
    rows, columns = (numpy.asarray(image.convert("RGB")) == color).all(axis=2).nonzero()
    return pytest.approx((columns.min(), rows.min(), columns.max() + 1, rows.max() + 1), abs=1)


def objects(folder):
    (saved,) = folder.glob("orchard-*.json")
    assert saved.with_suffix(".png").is_file()
    return json.loads(saved.read_bytes())["ObjectStates"]


def loaded(url):
    assert url.startswith("file:///")
    return Image.open(Path("/", url.removeprefix("file:///")))


def middle_of_slot(sheet, entry, slot):
    row, column = divmod(slot, entry["NumWidth"])
    x, y = (column + 0.5) / entry["NumWidth"], (row + 0.5) / entry["NumHeight"]
    return sheet.getpixel((int(x * sheet.width), int(y * sheet.height)))


def test_png_has_each_design_and_side_with_its_quantity(project):
    folder, warnings = export(project, "png", "--players", 3, "--dpi", 50)
    assert (folder.name, warnings) == ("en-3p-png", "")
    rows = quantities(folder)
    assert [(row["name"], row["quantity"]) for row in rows] == [("Apple", "9"), ("Pear", "1")]
    names = {row[side] for row in rows for side in ("front", "back")}
    assert len(names) == 4
    assert {Image.open(folder / name).size for name in names} == {(124, 173)}


@pytest.mark.parametrize("bleed", [0, 3])
def test_png_geometry(target, bleed):
    folder, _ = export(target, "png", "--dpi", 254, "--bleed", bleed)
    image, edge = Image.open(folder / "fruit/a-front.png"), bleed * 10
    assert image.size == (630 + 2 * edge, 880 + 2 * edge)
    assert box_of(image, RED) == (edge, edge, 630 + edge, 880 + edge)
    assert box_of(image, BLACK) == (50 + edge, 50 + edge, 150 + edge, 150 + edge)
    assert image.getpixel((0, 0)) == (BLUE if bleed else RED)


def test_a_round_token_is_cut_out(target):
    deck(target, {"id": "c"}, path="boards/orchard/t.yaml", key="tokens", shape="circle", size=40)
    folder, _ = export(target, "png", "--only", "t", "--dpi", 50)
    image = Image.open(folder / "t/c-front.png")
    assert image.getpixel((2, 2))[3] == 0 and image.getpixel((40, 40)) == (*RED, 255)
    assert folder.name.endswith("-partial") and not (folder / "fruit").exists()


def test_names_never_collide_and_stay_text(target):
    names = ["=1+1", "Twin", "Twin", "@x;-y", "名" * 90 + "一", "名" * 90 + "二"]
    deck(target, *({"name": name} for name in names), {"id": "A"}, {"id": "a"})
    target.write("cards/orchard/con.yaml", "cards: [{id: a}]")
    folder, _ = export(target, "png", "--dpi", 10)
    rows = quantities(folder)
    assert len({row["front"].lower() for row in rows}) == 9
    assert all((folder / row["front"]).is_file() for row in rows)
    assert {"'=1+1", "'@x;'-y"} <= {row["name"] for row in rows}
    assert not (folder / "con").exists()


def test_an_export_replaces_the_last_and_a_failed_one_does_not(target):
    folder, _ = export(target, "png", "--dpi", 10)
    deck(target, {"id": "b"})
    export(target, "png", "--dpi", 10)
    deck(target, {"id": "c", "color": "nonsense"})
    assert target.run("export", "png", "orchard").status == 1
    assert [path.name for path in (folder / "fruit").iterdir()] == ["b-front.png"]


def test_gray_ink_and_drafts(project):
    project.edit(DECK, "name: Pear", "name: Pear\n    image: missing.png")
    assert project.run("export", "png", "orchard").status == 1
    folder, warnings = export(project, "png", "--dpi", 40, "--ink", "gray", "--draft")
    assert folder.name == "en-4p-png-draft" and "missing.png" in warnings
    red, green, blue = Image.open(folder / "fruit/apple-front.png").split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_since_exports_only_what_is_needed(project):
    def needed(*args):
        folder, _ = export(project, "png", "--dpi", 10, "--since", build, *args)
        return folder, [(row["name"], row["quantity"]) for row in quantities(folder)]

    build = project.build("--players", 3).manifest["build"]
    assert needed("--players", 4)[1] == [("Apple", "3")]
    project.edit(DECK, "name: Apple", "name: Quince")
    folder, rows = needed()
    assert (folder.name, rows) == ("en-3p-png-reprint", [("Quince", "9")])
    project.edit(DECK, "name: Quince", "name: Apple")
    result = project.run("export", "png", "orchard", "--since", build)
    assert result.status == 0 and f"nothing to export since build {build}" in result.out
    assert not folder.exists()


def test_a_translated_edition(project):
    project.write(
        "games/orchard/locales/de.po",
        """
        msgctxt "fruit/pear.name"
        msgid "Pear"
        msgstr "Birne"
        """,
    )
    folder, _ = export(project, "png", "--dpi", 10, "--lang", "de", "--draft")
    assert folder.name == "de-4p-png-draft" and quantities(folder)[1]["name"] == "Birne"


def test_the_icons_credit_goes_along(project):
    project.edit(DECK, "🍎", '"gi-anvil"')
    folder, _ = export(project, "tts", "--only", "fruit/apple")
    assert "CC BY" in (folder / "credits.txt").read_text(encoding="utf-8")
    assert "CC BY" in objects(folder)[0]["Description"]


@pytest.mark.parametrize(
    ("service", "size", "pixels", "bleed"),
    [
        ("tgc", "poker", (825, 1125), 37.5),
        ("tgc", "bridge", (750, 1125), 37.5),
        ("tgc", "mini-euro", (600, 825), 37.5),
        ("tgc", "tarot", (900, 1500), 37.5),
        ("tgc", "85x85", (1125, 1125), 37.5),
        ("tgc", "square", (900, 900), 36.6),
        ("tgc", "88.9x139.7", (1125, 1725), 37.5),
        ("mpc", "square", (1122, 1122), 36),
        ("mpc", "poker-us", (822, 1122), 36),
    ],
)
def test_services_get_their_sizes_with_real_bleed_unstretched(target, service, size, pixels, bleed):
    deck(target, {"id": "a"}, size=size)
    folder, warnings = export(target, service)
    is_offered = size in ("bridge", "poker", "poker-us", "88.9x139.7") or pixels == (900, 900)
    assert ("laid out again" in warnings) != is_offered
    image = Image.open(folder / "fruit/a-front.png")
    assert (image.size, image.mode) == (pixels, "RGB")
    assert box_of(image, BLUE) == (0, 0, *pixels)
    assert box_of(image, RED) == (bleed, bleed, pixels[0] - bleed, pixels[1] - bleed)
    near, far = (bleed + mm * 300 / 25.4 for mm in (5, 15))
    assert box_of(image, BLACK) == (near, near, far, far)


def test_services_share_backs_turn_wide_cards_and_name_what_is_left_out(target):
    back = {"layout": "target", "color": "#0f0"}
    cards = {"id": "a", "back": "none"}, {"id": "b", "count": 3}, {"id": "c"}
    deck(target, *cards, size="88.9x63.5", back=back)
    deck(target, {"id": "coin"}, path="boards/orchard/coins.yaml", key="tokens", size=20)
    folder, warnings = export(target, "mpc")
    assert "left out of the export: coins" in warnings
    assert [(row["quantity"], row["back"]) for row in quantities(folder)] == [
        ("1", "fruit/a-back.png"),
        ("3", "fruit/back.png"),
        ("1", "fruit/back.png"),
    ]
    assert Image.open(folder / "fruit/a-back.png").getcolors() == [(822 * 1122, WHITE)]
    assert Image.open(folder / "fruit/b-front.png").getpixel((822 - 150, 150)) == BLACK
    assert Image.open(folder / "fruit/back.png").getpixel((150, 1122 - 150)) == BLACK
    assert target.run("export", "mpc", "orchard", "--only", "coins").status == 1


@pytest.mark.parametrize(("designs", "sheets"), [(1, 1), (69, 1), (70, 2), (71, 2), (140, 3)])
def test_tabletop_decks(target, designs, sheets):
    cards = [{"name": f"{n}", "color": f"#{n:02x}8000", "count": 1 + n % 3} for n in range(designs)]
    deck(target, *cards, size="20x28", back={"layout": "target", "color": "#f00"})
    (state,) = objects(export(target, "tts")[0])
    held = state.get("ContainedObjects", [state])
    assert state["Name"] == ("Card" if designs == 1 else "DeckCustom")
    assert designs == 1 or state["DeckIDs"] == [card["CardID"] for card in held]
    assert Counter(card["Nickname"] for card in held) == {c["name"]: c["count"] for c in cards}
    assert len(state["CustomDeck"]) == sheets

    faces = {key: loaded(entry["FaceURL"]) for key, entry in state["CustomDeck"].items()}
    for key, entry in state["CustomDeck"].items():
        assert 2 <= entry["NumWidth"] <= 10 and 2 <= entry["NumHeight"] <= 7
        assert faces[key].mode == "RGB" and max(faces[key].size) <= 4096
        assert not entry["UniqueBack"] and loaded(entry["BackURL"]).getpixel((9, 9)) == RED
    for card in held:
        number, slot = divmod(card["CardID"], 100)
        entry = state["CustomDeck"][str(number)]
        assert card["CustomDeck"] == {str(number): entry}
        assert slot < entry["NumWidth"] * entry["NumHeight"] - 1
        row, column = divmod(slot, entry["NumWidth"])
        sheet = faces[str(number)]
        corner = column * sheet.width // entry["NumWidth"], row * sheet.height // entry["NumHeight"]
        assert sheet.getpixel(corner) == (int(card["Nickname"]), 128, 0)


def test_tabletop_backs_tokens_and_boards(target):
    backs = ({"id": f"c{n}", "back": {"layout": "target", "color": f"#0{n}0"}} for n in range(3))
    deck(target, *backs, size="40x56")
    coin = {"id": "coin", "name": "[b]", "count": 4}
    deck(target, coin, path="boards/orchard/coins.yaml", key="tokens", shape="circle", size=20)
    deck(target, {"id": "map"}, path="boards/orchard/maps.yaml", key="boards", size="400x40")
    cards, bag, board = objects(export(target, "tts")[0])
    entry = cards["CustomDeck"]["1"]
    assert entry["UniqueBack"]
    sheet = loaded(entry["BackURL"])
    assert [middle_of_slot(sheet, entry, n) for n in range(3)] == [(0, 17 * n, 0) for n in range(3)]
    coins = bag["ContainedObjects"]
    assert [coin["CustomImage"]["CustomTile"]["Type"] for coin in coins] == [2] * 4
    assert "[b]" not in coins[0]["Nickname"]
    assert loaded(board["CustomImage"]["ImageURL"]).size == (4096, 410)
    scales = board["Transform"]["scaleZ"], coins[0]["Transform"]["scaleZ"]
    assert scales[0] == pytest.approx(2 * scales[1], 0.01)


def test_tabletop_cards_keep_their_shape_and_their_path_is_not_encoded(target):
    shapes = {"rect": 0, "circle": 4, "hex-flat": 3, "hex-pointy": 3}
    deck(target, *({"id": shape, "shape": shape} for shape in shapes), size="20x20")
    folder, _ = export(target, "tts", "-o", "我的 games")
    entries = [entry for state in objects(folder) for entry in state["CustomDeck"].values()]
    assert [entry["Type"] for entry in entries] == list(shapes.values())
    assert all("我的 games" in entry["FaceURL"] and loaded(entry["FaceURL"]) for entry in entries)


def test_a_base_url_names_the_same_files(target):
    deck(target, {"id": "a"}, path="cards/orchard/水果.yaml", size="20x28")
    folder, _ = export(target, "tts", "--only", "水果", "--base-url", "https://example.org/g")
    url = objects(folder)[0]["CustomDeck"]["1"]["FaceURL"]
    assert url.startswith("https://example.org/g/%E6%B0%B4%E6%9E%9C/")
    assert (folder / "水果" / url.rpartition("/")[2]).is_file()


def test_wrong_calls(target):
    deck(target, {"id": "map"}, path="boards/orchard/maps.yaml", key="boards", size="254x254")
    result = target.run("export", "png", "orchard", "--dpi", 1200)
    assert result.status == 2 and "--dpi 799 or less" in result.err
    assert target.run("export", "tts", "orchard", "--base-url", "example.org").status == 2
    assert target.run("export", "tgc", "orchard", "--dpi", 600).status == 2
    assert not (target.root / "output").exists()
