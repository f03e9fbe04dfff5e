"""Settings, the calibration sheet, the tuck box and cut outlines, through the command line."""

import re
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def deck(project):
    def write(count, size="poker", name="fruit"):
        cards = f"size: {size}\ncards:\n  - {{name: Plum, count: {count}}}\n"
        project.write(f"cards/orchard/{name}.yaml", cards)
        return project

    return write


def paths(file, group="cut"):
    """The points of each path of an outline file."""
    found = ElementTree.parse(file).find(f"{SVG}g[@id='{group}']")
    numbers = (re.findall(r"-?[\d.]+", path.get("d")) for path in found)
    return [np.array(each, float).reshape(-1, 2) for each in numbers]


def extent(points):
    return [*points.min(0), *np.ptp(points, axis=0)]


def test_flags_win_over_the_project_and_that_over_the_user(project, tmp_path, monkeypatch):
    mine = tmp_path / "pnpgen.yaml"
    mine.write_text("paper: a3\nmarks: lines\nmargin: 5mm\nback_offset: [1.5, -2]\n")
    monkeypatch.setattr("generator.project.settings.user_file", lambda: mine)
    project.write("pnpgen.yaml", "paper: letter\nbacks: short-edge\nmargin: 4,5\n")
    manifest = project.build("--backs", "manual").manifest
    assert manifest["paper"] == "letter"
    assert manifest["options"] == {
        "backs": "manual",
        "back_offset": [1.5, -2],
        "bleed": 0,
        "margin": 4.5,
        "marks": "lines",
        "ink": "color",
    }
    assert manifest["files"][:2] == ["cards-fronts.pdf", "cards-backs.pdf"]


def test_every_bad_setting_is_told_with_its_line(project):
    lines = "paper: leter\nmargin: -1\nback-offset: 1,2\nback_offset: 1\nbacks: [a]\nbleed: nan\n"
    project.write("pnpgen.yaml", lines)
    said = project.errors()
    assert set(re.findall(r"pnpgen\.yaml:(\d):\d+: error", said)) == set("123456")
    assert "did you mean `letter`?" in said
    assert "did you mean `back_offset`?" in said
    assert not (project.root / "output").exists()


@pytest.mark.parametrize(
    "flags",
    [
        "build --back-offset 1",
        "build --bleed inf",
        "build --sleeves",
        "build --box --card-thickness 0",
        "build --box --card-thickness nan",
        "calibrate --backs fold",
        "calibrate --lang nl",
    ],
)
def test_a_wrong_call(project, flags):
    assert project.run(*flags.split()).status == 2


def centres(dark, dots):
    """The middle of each run of True, in mm."""
    edges = np.flatnonzero(np.diff(dark.astype(int))) + 1
    return (edges[::2] + edges[1::2]) / 2 / dots


@pytest.mark.parametrize(
    ("backs", "paper", "applied", "drift"),
    [
        ("long-edge", "a4", (0, 0), (1.5, -3)),
        ("short-edge", "letter", (0, 0), (-4, 0.5)),
        ("manual", "a4", (-2, 1), (5, -1)),
    ],
)
def test_the_calibration_sheet_names_the_offset_that_undoes_a_drift(
    project, backs, paper, applied, drift
):
    offset = "--back-offset={},{}".format(*applied)
    assert project.run("calibrate", "--backs", backs, "--paper", paper, offset).status == 0
    pdf = pypdfium2.PdfDocument((project.root / "output/calibration.pdf").read_bytes())
    dots, per_mm = 10, 72 / 25.4
    front, back = (
        np.asarray(p.render(scale=dots / per_mm).to_pil().convert("L")) < 128 for p in pdf
    )
    through = front[::-1] if backs == "short-edge" else front[:, ::-1]
    text, height = pdf[1].get_textpage(), pdf[1].get_height()

    # Along each scale, where the front's lines are long enough to cross the back's.
    across = centres(back[67 * dots], dots), centres(through[72 * dots], dots)
    down = [
        centres(page[90 * dots :, x * dots], dots) + 90 for page, x in ((back, 25), (through, 32))
    ]
    read = []
    for axis, (own, seen) in enumerate((across, down)):
        (at,) = (line for line in own if abs(seen - line - drift[axis]).min() < 0.2)
        x, y, x1, y1 = (8, at - 3, 20, at + 3) if axis else (at - 5, 57, at + 5, 63)
        box = x * per_mm, height - y1 * per_mm, x1 * per_mm, height - y * per_mm
        read.append(float(text.get_text_bounded(*box)))
    assert read == [-drift[0], -drift[1]]


