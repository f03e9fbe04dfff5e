import pytest
from output.frames import BLUE, LATIN, RED, block, shaped

from generator.base.frame import Frame, Gradient, Group, Shape, Stamp, Stroke, Symbol
from generator.base.geometry import Rect, ellipse, polyline, rotation, translation
from generator.output.fingerprint import Fingerprinter
from generator.text.extent import credits

BOX, TEXT = block(5, 5, 20, 20), shaped("Apple")


def card(*items, **changes):
    return Fingerprinter().of(Frame(63, 88, items)._replace(**changes))


def icon(key, credit=""):
    return Symbol((BOX,), Rect(0, 0, 32, 32), key, credit)


def test_every_visible_change_counts():
    variants = [
        card(BOX, TEXT),
        card(TEXT, BOX),
        card(BOX, TEXT, width=64),
        card(BOX, TEXT, background=BLUE),
        card(block(5, 5, 20, 20.1), TEXT),
        card(BOX._replace(fill=BLUE), TEXT),
        card(BOX._replace(fill=Gradient(((0, RED), (1, BLUE)), (0, 0), (9, 9))), TEXT),
        card(BOX._replace(stroke=Stroke(BLUE, 1)), TEXT),
        card(BOX._replace(stroke=Stroke(BLUE, 1, (1, 1))), TEXT),
        card(Group((BOX,), opacity=0.5), TEXT),
        card(Group((BOX,), rotation(1)), TEXT),
        card(Group((BOX,), clip=ellipse(Rect(0, 0, 63, 88))), TEXT),
        card(BOX, TEXT, Stamp(icon("a"))),
        card(BOX, TEXT, Stamp(icon("b"))),
        card(BOX, TEXT, Stamp(icon("b"), translation(1, 0))),
        card(BOX, shaped("Apples")),
        card(BOX, shaped("Apple", x=-2)),
        card(BOX, shaped("Apple", size=5.1)),
        card(BOX, shaped("Apple", color=RED)),
        card(BOX, shaped("Apple", slant=0.2)),
        card(BOX, TEXT._replace(face=LATIN._replace(key="another"))),
        Fingerprinter().of(Frame(63, 88, (BOX, TEXT)), None),
    ]
    assert len(set(variants)) == len(variants)


@pytest.mark.parametrize(
    "items",
    [
        (Group((Group((BOX,)), TEXT), translation(0, 0)),),
        (Stamp(Symbol((BOX, TEXT), Rect(0, 0, 63, 88).grown(3))),),
        (block(5 + 1e-9, 5 - 1e-9, 20.0, 20), TEXT),
        (BOX, TEXT._replace(face=LATIN._replace(path="/elsewhere.ttf"))),
        (BOX, TEXT, block(-3, 0, 3, 88), shaped("Bleed", y=93), block(1, 1, 9, 9, None)),
        (BOX, TEXT, Group((BOX,), translation(70, 0)), Group((BOX,), opacity=0)),
    ],
)
def test_what_does_not_show_does_not_count(items):
    assert card(*items) == card(BOX, TEXT)


def test_a_part_of_a_board_ignores_the_other_parts():
    def halves(color, spike=30):
        cells = [
            Stamp(Symbol((block(0, 0, 40, 40, fill),), Rect(0, 0, 40, 40)), translation(x, 0))
            for x, fill in ((0, RED), (40, color))
        ]
        edged = block(41, 1, 38, 38, None, Stroke(color, 2))
        arrow = Shape(polyline([(70, 15), (spike + 12, 20), (70, 25)]), None, Stroke(color, 2))
        board = Frame(160, 80, (Group((*cells, edged, arrow), translation(0, 0, 2)),))
        return [Fingerprinter().of(board, clip=Rect(x, 0, 80, 80)) for x in (0, 80)]

    before, after = halves(RED, spike=40), halves(BLUE, spike=40)
    assert before[0] == after[0] and before[1] != after[1]
    assert halves(RED)[0] != halves(BLUE)[0]  # the arrow's mitred tip reaches across


def test_credits_are_found_inside_other_symbols():
    face = Symbol((Group((Stamp(icon("a", "By A")),)), Stamp(icon("b"))), Rect(0, 0, 63, 88))
    assert credits([Frame(63, 88, (Stamp(face), Stamp(icon("c", "By A"))))]) == ["By A"]
