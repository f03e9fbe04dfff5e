"""Own cut and fold lines, registration marks, and the outlines for cutting machines."""

import math
import re
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw

DOTS = 4  # to a millimetre
TRIANGLE = """
background: "#0000ff"
cut:
  - points: [[0, 0], [1, 0], [0, 1]]
  - {shape: ellipse, x: 10, y: 10, width: 8, height: 8}
fold: {path: M 25 0 V 20}
"""


@pytest.fixture
def flag(project):
    project.write("layouts/orchard/flag.yaml", TRIANGLE)
    project.write("boards/orchard/flags.yaml", "layout: flag\nsize: 60x40\ntokens: [{id: flag}]")
    return project


def blue(image):
    pixels = np.asarray(image.convert("RGB")).astype(int)
    return (pixels[..., 2] > 200) & (pixels[..., 0] < 60)


def polylines(dxf, height):
    """Each one's layer, whether it is closed, and its points from the paper's top left."""
    lines = dxf.split("\n")
    tags = [
        (int(code), value.strip()) for code, value in zip(lines[::2], lines[1::2], strict=False)
    ]
    starts = [index for index, (code, _) in enumerate(tags) if code == 0]
    for start, end in pairwise(starts):
        if tags[start][1] == "LWPOLYLINE":
            vertices = []
            for code, value in tags[start:end]:
                if code == 10:
                    vertices.append([complex(float(value)), 0])
                elif code in (20, 42):
                    vertices[-1][code == 42] += float(value) * (1j if code == 20 else 1)
            points = []
            for (a, bulge), (b, _) in zip(vertices, vertices[1:] + vertices[:1], strict=True):
                angle = 4 * math.atan(bulge)  # counter-clockwise
                center = (a + b) / 2 + 1j * (b - a) / 2 / math.tan(angle / 2) if bulge else a
                points += [center + (a - center) * np.exp(1j * angle * n / 8) for n in range(8)]
            own = dict(tags[start:end])
            yield own[8], own[70] == "1", [(p.real, height - p.imag) for p in points]


def test_the_sheet_follows_the_cut_and_the_back_mirrors_it(flag):
    output = flag.build()
    front, back = (blue(output.face("flags/flag", side, DOTS * 25.4)) for side in ("front", "back"))
    assert front[30 * DOTS, 5 * DOTS] and not front[30 * DOTS, 55 * DOTS]
    assert back[30 * DOTS, 55 * DOTS] and not back[30 * DOTS, 5 * DOTS]
    assert back[21 * DOTS, 30 * DOTS] and not back[23 * DOTS, 30 * DOTS]  # 1.5 mm of bleed
    assert not front[: 19 * DOTS, 25 * DOTS].all() and back[: 19 * DOTS, 35 * DOTS].all()
    assert "Score and fold" in output.text("guide.pdf")


def test_outlines_and_pictures_follow_the_cut(flag):
    output = flag.build("--outlines")
    x, y, *_ = output.placements("flags")[0]["rect_mm"]
    cut, fold = re.findall(r' d="(.*?)"', (output.folder / "tokens-cut-01.svg").read_text())
    numbers = [float(n) for n in re.findall(r"[\d.]+", cut.split("Z")[0] + fold)]
    wanted = [x, y, x + 60, y, x, y + 40, x + 25, y, x + 25, y + 20]
    assert numbers == pytest.approx(wanted, abs=0.01)
    assert cut.count("Z") == 2

    assert flag.run("export", "png", "orchard", "--only", "flags", "--dpi", "127").status == 0
    for side, inside, outside in (("front", 5, 55), ("back", 55, 5)):
        with Image.open(next(flag.root.rglob(f"*flag-{side}.png"))) as image:
            alpha = np.asarray(image)[..., 3]
        assert alpha[150, inside * 5] == 255 and alpha[150, outside * 5] == 0
        assert alpha[50, 50 if side == "front" else 250] == 0  # the hole


def test_another_cut_is_another_piece(flag):
    before = flag.build().pieces["flags/flag"]["fingerprint"]
    flag.edit("layouts/orchard/flag.yaml", "[0, 1]]", "[0, 0.9]]")
    assert flag.build().pieces["flags/flag"]["fingerprint"] != before


def test_text_outside_the_cut_is_a_warning(flag):
    flag.edit(
        "layouts/orchard/flag.yaml",
        "cut:",
        "draw: {text: Lost, color: white, left: 45, top: 30}\ncut:",
    )
    assert "clipped" in [each["code"] for each in flag.run("check", "--json").json["diagnostics"]]


@pytest.mark.parametrize(
    ("old", "new", "wanted"),
    [
        ("x: 10", "x: 50", "does not lie inside the first"),
        ("V 20", "V 45", "leaves the piece"),
        ("path: M 25 0 V 20", "text: Hi", "cannot have `text`"),
    ],
)
def test_a_line_that_cannot_be_cut_is_an_error(flag, old, new, wanted):
    flag.edit("layouts/orchard/flag.yaml", old, new)
    assert wanted in flag.errors()


