"""The bundled layouts lose no content, and pictures are cropped where a piece says."""

import numpy as np
import pytest
from PIL import Image
from support import squeezed

import pnpgen

RULES = "Discard two cards, then draw three. If you have no coins, you lose."
QUARTERS = {"red": (255, 0, 0), "blue": (0, 0, 255), "lime": (0, 255, 0), "yellow": (255, 255, 0)}


def render(project, piece="fruit/a", dpi=100):
    return pnpgen.open(project.root).edition("orchard").render(piece, dpi=dpi).convert("RGB")


def shares(image):
    """Of the picture's four colours, how much each has of what shows."""
    pixels = np.asarray(image, int)
    counts = [(np.abs(pixels - color) < 20).all(axis=2).sum() for color in QUARTERS.values()]
    return pytest.approx(np.array(counts) / sum(counts), abs=0.03)


def quartered(project, name="art.png", size=(1600, 1600), corner=255):
    picture = Image.new("RGBA", (2, 2))
    picture.putdata([(*color, 255) for color in QUARTERS.values()])
    picture = picture.resize(size, Image.Resampling.NEAREST)
    picture.paste((0, 0, 0, corner), (0, 0, 40, 40))
    picture.save(project.write(f"games/orchard/{name}", b""), compress_level=1)


@pytest.mark.parametrize("shape", ["circle", "hex-flat", "hex-pointy"])
def test_basic_keeps_its_words_inside_a_round_or_hexagonal_card(project, shape):
    card = f"{{id: a, name: Keeper of the Gate, cost: 12, type: Beast, icon: 🐗, text: '{RULES}'}}"
    project.write("cards/orchard/fruit.yaml", f"shape: {shape}\nsize: 70\ncards: [{card}]")
    project.write("layouts/orchard/theme.yaml", "colors: {border: fuchsia}")
    assert project.run("check", "--json").json["diagnostics"] == []
    built = project.build("--backs", "none")
    (place,) = built.placements("fruit/a")
    assert squeezed(RULES) in squeezed(built.text_in(place))
    face = render(project)
    for across, down in ((0.1, 0.1), (0.9, 0.1), (0.1, 0.9), (0.9, 0.9)):
        assert face.getpixel((across * face.width, down * face.height)) == (255, 0, 255)


@pytest.mark.parametrize(("count", "label"), [(9, "outer_ring_paint_shade_"), (48, "Stat ")])
def test_basic_prints_every_labelled_value(project, count, label):
    fields = ", ".join(f"f{n}: {{type: number, label: {label}{n}}}" for n in range(count))
    values = ", ".join(f"f{n}: {100 + n}" for n in range(count))
    cards = f"[{{id: a, name: Scout, icon: 🐗, text: '{RULES}', {values}}}]"
    project.write("cards/orchard/fruit.yaml", f"back: none\nfields: {{{fields}}}\ncards: {cards}")
    printed = squeezed(project.build().text("cards.pdf"))
    assert [n for n in range(count) if str(100 + n) not in printed] == []


@pytest.mark.parametrize("border", [0, 3, 5, 7.9, 8])
def test_a_board_prints_its_name_and_text_with_any_border(project, border):
    project.write("boards/orchard/land.yaml", "size: 40\ntiles: [{id: t, icon: 🌳}]")
    board = f"name: Vale, text: Start at the oak., tiles: land, grid: t t, border: {border}"
    project.write("boards/orchard/map.yaml", f"boards: [{{id: m, {board}}}]")
    built = project.build("--only", "map")
    assert squeezed(built.text_in(built.placements("map/m")[0])).count("ValeStartattheoak.") == 1


def test_basic_shows_a_cut_out_and_an_svg_whole_and_crops_a_photo(project):
    quartered(project, "cut.png", (400, 1600), corner=0)
    quartered(project, "photo.png", (1400, 1600))
    project.write(
        "games/orchard/tall.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 40">'
        '<path d="M0 0H10V40H0Z" fill="red"/></svg>',
    )
    cards = "[{id: a, image: cut.png}, {id: b, image: tall.svg}, {id: c, image: photo.png}]"
    project.write("cards/orchard/fruit.yaml", f"defaults: {{text: Block.}}\ncards: {cards}")

    def red_size(id):
        rows, columns = np.nonzero(
            (np.asarray(render(project, f"fruit/{id}")) == (255, 0, 0)).all(2)
        )
        return np.ptp(columns), np.ptp(rows)

    for id in "ab":
        width, height = red_size(id)
        assert height / width == pytest.approx(4, rel=0.06)
    assert red_size("c")[0] == pytest.approx(55.4 / 2 * 100 / 25.4, abs=3)


@pytest.mark.parametrize(
    ("focus", "zoom", "expected"),
    [
        ("25% 25%", "2", [1, 0, 0, 0]),
        ("bottom right", "200%", [0, 0, 0, 1]),
        ("50%, 90%", "4", [0, 0, 0.5, 0.5]),
        ("top", "2", [0.5, 0.5, 0, 0]),
        ("0.45 0.75", "4", [0, 0, 0.7, 0.3]),
    ],
)
def test_a_spreadsheet_gives_each_picture_its_focus_and_zoom(project, focus, zoom, expected):
    quartered(project, size=(800, 800))
    project.write("cards/orchard/fruit.csv", f'id,image,Focus,Zoom\na,art.png,"{focus}",{zoom}')
    project.write("cards/orchard/fruit.yaml", "layout: picture\nsize: 20\ncards: fruit.csv")
    assert expected == shares(render(project))


@pytest.mark.parametrize(
    ("keys", "said"),
    [("focus: 30 20", "is not a focus point"), ("zoom: 150", "`150` is not a zoom")],
)
def test_a_wrong_crop_is_an_error_where_it_was_typed(project, keys, said):
    quartered(project, size=(80, 80))
    project.write("cards/orchard/fruit.yaml", f"cards:\n- {{image: art.png, {keys}}}")
    assert any("fruit.yaml:2" in line and said in line for line in project.errors().splitlines())


def test_a_project_keeps_its_own_meaning_of_names_that_basic_now_reads(project):
    quartered(project, size=(800, 800))
    project.write("cards/orchard/fruit.yaml", "cards: [{id: a, image: art.png}]")
    plain = render(project)
    project.write("layouts/mine.yaml", "extends: basic\nfields: {face: text}\nlet: {fit: snug}")
    project.write(
        "cards/orchard/fruit.yaml",
        """
        layout: mine
        fields: {zoom: number, focus: text}
        cards: [{id: a, image: art.png, zoom: 9, focus: Magic, face: Grim}]
        """,
    )
    assert render(project) == plain
