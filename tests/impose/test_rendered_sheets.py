"""Imposition as printed: the PDF is rendered, and the paper turned over, folded and glued."""

import numpy as np
import pypdfium2
import pytest

from generator.base.color import Color
from generator.base.diagnostics import Report
from generator.base.frame import Frame, Shape
from generator.base.geometry import Rect, rectangle
from generator.base.options import Paper, PrintOptions
from generator.base.paths import BUNDLED
from generator.impose.draw import draw
from generator.impose.lettering import Lettering
from generator.impose.model import Printable
from generator.impose.plan import impose
from generator.output.pdf.document import write_pdf
from generator.text.fonts import FontLibrary
from generator.text.typesetter import Typesetter

DOTS = 4  # to the millimetre
NAVY = Color(0, 0, 0.4)
LETTER = Paper("letter", 215.9, 279.4)


def tint(number):
    return (250, 10 + 20 * number, 10)


def spotted(number, size, x):
    """A dark face with a spot of its own colour near the top."""
    spot = Shape(rectangle(Rect(x, 6, 5, 8)), Color(*(part / 255 for part in tint(number))))
    return Frame(*size, (spot,), NAVY)


def piece(number, size=(63, 88), kind="card", back=True, shape="rect", count=1):
    """Its back's spot is behind its front's when it is turned over sideways, as cards are."""
    front = spotted(number, size, 6)
    behind = spotted(number, size, size[0] - 11) if back else None
    return Printable(f"p{number}", kind, "", "Set", range(1, count + 1), front, behind, shape, None)


def printed(pieces, **options):
    options, report = PrintOptions(**options), Report()
    typesetter = Typesetter(FontLibrary(BUNDLED), None, "en")
    lettering = Lettering(typesetter, lambda key, **_: key, report)
    documents = [
        draw(file, options, lettering, lambda _: "Label", "", "en")
        for file in impose(pieces, options, report)
    ]
    assert not report.diagnostics
    return [write_pdf(document) for document in documents]


def rendered(pieces, dots=DOTS, **options):
    return [
        np.asarray(page.render(scale=dots * 25.4 / 72).to_pil().convert("RGB")).astype(np.int16)
        for pdf in printed(pieces, **options)
        for page in pypdfium2.PdfDocument(pdf)
    ]


def where(page, color):
    """The box around all of one colour, in mm: left, top, right, bottom."""
    mask = (abs(page[..., 1] - color[1]) < 4) & (abs(page[..., 0] - color[0]) < 4)
    mask &= abs(page[..., 2] - color[2]) < 4
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    if not len(rows):
        return None
    return tuple(np.array([columns[0], rows[0], columns[-1] + 1, rows[-1] + 1]) / DOTS)


MIXED = [
    *(piece(number, back=number != 1) for number in range(4)),
    piece(4, (41, 63)),
    piece(5, (88, 63)),
]


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "manual"])
@pytest.mark.parametrize(
    ("pieces", "options"),
    [
        (MIXED, {}),
        (MIXED, {"paper": Paper("wide", 297, 210)}),
        ([piece(number) for number in range(7)], {"bleed": 2}),
        ([piece(0, (30, 30), "token", shape="circle"), piece(1, (250, 40), "tile")], {}),
    ],
)
def test_every_back_lies_behind_its_front(pieces, options, backs):
    front, back = rendered(pieces, backs=backs, **options)
    tall = front.shape[0] > front.shape[1]
    through = back[:, ::-1] if tall == (backs != "short-edge") else back[::-1]
    for number, each in enumerate(pieces):
        spot = where(front, tint(number))
        assert spot
        assert where(through, tint(number)) == (pytest.approx(spot, abs=0.6) if each.back else None)