def test_the_bundled_die_has_opposite_sides_that_add_up_to_seven(project):
    die = "layout: die\nsize: 86x60\nback: none\ntokens: [{id: d, faces: [1, 2, 3, 4, 5, 6]}]"
    project.write("boards/orchard/dice.yaml", die)
    output = project.build()
    place = output.placements("dice")[0]
    x, y, *_ = place["rect_mm"]

    def side(column, row):
        return int(output.text_in(place | {"rect_mm": [x + 20 * column, y + 20 * row, 20, 20]}))

    assert side(0, 1) + side(2, 1) == side(1, 1) + side(3, 1) == side(1, 0) + side(1, 2) == 7
    assert "Make the dice" in output.text("guide.pdf")


def test_the_bundled_dividers_stagger_their_tabs_on_both_sides(project):
    names = "[{name: Aa}, {name: Bb}, {name: Cc}, {name: Dd}]"
    project.write(
        "cards/orchard/tabs.yaml", f"layout: divider\nsize: 90x72\nback: same\ncards: {names}"
    )
    output = project.build("--only", "tabs")
    for side, thirds in (("front", [0, 1, 2, 0]), ("back", [2, 1, 0, 2])):
        for place, third in zip(output.placements("tabs", side), thirds, strict=True):
            x, y, *_ = place["rect_mm"]
            tab = place | {"rect_mm": [x + 30 * third, y, 30, 9]}
            assert output.text_in(tab).lower() == place["piece"][-2:]


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_the_dxf_lies_on_the_cards_and_the_marks_are_clear(project, paper, width, height):
    project.write(
        "layouts/orchard/plain.yaml", 'draw: {fill: "#0000ff", radius: 5}\nbackground: red'
    )
    project.write("cards/orchard/fruit.yaml", "layout: plain\ncards: [{id: a, count: 8}]")
    flags = "--marks", "silhouette", "--outlines", "--corner-radius", 5
    output = project.build("--paper", paper, *flags)
    sheet = output.image("cards.pdf", 1, DOTS * 25.4)
    dxf = (output.folder / "cards-cut-01.dxf").read_text()
    assert re.search(r"AC1024.*\$INSUNITS\s+70\s+4\s", dxf, re.S)
    lines = list(polylines(dxf, height))
    assert [(layer, closed, len(points)) for layer, closed, points in lines] == [
        ("cut", True, 64)
    ] * 8
    for grow, expected in ((0, True), (1, False)):
        mask = Image.new("1", sheet.size, grow)
        for _, _, points in lines:
            scaled = [(x * DOTS, y * DOTS) for x, y in points]
            ImageDraw.Draw(mask).polygon(scaled, fill=1 - grow)
            ImageDraw.Draw(mask).line(scaled + scaled[:1], fill=0, width=5)
        assert (blue(sheet)[np.asarray(mask)] == expected).all()
    rects = [place["rect_mm"] for place in output.placements()]
    assert rects[0][0] + rects[-1][0] + rects[-1][2] == pytest.approx(width, abs=0.01)
    assert rects[1][0] - rects[0][0] - rects[0][2] >= 1.249

    dots = 20  # in a millimetre: fine enough to see a mark that is half a stroke off
    ink = 1 - np.asarray(output.image("cards.pdf", 1, dots * 25.4)).min(axis=2) / 255
    for x, y, area in ((9.5, 9.5, 36), (width - 15.5, 9.5, 10), (9.5, height - 15.5, 10)):
        left, top = round((x - 1.25) * dots), round((y - 1.25) * dots)
        corner = ink[top : top + 170, left : left + 170]
        assert corner.sum() / dots**2 == pytest.approx(area, abs=1)
        assert not (corner[:22].any() or corner[-22:].any())
        assert not (corner[:, :22].any() or corner[:, -22:].any())


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        ("--marks silhouette --backs fold", "--backs long-edge"),
        ("--marks silhouette --margin 12", "--margin 9.5"),
        ("--corner-radius 3", "add --outlines"),
        ("--single --backs manual", "--backs fold"),
        ("--booklet --only fruit", "drop --only"),
    ],
)
def test_an_impossible_combination_is_refused_with_what_would_work(project, flags, cure):
    result = project.run("build", *flags.split())
    assert result.status and cure in " ".join(result.err.split())
    assert not (project.root / "output").exists()


def test_the_guide_names_dxf_only_where_there_is_one_and_a_reprint_keeps_the_corners(project):
    guide = project.build("--marks", "silhouette").text("guide.pdf")
    assert "registration marks" in guide and "DXF" not in guide
    first = project.build("--marks", "silhouette", "--outlines", "--corner-radius", 3)
    assert "DXF" in first.text("guide.pdf")
    project.edit("cards/orchard/fruit.yaml", "name: Apple", "name: Quince")
    again = project.build("--since", first.manifest["build"])
    svg = (again.folder / "cards-cut-01.svg").read_text()
    assert svg.count(" C ") == 4 * svg.count("<path") > 0
