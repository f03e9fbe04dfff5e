import io

import pypdf
import pytest
from output.frames import BLUE, GREEN, RED, block, color_at, pdf_of, rendered, shaped
from PIL import Image, ImageChops

from generator.base.color import Color
from generator.base.frame import (
    Bookmark,
    Document,
    Frame,
    Gradient,
    Group,
    Picture,
    Shape,
    Stamp,
    Stroke,
    Symbol,
)
from generator.base.geometry import Rect, ellipse, polyline, translation
from generator.graphics.raster import raster_of, read_raster
from generator.output.pdf.document import write_pdf

WHITE = (255, 255, 255)
CORNERS = Image.frombytes("RGB", (2, 2), bytes([255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0]))
both_renderers = pytest.mark.parametrize("reader", ["pdfium", "poppler"])


def rasters():
    image = CORNERS.resize((64, 64), Image.Resampling.NEAREST)
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=95)
    image.putalpha(Image.frombytes("L", (64, 64), bytes([255] * 64 * 32 + [128] * 64 * 32)))
    return raster_of(image, "png"), read_raster(jpeg.getvalue(), "a photo")


@both_renderers
def test_gradients_fill_and_stroke_where_their_group_puts_them(reader):
    blend = Gradient(((0.25, RED), (0.75, BLUE)), (0, 0), (1, 0), 0, translation(0, 0, 20))
    fade = Gradient(((0, RED), (1, RED._replace(alpha=0))), (0, 0), (20, 0))
    ring = Gradient(((0.5, RED), (0.5, GREEN)), (10, 18), (10, 18), 4)
    items = (
        block(0, 0, 20, 2, blend),
        Shape(polyline([(0, 4), (20, 4)]), None, Stroke(blend, 2)),
        block(0, 6, 20, 2, fade),
        Shape(polyline([(0, 10), (20, 10)]), None, Stroke(fade, 2)),
        block(0, 16, 20, 4, ring),
    )
    image = rendered(pdf_of(Group(items, translation(40, 0, 2))), reader)
    for y in (2, 8):
        assert color_at(image, 44, y) == (255, 0, 0)
        assert color_at(image, 60, y) == (127, 0, 127)
        assert color_at(image, 76, y) == (0, 0, 255)
    for y in (14, 20):
        assert color_at(image, 50, y) == (255, 64, 64)
        assert color_at(image, 70, y) == (255, 191, 191)
    assert color_at(image, 63, 36) == (255, 0, 0)
    assert color_at(image, 65, 36) == (0, 255, 0)


@both_renderers
def test_a_group_fades_as_one_and_leaves_nothing_behind(reader):
    pair = (block(0, 0, 20, 20), block(10, 0, 20, 20, BLUE))
    pdf = pdf_of(
        Group(pair, opacity=0.5),
        block(40, 0, 10, 10, RED._replace(alpha=0.25)),
        Group((block(0, 0, 20, 20),), translation(60, 0), ellipse(Rect(0, 0, 20, 20))),
        block(85, 0, 10, 10, GREEN),
    )
    image = rendered(pdf, reader)
    assert color_at(image, 15, 10) == (127, 127, 255)
    assert color_at(image, 45, 5) == (255, 191, 191)
    assert color_at(image, 61, 1) == WHITE
    assert color_at(image, 70, 10) == (255, 0, 0)
    assert color_at(image, 90, 5) == (0, 255, 0)


@both_renderers
def test_pictures_are_upright_and_stored_once(reader):
    png, jpeg = rasters()
    pdf = pdf_of(*(Picture(r, Rect(30 * n, 0, 20, 20)) for n, r in enumerate((png, jpeg, jpeg))))
    image = rendered(pdf, reader)
    assert color_at(image, 5, 5) == (255, 0, 0)
    assert color_at(image, 5, 15) == (127, 127, 255)
    assert color_at(image, 75, 5) == (0, 255, 0)
    assert pdf.count(jpeg.source.content) == 1


@pytest.mark.parametrize(("copies", "forms"), [(1, 0), (3, 1)])
def test_a_symbol_is_clipped_and_is_a_form_only_when_repeated(copies, forms):
    symbol = Symbol((block(0, 0, 20, 20),), Rect(0, 0, 10, 10))
    pdf = pdf_of(*(Stamp(symbol, translation(30 * n, 5)) for n in range(copies)))
    image = rendered(pdf)
    assert color_at(image, 30 * copies - 25, 10) == (255, 0, 0)
    assert color_at(image, 30 * copies - 15, 10) == WHITE
    assert pdf.count(b"/Form") == forms


def test_gray_leaves_no_colour():
    blend = Gradient(((0, RED), (1, BLUE)), (0, 0), (100, 0))
    pictures = (Picture(raster, Rect(20 * n, 20, 20, 20)) for n, raster in enumerate(rasters()))
    items = (block(0, 0, 10, 10, GREEN), block(50, 20, 30, 10, blend, Stroke(RED, 1)))
    pdf = pdf_of(*items, shaped("Red", x=30, color=RED), *pictures, gray=True)
    image = rendered(pdf)
    assert ImageChops.difference(image, image.convert("L").convert("RGB")).getbbox() is None
    assert color_at(image, 5, 5) == (220, 220, 220)  # sRGB's gray at green's luminance, 0.7152
    assert b"DeviceRGB" not in pdf


def test_document_properties():
    page = Frame(210, 297, (shaped("Page"),), Color(1, 1, 0))
    marks = [Bookmark("一 (a)", 0), Bookmark("b", 1, 25.4, 3), Bookmark("c", 1, 0, 2)]
    document = Document("生态\r小镇", "zh-CN", [page] * 3, [*marks, Bookmark("d", 2)], "short-edge")
    pdf = write_pdf(document)
    reader = pypdf.PdfReader(io.BytesIO(pdf), strict=True)
    assert (reader.metadata.title, reader.metadata.creator) == ("生态\r小镇", "pnpgen")
    assert reader.metadata.producer == "pnpgen with ReportLab"
    assert reader.root_object["/Lang"] == "zh-CN"
    assert reader.viewer_preferences.print_scaling == "/None"
    assert reader.viewer_preferences.duplex == "/DuplexFlipShortEdge"
    assert list(reader.pages[2].mediabox) == pytest.approx([0, 0, 595.276, 841.89], abs=0.001)
    first, nested, last = reader.outline
    assert [mark.title for mark in (first, *nested, last)] == ["一 (a)", "b", "c", "d"]
    assert reader.get_destination_page_number(nested[0]) == 1
    assert nested[0].top == pytest.approx(841.89 - 72, abs=0.001)
    assert color_at(rendered(pdf), 200, 290) == (255, 255, 0)
    assert write_pdf(document) == pdf
