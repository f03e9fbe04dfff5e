import os
import random
import re
import shutil
import subprocess
from base64 import b64encode
from io import BytesIO

import numpy
import pypdfium2
import pytest
from PIL import Image

from generator.base.color import BLACK, Color
from generator.base.diagnostics import Fault
from generator.base.frame import Document, Frame, Stamp
from generator.base.geometry import translation
from generator.graphics.path_data import parse_path
from generator.graphics.svg.file import Svg
from generator.output.pdf.document import write_pdf

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)
PINK, PURPLE = (255, 128, 128), (128, 0, 128)
FULL = 'width="100" height="100"'
STOPS = '<stop stop-color="red"/><stop offset="100%" style="stop-color:blue"/>'


def svg(body, head=""):
    return (
        f'{head}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"\n'
        f' xmlns:xlink="http://www.w3.org/1999/xlink">\n{body}</svg>'
    ).encode()


def drawn(data, **theme):
    return Svg(data, "art.svg").draw({"currentColor": BLACK, **theme})


def printed(symbol):
    """The symbol in a PDF, 200 pixels wide."""
    stamp = Stamp(symbol, translation(0, 0, 25.4 / symbol.bounds.width))
    pdf = write_pdf(Document("", "en", [Frame(25.4, 25.4, (stamp,))], []))
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=199.9 / 72).to_pil()
    return numpy.asarray(picture.convert("RGB"), dtype=int)


def embedded():
    picture, stream = Image.new("RGB", (80, 40), RED), BytesIO()
    picture.paste(BLUE, (40, 0, 80, 40))
    picture.save(stream, "PNG")
    return "data:image/png;base64," + b64encode(stream.getvalue()).decode()


