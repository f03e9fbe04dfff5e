import io
from unicodedata import normalize

import pypdf
import pytest
from output.frames import CHINESE, LATIN, RED, block, copied, face, pdf_of, rendered, shaped
from PIL import ImageChops, ImageFilter

from generator.base.color import BLACK
from generator.base.frame import Shape, Stamp, Stroke, Symbol
from generator.base.geometry import Rect, transformed, translation
from generator.text.typeface import glyph_outline, placed_glyphs

ARABIC = face("NotoSansArabic_400Regular.ttf")
HEBREW = face("NotoSansHebrew_400Regular.ttf")
THAI = face("NotoSansThai_400Regular.ttf")
POINTED = "שָׁלוֹם"
SAMPLES = [
    (LATIN, "AVATAR office (ł) \\ /F1 x̣́"),
    (CHINESE, "支付三元，获得⼀一𠮷。"),  # a radical and a character share one glyph
    (face("SmileySans-Oblique.ttf"), "罪恶都市"),
    (THAI, "น้ำที่กำลังไหล"),
    (ARABIC, "السلام"),
    (ARABIC, "بيت ثلاث بنات"),
    (HEBREW, "שלום עולם"),
    (HEBREW, POINTED),
]
every_reader = pytest.mark.parametrize("reader", ["pdfium", "poppler", "pypdf"])


@every_reader
@pytest.mark.parametrize(("font", "text"), SAMPLES)
def test_text_copies_as_typed(reader, font, text):
    if reader == "pypdf" and text == POINTED:
        pytest.skip("pypdf alone does not turn a right-to-left cluster round")
    assert normalize("NFC", copied(pdf_of(shaped(text, font)), reader)) == normalize("NFC", text)


@pytest.mark.parametrize("reader", ["pdfium", "poppler"])
def test_embedded_glyphs_look_like_the_fonts_outlines(reader):
    runs = [
        shaped(text, font, 3 + n % 2 * 62, 8 + n // 2 * 9, 4.5, slant=0.2 * (n % 3 == 0))
        for n, (font, text) in enumerate(SAMPLES)
    ]
    shapes = [
        Shape(transformed(glyph_outline(run.face, glyph), place), BLACK)
        for run in runs
        for glyph, place in placed_glyphs(run)
    ]
    text, paths = (
        rendered(pdf_of(*items), reader).convert("L").filter(ImageFilter.BoxBlur(2))
        for items in (runs, shapes)
    )
    assert text.getextrema()[0] < 160
    assert ImageChops.difference(text, paths).getextrema()[1] < 64


@every_reader
def test_outlined_and_emboldened_text_copies_once(reader):
    pdf = pdf_of(shaped("Police", embolden=0.1, outline=Stroke(RED, 1.5, join="round")))
    assert copied(pdf, reader) == "Police"
    assert (255, 0, 0) in {color for _, color in rendered(pdf).getcolors(100_000)}


@every_reader
def test_spaced_capitals_copy_as_words(reader):
    run = shaped("POLICE STATION")
    spaced = run._replace(advances=tuple(advance + 120 for advance in run.advances))
    assert copied(pdf_of(spaced), reader) == "POLICE STATION"


@every_reader
def test_an_emoji_copies_in_its_place(reader):
    icon = Symbol((block(0, 0, 32, 32),), Rect(0, 0, 32, 32))
    pdf = pdf_of(
        shaped("支付", CHINESE),
        Stamp(icon, translation(15, 7.7, 5 / 32), "💵"),
        Stamp(icon, translation(20, 7.7, 5 / 32), "👮‍♀️"),
        shaped("三元", CHINESE, x=25),
    )
    assert "".join(copied(pdf, reader).split()) == "支付💵👮‍♀️三元"


@every_reader
def test_a_stamped_card_copies_once_per_copy(reader):
    card = Symbol((shaped("Apple"),), Rect(0, 0, 30, 30))
    pdf = pdf_of(*(Stamp(card, translation(30 * n, 0)) for n in range(3)))
    assert copied(pdf, reader).split() == ["Apple"] * 3


def test_fonts_are_embedded_subsets():
    pdf = pdf_of(shaped("Apple"), shaped("苹果龟", CHINESE, y=30))
    fonts = pypdf.PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/Font"].values()
    descriptors = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts]
    assert [d["/FontName"][7:] for d in descriptors] == [
        "+NotoSans-Regular",
        "+NotoSansCJKsc-Regular",
    ]
    assert "/FontFile2" in descriptors[0] and "/FontFile3" in descriptors[1]
    assert len(pdf) < 12_000
