"""`export press`, read back from the PDFs and from Ghostscript's separations."""

import csv
import shutil
import subprocess

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageCms
from support import MM

from generator.output.cmyk.profile import BUNDLED

DOTS = 4  # to a millimetre
DECK = "cards/orchard/fruit.yaml"
RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
TARGET = """
fields: {name: text, color: color}
draw:
  - {shape: rect, in: bleed, fill: "#00f"}
  - {shape: rect, in: trim, fill: "{{ color }}"}
  - {shape: rect, in: trim, left: 5, top: 5, width: 10, height: 10, fill: black}
"""
# From the top, 10 mm each: text on paper, text on navy, black, a picture, and translucent black.
DARK = """
background: white
draw:
  - {text: Black, left: 4, top: 3, width: 30, height: 6, size: 12, color: "#111"}
  - {shape: rect, in: trim, top: 10, height: 10, fill: "#101060"}
  - {text: Black, left: 4, top: 12, width: 30, height: 7, size: 12, color: black, allow: [contrast]}
  - {shape: rect, in: trim, top: 20, height: 10, fill: black}
  - {image: dark.png, in: trim, top: 30, height: 10, width: 40}
  - {shape: rect, in: trim, top: 40, height: 10, fill: "#401000"}
  - {shape: rect, in: trim, top: 40, height: 10, fill: black, opacity: 0.5}
"""
needs_ghostscript = pytest.mark.skipif(not shutil.which("gs"), reason="needs Ghostscript")


def export(project, *flags):
    result = project.run("export", "press", "orchard", *flags)
    assert (result.status, result.err) == (0, ""), result.err
    return project.root / result.out.splitlines()[1].strip()


def colors_at(path, x, y):
    """On each page, at millimetres from its top left."""
    pages = pypdfium2.PdfDocument(path.read_bytes())
    return [page.render(1 / MM).to_pil().convert("RGB").getpixel((x, y)) for page in pages]


def plates(path):
    """The first page's cyan, magenta, yellow and black, in percent."""
    options = ["-q", "-sDEVICE=tiffsep", "-dUsePDFX3Profile", f"-r{DOTS * 25.4}", "-dLastPage=1"]
    subprocess.run(["gs", *options, "-o", path.with_name("p.tif"), path], check=True)
    files = (path.with_name(f"p({ink}).tif") for ink in ("Cyan", "Magenta", "Yellow", "Black"))
    return np.array([100 - np.asarray(Image.open(file)) / 2.55 for file in files])


@pytest.fixture
def target(project):
    project.write("layouts/orchard/target.yaml", TARGET)
    project.write(
        DECK,
        """
        layout: target
        stock: Linen
        defaults: {color: "#f00"}
        back: {layout: target, color: "#0f0"}
        cards: [{id: a, count: 2}, {id: wide, size: 88x63}]
        """,
    )
    return project


@pytest.fixture
def dark(project):
    project.write("layouts/orchard/dark.yaml", DARK)
    project.write(
        DECK, "layout: dark\nallow: [no-bleed]\nsize: 40x50\nback: none\ncards: [{id: a}]"
    )
    noise = np.random.default_rng(1).integers(0, 60, (120, 480, 3), dtype=np.uint8)
    Image.fromarray(noise).save(project.write("games/orchard/dark.png", b""))
    return project


@pytest.mark.parametrize(
    ("flags", "bleed", "sides"),
    [
        ([], 3, [RED, GREEN] * 3),
        (["--bleed", 2, "--order", "back-front", "--once"], 2, [GREEN, RED] * 2),
    ],
)
def test_each_face_has_a_page_with_its_bleed_and_boxes(target, flags, bleed, sides):
    cards = export(target, *flags) / "cards-63x88.pdf"
    assert colors_at(cards, 30, 40) == sides
    assert set(colors_at(cards, 0, 0) + colors_at(cards, 64 + bleed, 89 + bleed)) == {BLUE}
    for page in pypdf.PdfReader(cards).pages:
        trim, outer = ([side / MM for side in page[box]] for box in ("/TrimBox", "/BleedBox"))
        assert trim == pytest.approx([bleed, bleed, 63 + bleed, 88 + bleed], abs=0.001)
        assert outer == pytest.approx([0, 0, 63 + 2 * bleed, 88 + 2 * bleed], abs=0.001)
        assert page.mediabox == page.bleedbox and not page.extract_text()


def test_a_wide_card_has_the_top_of_both_faces_at_one_edge(target):
    folder = export(target)
    assert colors_at(folder / "cards-63x88.pdf", 56, 13)[4] == BLACK  # its top is on the right
    assert colors_at(folder / "cards-63x88.pdf", 13, 81)[5] == BLACK  # and from behind, the left
    rows = csv.DictReader((folder / "quantities.csv").read_text("utf-8-sig").splitlines())
    assert [(row["first_page"], row["last_page"]) for row in rows] == [("1", "4"), ("5", "6")]
    assert "3 cards; outline: cards-63x88-cut.pdf page 1; stock: Linen" in (
        folder / "specification.txt"
    ).read_text("utf-8")