# Each drawing, with the colours that SVG's rules give at some of its points.
DRAWINGS = {
    "arcs": (
        '<path fill="red" d="M10 50a40 40 0 0180 0z"/><path fill="blue" d="M30 70A1 1 0 1 0 70 70z'
        'M5 60a10 20 30 1 0 10 5z"/>',
        {(50, 15): RED, (15, 15): WHITE, (50, 85): BLUE, (50, 60): WHITE},
    ),
    "smooth curves": (
        '<path fill="red" d="M0 25Q25-25 50 25T100 25zM0 75c0-30 50-30 50 0s50 30 50 0z"/>',
        {(25, 10): RED, (75, 40): RED, (75, 10): WHITE, (25, 60): RED, (75, 90): RED},
    ),
    "shapes": (
        '<g fill="red"><rect width="50%" height="40" rx="25" ry="10"/><circle'
        ' cx="75" cy="20" r="4mm"/>'
        '<ellipse cx="25" cy="70" rx="20" ry="8"/><polygon points="55,50 95,50 75,95"/></g>'
        '<line x2="100" y1="45" y2="45" stroke="blue" stroke-width="4"/>',
        {(2, 2): WHITE, (2, 15): RED, (88, 20): RED, (25, 80): WHITE, (75, 85): RED, (9, 45): BLUE},
    ),
    "fill rules": (
        '<path fill="red" fill-rule="evenodd" d="M0 0h50v50H0zm10 10h30v30H10z"/>'
        '<path fill="red" d="M50 50h50v50H50zm10 10h30v30H60z"/>',
        {(25, 25): WHITE, (5, 5): RED, (75, 75): RED},
    ),
    "transforms": (
        '<g transform="translate(50) scale(2)"><rect transform="rotate(90)" width="20" height="10"'
        ' fill="red"/></g><rect y="60" width="20" height="20" transform="skewX(45)" fill="blue"/>'
        '<rect width="9" height="9" transform="scale(0)"/>',
        {(40, 30): RED, (60, 10): WHITE, (80, 70): BLUE, (4, 4): WHITE},
    ),
    "opacity": (
        '<g opacity=".5" fill="red"><rect width="60" height="40"/><rect x="40"'
        ' width="60" height="40"/>'
        '</g><rect y="60" width="100" height="40" fill="rgba(255,0,0,0.5)"/>',
        {(50, 20): PINK, (10, 20): PINK, (50, 80): PINK},
    ),
    "strokes": (
        '<g stroke="red" stroke-width="10" fill="none"><path d="M0 10H100" stroke-dasharray="20"'
        ' stroke-dashoffset="10"/><path d="M20 30H80" stroke-linecap="square"/>'
        '<path d="M0 45L60 55L0 65"/></g><rect x="40" y="75" width="20" height="20" fill="blue"'
        ' stroke="red" stroke-width="10" paint-order="stroke"/>',
        {(5, 10): RED, (15, 10): WHITE, (17, 30): RED, (68, 55): WHITE, (43, 85): BLUE},
    ),
    "linear gradient": (
        f'<linearGradient id="a">{STOPS}</linearGradient><linearGradient id="b" xlink:href="#a"'
        ' gradientUnits="userSpaceOnUse" gradientTransform="rotate(90)" x1="50"/>'
        '<rect x="50" width="50" height="50" fill="url(#a)"/>'
        '<rect width="50" height="100" fill="url(\'#b\')"/>',
        {(75, 25): PURPLE, (25, 25): RED, (25, 75): PURPLE},
    ),
    "radial gradient that fades": (
        '<radialGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="red"'
        ' stop-opacity="0"/></radialGradient><path d="M0 0C0 80 100 80 100 0z" fill="url(#a)"/>',
        {(50, 30): RED, (75, 30): PINK, (50, 45): PINK},
    ),
    "reflected gradient": (
        f'<linearGradient id="a" x1=".25" x2=".5" spreadMethod="reflect">{STOPS}</linearGradient>'
        f'<rect {FULL} fill="url(#a)"/>',
        {(25, 50): RED, (50, 50): BLUE, (75, 50): RED, (12.5, 50): PURPLE},
    ),
    "clip of shapes that run opposite ways": (
        '<clipPath id="c" transform="translate(0 10)"><path d="M0 0h60v40H0z"/>'
        '<path d="M40 20v40h60V20z"/></clipPath>'
        f'<rect {FULL} fill="red" clip-path="url(#c)"/>',
        {(50, 40): RED, (10, 5): WHITE, (90, 65): RED, (10, 65): WHITE},
    ),
    "clip by the box": (
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5"'
        ' height="1"/></clipPath>'
        '<g clip-path="url(#c)"><rect x="50" width="50" height="50" fill="red"/></g>',
        {(70, 25): RED, (80, 25): WHITE},
    ),
    "solid mask": (
        '<mask id="m" maskUnits="userSpaceOnUse" x="0" y="0" width="100" height="50">'
        f'<circle cx="50" cy="50" r="40" fill="#fff"/></mask><rect {FULL}'
        ' fill="red" mask="url(#m)"/>',
        {(50, 30): RED, (50, 70): WHITE, (5, 5): WHITE},
    ),
    "use, symbol and nested svg": (
        '<symbol id="s" viewBox="0 0 1 1"><rect width="9" height="9"/></symbol>'
        '<use href="#s" x="50" width="50" height="20" fill="red"/>'
        '<svg y="50" width="50" height="50" viewBox="0 0 2 2"><rect x="1" width="5" height="1"'
        ' fill="blue"/></svg>',
        {(75, 10): RED, (55, 10): WHITE, (75, 30): WHITE, (40, 60): BLUE, (60, 60): WHITE},
    ),
    "pattern": (
        '<pattern id="p" patternUnits="userSpaceOnUse" x="10" width="20" height="20">'
        '<rect width="10" height="10" fill="red"/></pattern><circle cx="50"'
        ' cy="50" r="50" fill="url(#p)"/>',
        {(55, 45): RED, (45, 45): WHITE, (15, 5): WHITE},
    ),
    "style sheet": (
        "<style>/* a */ rect{fill:blue} .a,.b{fill:red} g > .b{fill:green} #i{fill:blue!important}"
        '</style><rect class="a" fill="black" width="50" height="50"/>'
        '<g><rect class="x b" x="50" width="50" height="50"/></g>'
        '<rect id="i" style="fill:red" y="50" width="50" height="50"/>'
        f'<g style="display:none"><text>hidden</text><rect {FULL}/></g>',
        {(25, 25): RED, (75, 25): GREEN, (25, 75): BLUE, (75, 75): WHITE},
    ),
    "picture as a fill": (
        '<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">'
        '<use xlink:href="#i" transform="scale(.0125 .025)"/></pattern>'
        f'<rect x="20" width="80" height="40" fill="url(#p)"/><image y="50" width="50" height="50"'
        f' href="{embedded()}"/><defs><image id="i" width="80" height="40"'
        f' href="{embedded()}"/></defs>',
        {(30, 20): RED, (90, 20): BLUE, (10, 75): RED, (10, 55): WHITE},
    ),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_prints_in_its_colours(name):
    body, expected = DRAWINGS[name]
    pixels = printed(drawn(svg(body)))
    for (x, y), color in expected.items():
        assert abs(pixels[int(y * 2), int(x * 2)] - color).max() < 12, (x, y)


# librsvg lets such clip shapes cancel out, and does not cut a viewport's overflow.
UNLIKE_LIBRSVG = {"clip of shapes that run opposite ways", "use, symbol and nested svg"}


@pytest.mark.skipif(not (shutil.which("rsvg-convert") or os.getenv("CI")), reason="needs librsvg")
@pytest.mark.parametrize("name", sorted(DRAWINGS.keys() - UNLIKE_LIBRSVG))
def test_a_drawing_prints_as_librsvg_draws_it(name):
    data = svg(DRAWINGS[name][0])
    command = ["rsvg-convert", "--width=200", "--background-color=white"]
    png = subprocess.run(command, input=data, capture_output=True, check=True).stdout
    theirs = numpy.asarray(Image.open(BytesIO(png)).convert("RGB"), dtype=int)
    assert (abs(printed(drawn(data)) - theirs).max(axis=2) > 80).mean() < 0.01


def test_illustrator_s_wrapping_is_seen_through():
    head = '<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>'
    body = (
        '<switch xmlns:i="&ns_ai;"><foreignObject'
        ' requiredExtensions="&ns_ai;"><i:ref/></foreignObject>'
        f"<g><rect {FULL}/></g></switch><text> </text>"
    )
    assert drawn(svg(body, head)).key == drawn(svg(f"<rect {FULL}/>")).key


def test_variables_take_the_theme_s_colour_or_their_fallback():
    data = svg(f'<rect {FULL} fill="var(--leaf, rgb(0, 0, 255))"/>')
    assert drawn(data).items[0].fill == Color(0, 0, 1)
    assert drawn(data, leaf=Color(0, 1, 0)).items[0].fill == Color(0, 1, 0)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (f'<rect {FULL} fill="var(--leaf)"/>', "no colour `leaf`"),
        ('<use href="other.svg#a"/>', "not inside it"),
        ('<image href="../photo.png"/>', "not inside it"),
        ('<style>@import "other.css";</style>', "imports"),
        ("<g>" * 50 + "</g>" * 50, "nests"),
        ("<g>", "well-formed"),
    ],
)
def test_what_cannot_be_drawn_is_a_fault_at_its_line(body, said):
    with pytest.raises(Fault) as caught:
        drawn(svg(body))
    assert said in caught.value.message
    assert str(caught.value.place).startswith("art.svg:3:")
    assert caught.value.hint