def test_calibrating_into_an_edition_removes_nothing(project):
    built = project.build()
    assert project.run("calibrate", "-o", built.folder, "--lang", "de_DE").status == 0
    assert {"cards.pdf", "calibration.pdf"} <= {path.name for path in built.folder.iterdir()}


@pytest.mark.parametrize(
    ("count", "flags", "inside", "pages"),
    [
        (54, [], (65.5, 90.5, 17.2), 1),
        (3, [], (65.5, 90.5, 8), 1),
        (54, ["--sleeves", "--card-thickness", "0.25"], (68.5, 93.5, 30.7), 1),
        (200, [], (65.5, 90.5, 61), 2),
    ],
)
def test_the_box_is_sized_for_the_cards(deck, count, flags, inside, pages):
    built = deck(count).build("--box", "--outlines", *flags)
    assert "Inside: {} × {} × {}".format(*inside) in built.text("box.pdf")
    assert len(built.pdf("box.pdf")) == pages
    assert built.text("box.pdf").count("Orchard") >= 6 + pages
    assert {place["file"] for place in built.manifest["placements"]} == {"cards.pdf"}

    # Measured on the creases: a wall's height between uprights a width apart, a lid's depth.
    (creases,) = paths(built.folder / "box-cut-01.svg", "fold")
    lengths = {round(float(np.hypot(*(b - a))), 1) for a, b in creases.reshape(-1, 2, 2)}
    assert lengths == {*inside, round(inside[0] + inside[2], 1)}
    for number in range(1, pages + 1):
        (cut,) = paths(built.folder / f"box-cut-0{number}.svg")
        page = np.array(built.pdf("box.pdf")[number - 1].get_size()) * 25.4 / 72
        assert (cut > 6.35).all()
        assert (cut < page - 6.35).all()


def test_one_box_holds_cards_of_two_sizes(deck):
    deck(20, "88x63")
    built = deck(30, "square", "squares").build("--box")
    assert "For 50 cards. Inside: 72.5 × 90.5 × 16" in built.text("box.pdf")


def test_too_many_cards_for_one_box_get_several(deck):
    built = deck(600).build("--box", "--backs", "none")
    assert built.text("box.pdf").count("For 300 cards") == 2


def test_a_box_too_big_for_the_paper_names_a_paper_that_does(deck):
    project = deck(5, "180x260")
    (paper,) = re.findall(r"--paper (\d+x\d+)", project.errors("--box"))
    assert "box.pdf" in project.build("--box", "--paper", paper).manifest["files"]


def test_the_box_wears_the_games_layout_and_leaves_with_its_flag(project):
    project.write(
        "layouts/lid.yaml", "fields: {motto: text}\ndraw: [{text: '{{ motto }}-{{ panel }}'}]"
    )
    project.edit("games/orchard/game.yaml", "rules:", "box: {layout: lid, motto: Ripe}\nrules:")
    built = project.build("--box", "--outlines")
    panels = sorted(re.findall(r"Ripe-(front|back|side|top|bottom)", built.text("box.pdf")))
    assert panels == ["back", "bottom", "front", "side", "side", "top"]
    plain = project.build()
    assert plain.manifest["build"] != built.manifest["build"]
    assert {path.name for path in plain.folder.iterdir()} == {
        "cards.pdf",
        "guide.pdf",
        "manifest.json",
    }


@pytest.mark.parametrize("backs", ["long-edge", "manual", "fold"])
def test_each_sheet_has_an_outline_that_lies_on_its_pieces(project, backs):
    project.write(
        "boards/orchard/coins.yaml", "size: 20\nshape: circle\ntokens: [{name: C, count: 5}]"
    )
    built = project.build("--outlines", "--backs", backs, "--bleed", "1")
    sheets = {}
    for place in built.placements():
        sheet = (place["page"] + 1) // 2 if backs == "long-edge" else place["page"]
        name = f"{re.match('[a-z]+', place['file'])[0]}-cut-{sheet:02}.svg"
        sheets.setdefault(name, []).append(place)
    assert sorted(sheets) == sorted(name for name in built.manifest["files"] if ".svg" in name)
    for name, places in sheets.items():
        drawn = [extent(points) for points in paths(built.folder / name)]
        assert np.allclose(drawn, [place["rect_mm"] for place in places], atol=0.002)
        root = ElementTree.parse(built.folder / name).getroot()
        size = (f"{side * 25.4 / 72:.0f}mm" for side in built.pdf(places[0]["file"])[0].get_size())
        assert (root.get("width"), root.get("height")) == tuple(size)