def test_each_size_has_its_file_and_its_outlines_apart(target):
    target.write("boards/orchard/coins.yaml", "size: 20\nback: none\ntokens: [{id: coin}]")
    target.write("boards/orchard/map.yaml", "boards: [{name: Farm, size: 500x400}]")
    target.write("games/orchard/rulebook.md", "# Rules\n\nSee [more](https://example.org).")
    folder = export(target, "--booklet")
    pages = {path.stem: pypdf.PdfReader(path).pages for path in folder.glob("*.pdf")}
    stems = {"cards-63x88": 6, "tokens-20x20": 1, "boards-500x400": 1}
    counts = stems | {f"{stem}-cut": 1 for stem in stems} | {"rulebook": 4}
    assert {stem: len(each) for stem, each in pages.items()} == counts
    book = pages["rulebook"]
    assert (book[0].trimbox.width / MM, book[0].trimbox.height / MM) == pytest.approx(
        (148.5, 210), abs=0.001
    )
    assert "See more" in book[0].extract_text() and "/Annots" not in book[0]

    cut = folder / "tokens-20x20-cut.pdf"
    image = pypdfium2.PdfDocument(cut.read_bytes())[0].render(DOTS / MM).to_pil().convert("L")
    ys, xs = (np.asarray(image) < 240).nonzero()
    assert np.hypot((xs + 0.5) / DOTS - 13, (ys + 0.5) / DOTS - 13) == pytest.approx(10, abs=0.5)
    assert len(xs) > 60 * DOTS and b"/Separation/CutContour" in cut.read_bytes()


@pytest.mark.parametrize("shape", ["rect", "circle"])
def test_artwork_that_stops_at_the_cut_is_a_warning(target, shape):
    target.write(DECK, f"layout: target\nshape: {shape}\nsize: 40x40\ncards: [{{id: a}}]")
    target.write("layouts/orchard/target.yaml", "draw: [{shape: outline, fill: red}]")
    result = target.run("export", "press", "orchard", "--strict")
    assert result.status == 1 and "fruit/a: the artwork of its front stops at" in result.err
    target.edit("layouts/orchard/target.yaml", "shape: outline", "in: bleed")
    export(target)
    assert target.run("export", "press", "orchard", "--strict", "--bleed", 5).status == 1


@needs_ghostscript
@pytest.mark.parametrize(("flags", "limit"), [([], 300), (["--ink-limit", "240%"], 240)])
def test_black_text_is_black_ink_and_the_total_is_limited(dark, flags, limit):
    inks = plates(export(dark, "--cmyk", "--bleed", 0, *flags) / "cards-40x50.pdf")
    on_paper, on_navy, *areas = (inks[:, y * DOTS + 1 :][:, : 9 * DOTS] for y in range(0, 50, 10))
    assert on_paper[:3].max() == 0 and on_paper[3].max() == 100
    letters = on_navy[3] == 100
    assert letters.sum() > 100
    # Overprinted letters keep the navy under them.
    assert (on_navy[:3, letters] == (on_navy[:3, :1, 0] if limit == 300 else 0)).all()
    assert inks.sum(axis=0).max() <= limit
    assert all(area.sum(axis=0).max() > limit - 25 for area in areas)


def test_cmyk_is_pdf_x_with_the_given_profile_and_keeps_its_text(dark):
    own = BUNDLED.read_bytes().replace(*(n.encode("utf-16-be") for n in ("Coated", "Own (1")))
    dark.write("my press.icc", own)
    path = export(dark, "--cmyk", "--profile", "my press.icc") / "cards-40x50.pdf"
    pdf = pypdf.PdfReader(path, strict=True)
    (intent,) = (each.get_object() for each in pdf.root_object["/OutputIntents"])
    assert intent["/S"] == "/GTS_PDFX" and intent["/DestOutputProfile"].get_data() == own
    assert pdf.pdf_header == "%PDF-1.6" and pdf.metadata["/Trapped"] == "/False"
    assert "/ID" in pdf.trailer and pdf.xmp_metadata.xmpmm_document_id
    assert b"<pdfxid:GTS_PDFXVersion>PDF/X-4<" in path.read_bytes()
    assert pdf.pages[0].extract_text().split() == ["Black", "Black"]
    assert b"DeviceRGB" not in path.read_bytes()
    assert not {b"rg", b"RG"} & {operator for _, operator in pdf.pages[0].get_contents().operations}


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        ("--ink-limit 280", "add --cmyk"),
        ("--cmyk --ink-limit 120", "from 200"),
        ("--cmyk --profile screen.icc", "is a profile for RGB"),
        ("--cmyk --profile half.icc", "download it again"),
        ("--cmyk --profile none.icc", "leave out --profile"),
        ("--booklet --only fruit", "drop one"),
    ],
)
def test_a_wrong_call_is_refused_with_what_would_work(project, flags, cure):
    project.write("screen.icc", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    project.write("half.icc", BUNDLED.read_bytes()[:60_000])
    result = project.run("export", "press", "orchard", *flags.split())
    assert result.status == 2 and cure in result.err
    assert not (project.root / "output").exists()


def test_a_file_that_waits_on_the_disk_is_the_same(dark, monkeypatch):
    small = (export(dark, "--cmyk") / "cards-40x50.pdf").read_bytes()
    monkeypatch.setattr("generator.base.spool._IN_MEMORY_BYTES", 1000)
    path = export(dark, "--cmyk") / "cards-40x50.pdf"
    assert path.read_bytes() == small
    assert len(pypdf.PdfReader(path, strict=True).pages[0].images) == 1