def test_copies_of_copies_are_refused():
    groups = (f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    with pytest.raises(Fault, match="more than 50,000"):
        drawn(svg(f'<rect id="g0" {FULL}/>' + "".join(groups)))


@pytest.mark.parametrize("entity", ['"x"><!ENTITY b "&a;&a;"', 'SYSTEM "other.txt"'])
def test_entities_that_multiply_or_fetch_are_refused(entity):
    with pytest.raises(Fault, match="entity"):
        drawn(svg("<desc>&a;</desc>", f"<!DOCTYPE svg [<!ENTITY a {entity}>]>"))


def test_path_data_may_leave_out_what_it_can():
    assert parse_path("m1,1 2-1.5.5.5Zl1e1 0") == ("MLLZML", (1, 1, 3, -0.5, 3.5, 0, 1, 1, 11, 1))


@pytest.mark.parametrize("d", ["L1 1", "M1 1 X", "M1 1z3", "M0 0A1 1 0 2 0 3 3", "M1e99 0", "M1 -"])
def test_bad_path_data_is_a_fault(d):
    with pytest.raises(Fault):
        parse_path(d)


def test_a_mutated_drawing_prints_or_is_a_fault():
    chance = random.Random(1)
    scraps = ["", "0", "-1", "1e9", "1e-9", "50%", "none", "url(#a)", "#p", "inherit", "(", "0 0"]
    bodies = [body for body, _ in DRAWINGS.values()]
    outcomes = set()
    for _ in range(100 * int(os.environ.get("PNPGEN_ROUNDS", "1"))):
        parts = re.split(r'(?<==")([^"]*)|([0-9.]+)', chance.choice(bodies))
        for index in chance.sample([i for i, part in enumerate(parts) if part and i % 3], 2):
            parts[index] = chance.choice(scraps)
        try:
            stamp = Stamp(drawn(svg("".join(filter(None, parts)))))
            outcomes.add(write_pdf(Document("", "en", [Frame(9, 9, (stamp,))], []), dpi=10)[:4])
        except Fault as fault:
            outcomes.add(bool(fault.place and fault.hint))
    assert outcomes == {b"%PDF", True}