@pytest.mark.parametrize(
    ("size", "count", "paper"),
    [((63, 88), 3, LETTER), ((88, 63), 4, LETTER), ((110, 130), 1, Paper("a4", 210, 297))],
)
def test_folding_brings_each_back_onto_its_front(size, count, paper):
    (page,) = rendered([piece(n, size) for n in range(count)], backs="fold", paper=paper)
    height, width, _ = page.shape
    upright = (page[:, width // 2] == (0, 0, 102)).all(axis=1).sum() == 0
    page = page if upright else page.transpose(1, 0, 2)
    half = (width if upright else height) // 2
    for number in range(count):
        spot = where(page[:, :half], tint(number))
        assert spot
        assert where(page[:, ::-1][:, :half], tint(number)) == pytest.approx(spot, abs=0.6)


def test_the_offset_moves_the_backs_alone():
    plain, moved = rendered([piece(0)]), rendered([piece(0)], back_offset=(1.5, -2))
    assert np.array_equal(plain[0], moved[0])
    shift = np.subtract(where(moved[1], tint(0)), where(plain[1], tint(0)))
    assert shift == pytest.approx([1.5, -2, 1.5, -2], abs=0.01)


def test_only_the_outside_of_the_block_bleeds_and_a_blank_back_stays_blank():
    front, back = rendered([piece(0, count=4), piece(1, back=False), piece(2, count=4)])
    assert where(front, (0, 0, 102)) == pytest.approx((7.5, 13.5, 202.5, 283.5), abs=0.3)
    middle = back[int(105 * DOTS) : int(192 * DOTS), int(74 * DOTS) : int(136 * DOTS)]
    assert (middle == 255).all()


def test_a_bleed_wider_than_the_art_is_filled_by_the_background():
    (front,) = rendered([piece(0, back=False)], bleed=6, marks="none")
    left, top, right, bottom = where(front, (0, 0, 102))
    assert (right - left, bottom - top) == pytest.approx((75, 100), abs=0.6)


@pytest.mark.parametrize(
    ("marks", "corner", "edge"), [("corners", True, False), ("lines", True, True), ("none", 0, 0)]
)
def test_marks_show_on_a_dark_border_between_the_cards(marks, corner, edge):
    (page,) = rendered([piece(0, back=False, count=9)], 8, marks=marks)

    def lit(x, y):
        return page[int(y * 8) - 4 : int(y * 8) + 4, int(x * 8) - 4 : int(x * 8) + 4].min(2).max()

    assert (lit(74.3, 104.5) > 100, lit(105, 104.5) > 100) == (corner, edge)
    assert (page[: 13 * 8] < 128).any() == (marks != "none")


def test_a_corner_cross_leaves_next_to_nothing_on_the_cut_card():
    (page,) = rendered([piece(0, back=False, count=9)], 16)
    x, y = round((73.5 + 0.19) * 16), round((104.5 + 0.19) * 16)  # just inside the middle card
    assert (page[y : y + 32, x : x + 32] == (0, 0, 102)).all()


def test_the_label_is_in_the_printable_area_beside_nine_cards_on_letter():
    (pdf,) = printed([piece(0, (63.5, 88.9), count=9)], paper=LETTER)
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        assert text.get_text_range() == "Label"
        for index in range(5):
            left, _, right, _ = (value * 25.4 / 72 for value in text.get_charbox(index))
            assert 6.35 <= left < right <= 12.7 or 203.2 <= left < right <= 209.55


def test_a_face_is_stored_once_however_many_copies():
    one, many = (printed([piece(0, count=count)])[0] for count in (18, 900))
    forms = b"/Subtype/Form"
    assert 0 < many.replace(b" ", b"").count(forms) == one.replace(b" ", b"").count(forms)


def test_a_split_board_has_its_back_behind_it_part_by_part():
    def face(xs):
        return Frame(300, 200, tuple(spotted(n, (0, 0), x).items[0] for n, x in enumerate(xs)))

    board = piece(0, kind="board")._replace(front=face([40, 250]), back=face([255, 45]))
    pages = rendered([board])
    assert len(pages) == 4
    for number in (0, 1):
        front, back = pages[2 * number : 2 * number + 2]
        spot = where(front, tint(number))
        assert spot
        assert where(back[:, ::-1], tint(number)) == pytest.approx(spot, abs=0.6)
