"""SVGs that need more than the vector reader, in a built PDF."""

import gzip
import shutil
from base64 import b64encode

import pytest
from artwork import ART, images, saved, size, with_art
from PIL import Image
from support import ROOT

import pnpgen
from generator.base import isolation, limits

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)
BLACK = (0, 0, 0)
FULL = 'width="100" height="100"'
BLURRED = '<filter id="b"><feGaussianBlur stdDeviation="1"/></filter><g filter="url(#b)">{}</g>'
NODE = "{left: 10, top: 10, width: 25.4, height: 25.4, image: art, color: blue}"


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\n{body}</svg>'.encode()


def built(project, body, *flags, warnings=False):
    return with_art(project, svg(body), NODE).build(*flags, warnings=warnings)


def art(output):
    """The drawing, with a pixel for each of its units."""
    return output.face("fruit/a").crop((39, 39, 139, 139))


# Each drawing, with the colours that SVG's rules give at some of its points.
DRAWINGS = {
    "a filter that needs no source": (
        '<filter id="f" x="0" y="0" width=".5" height="1"><feFlood flood-color="green"/></filter>'
        f'<rect {FULL} fill="none" filter="url(#f)"/>',
        {(25, 50): GREEN, (75, 50): WHITE},
    ),
    "marker, soft mask and blend mode": (
        '<marker id="m" overflow="visible"><circle r="9" fill="red"/></marker>'
        '<path d="M0 0L20 20" marker-end="url(#m)"/>'
        f'<mask id="s"><rect {FULL} fill="gray"/></mask>'
        '<rect x="50" width="50" height="40" mask="url(#s)"/>'
        '<rect y="50" width="99" height="50" fill="yellow"/>'
        '<rect y="50" width="50" height="50" fill="cyan" style="mix-blend-mode:multiply"/>',
        {(20, 20): RED, (75, 20): (127, 127, 127), (25, 75): (0, 255, 0)},
    ),
    "lost ids and cycles": (
        f'<rect {FULL} fill="green"/><rect {FULL} fill="url(#gone)"/><use href="#lost"/>'
        '<g id="a"><use href="#a"/></g>',
        {(50, 50): GREEN},
    ),
    "a clip that crosses itself": (
        '<clipPath id="c"><path d="M50 0 80 90 0 35H100L20 90Z" clip-rule="evenodd"/>'
        f'<circle r="6"/></clipPath><rect {FULL} fill="green" clip-path="url(#c)"/>',
        {(50, 50): WHITE, (50, 20): GREEN},
    ),
    "a bounding box with an unpainted shape": (
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/>'
        f'</clipPath><g clip-path="url(#c)"><rect {FULL} fill="none"/>'
        '<rect width="40" height="100" fill="green"/></g>',
        {(35, 50): GREEN},
    ),
    "a mask's region": (
        f'<mask id="m" y="0" height=".5"><rect {FULL} fill="#fff"/></mask>'
        f'<rect {FULL} fill="green" mask="url(#m)"/>',
        {(50, 25): GREEN, (50, 75): WHITE},
    ),
    "media, selectors and languages": (
        "<style>@media screen{rect[y]{fill:green}}</style>"
        '<style media="(prefers-color-scheme: dark)">rect{fill:red!important}</style>'
        f'<rect y="0" {FULL}/><circle r="200" fill="red" systemLanguage="ru"/>',
        {(50, 50): GREEN},
    ),
    "hard stops at both ends": (
        '<linearGradient id="g" x1=".3" x2=".7"><stop stop-color="red"/><stop stop-color="green"/>'
        '<stop offset="1" stop-color="green"/><stop offset="1" stop-color="blue"/>'
        f'</linearGradient><rect {FULL} fill="url(#g)"/>',
        {(27, 50): RED, (33, 50): GREEN, (67, 50): GREEN, (73, 50): BLUE},
    ),
    "a spread shadow, and newer units": (
        '<filter id="f" x="-1" y="-1" width="3" height="3">'
        '<feMorphology operator="dilate" radius="20 10"/></filter>'
        '<rect x="40vw" y="40" width="1.25rem" height="20" fill="red" filter="url(#f)"/>',
        {(23, 33): RED, (77, 67): RED, (17, 50): WHITE, (50, 27): WHITE},
    ),
    "a shadow as Figma writes it": (
        '<filter id="f" x="0" y="0" width="2" height="2">'
        '<feFlood flood-opacity="0" result="BackgroundImageFix"/>'
        '<feOffset in="SourceAlpha" dx="20" dy="20"/><feBlend in2="BackgroundImageFix" result="a"/>'
        '<feBlend in="SourceGraphic" in2="a"/></filter>'
        '<rect width="50" height="50" fill="red" filter="url(#f)"/>',
        {(25, 25): RED, (60, 60): (0, 0, 0), (80, 80): WHITE},
    ),
    "shadows turn and flip with their elements": (
        '<filter id="f" width="3"><feDropShadow dx="20" dy="0" stdDeviation="0"/></filter>'
        '<g fill="red"><g transform="translate(30 10) rotate(90)">'
        '<rect width="20" height="20" filter="url(#f)"/></g>'
        '<rect transform="scale(-1 1)" x="-90" y="70" width="20" height="20" filter="url(#f)"/>'
        "</g>",
        {(20, 20): RED, (20, 40): BLACK, (40, 20): WHITE, (80, 80): RED, (60, 80): BLACK},
    ),
    "a layer's blend mode as old Inkscape writes it": (
        '<filter id="f"><feBlend mode="multiply" in2="BackgroundImage"/></filter>'
        '<g style="enable-background:new"><g transform="translate(20)" fill="yellow">'
        '<rect width="40" height="100"/><g transform="translate(-20 10)" filter="url(#f)">'
        '<rect width="100" height="40" fill="cyan"/></g></g></g>',
        {(40, 30): (0, 255, 0), (10, 30): (0, 255, 255), (40, 70): (255, 255, 0)},
    ),
    "dots": (
        '<path d="M0 .9h1" transform="scale(100)"'
        ' stroke="blue" stroke-width=".1" stroke-linecap="round" stroke-dasharray="0 .2"/>',
        {(20, 90): BLUE, (70, 90): WHITE, (80, 90): BLUE},
    ),
    "tiles that touch": (
        '<pattern id="p" width="7.3" height="7.3" patternUnits="userSpaceOnUse"'
        ' patternTransform="rotate(20)"><rect width="7.3" height="7.3" fill="blue"/></pattern>'
        f'<rect {FULL} fill="url(#p)"/>',
        {(x, 50): BLUE for x in range(10, 40)},
    ),
    "colours of the layout, of variables and of a wider gamut": (
        BLURRED.format(
            '<rect width="50" height="50" fill="currentColor"/>'
            "<style>.a{fill:var(--none, rgb(255, 0, 0))}</style>"
            '<rect class="a" x="50" width="50" height="50"/>'
            '<rect y="50" width="50" height="50" style="fill:green;fill:color(display-p3 0 .5 0)"/>'
        ),
        {(25, 25): BLUE, (75, 25): RED, (25, 75): GREEN},
    ),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_prints_as_in_a_browser(project, name):
    body, expected = DRAWINGS[name]
    picture = art(built(project, body, "--dpi", 200))
    for point, color in expected.items():
        assert picture.getpixel(point) == pytest.approx(color, abs=12), point


def test_a_layouts_gradient_keeps_a_hard_stop_at_its_end(project):
    node = '{fill: {radial: [blue, "blue 100%", "red 100%"]}}'
    face = with_art(project, b"", node).build().face("fruit/a")
    assert (face.getpixel((8, 8)), face.getpixel((124, 173))) == (RED, BLUE)


def test_plain_shapes_stay_vectors_and_effects_get_print_resolution(project):
    assert images(built(project, f"<rect {FULL}/>")) == []
    for image in images(built(project, BLURRED.format('<circle r="50"/>'))):
        assert (size(image), image["/Filter"]) == ((600, 600), "/FlateDecode")


def test_the_theme_and_gray_ink_reach_the_pixels_and_only_the_look_counts(project):
    body = BLURRED.format(f'<rect {FULL} fill="var(--leaf)"/>')

    def in_theme(leaf, body, *flags):
        project.write("layouts/orchard/theme.yaml", f"colors: {{leaf: {leaf}}}")
        return built(project, body, "--dpi", 100, *flags)

    red = in_theme("red", body)
    assert art(red).getpixel((50, 50)) == RED
    assert in_theme("red", f"<!-- note --><title>New</title>{body}").pieces == red.pieces
    assert in_theme("blue", body).pieces != red.pieces
    gray = in_theme("red", body, "--ink", "gray")
    assert {image["/ColorSpace"] for image in images(gray)} == {"/DeviceGray"}


def test_text_takes_the_projects_fonts_and_a_missing_one_is_named(project):
    def text(family, words="Ferry"):
        return f'<text y="50" font-size="30" font-family="{family}">{words}</text>'

    plain = art(built(project, text("sans-serif")))
    assert plain.convert("L").getextrema()[0] < 40
    bold = art(built(project, text("'Nunito-Bold'")))
    assert bold == art(built(project, f'<g font-weight="bold">{text("nunito")}</g>')) != plain
    assert art(built(project, text("Lost Sans"), warnings=True)) == plain
    said = project.run("check").err
    assert "art:2:" in said and "`Lost Sans`" in said
    assert art(built(project, text("Nunito", "渡船"))).convert("L").getextrema()[0] < 40
    before = built(project, text("Nunito")).pieces
    shutil.copy(ROOT / "fonts/righteous/Righteous_400Regular.ttf", project.write("fonts/a.ttf", ""))
    assert project.build().pieces == before


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("<foreignObject><p>Hello</p></foreignObject>", "HTML"),
        (f'<rect {FULL} clip-path="circle()"/>', "a `clip-path`"),
        (
            '<filter id="f"><feBlend in2="BackgroundImage"/></filter>'
            '<circle r="9" filter="url(#f)"/>',
            "a filter that blends",
        ),
        ("<style>rect:nth-child(2){fill:red}</style>", "the style rule"),
    ],
)
def test_what_does_not_print_gets_a_warning(project, body, said):
    assert f"does not print: {said}" in with_art(project, svg(body), NODE).run("check").err


def test_a_linked_picture_prints_if_it_is_in_the_project(project):
    project.write("games/orchard/a b.png", saved(Image.new("RGB", (8, 8), RED), "PNG"))
    red = built(project, f'<image {FULL} href="a%20b.png"/>', "--dpi", 50)
    assert art(red).getpixel((50, 50)) == RED
    project.write("games/orchard/a b.png", saved(Image.new("RGB", (8, 8), BLUE), "PNG"))
    assert project.build("--dpi", 50).pieces != red.pieces


@pytest.mark.parametrize("address", ["../../../outside.png", "{}", "file://{}", "link.png"])
@pytest.mark.parametrize(
    "body",
    [
        '<image width="9" height="9" href="{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><circle r="9" filter="url(#f)"/>',
        "<image width='9' height='9' href='data:,&lt;svg>&lt;image href=\"{}\"/>&lt;/svg>'/>",
    ],
)
def test_no_file_outside_the_project_is_read(project, tmp_path, body, address):
    outside = tmp_path / "outside.png"
    Image.new("RGB", (8, 8), RED).save(outside)
    (project.root / "games/orchard/link.png").symlink_to(outside)
    with_art(project, svg(body.format(address.format(outside))), NODE)
    codes = [each["code"] for each in project.run("check", "--json").json["diagnostics"]]
    assert codes == ["outside-project"]


@pytest.mark.parametrize("processes", [True, False], ids=["command", "Python API"])
def test_a_filter_that_never_ends_is_stopped(project, monkeypatch, processes):
    monkeypatch.setattr(isolation, "_allowed", processes)
    monkeypatch.setattr(limits, "SVG_SECONDS", 1)
    steps = '<feMorphology radius="90"/>' * 500
    with_art(project, svg(f'<filter id="f">{steps}</filter><rect {FULL} filter="url(#f)"/>'), NODE)
    said = project.errors() if processes else pnpgen.open(project.root).check()[0].message
    assert "too much time or memory" in said


def test_a_file_may_be_compressed_or_in_any_encoding(project):
    text = svg('<text y="50">渡船</text>').decode()
    plain = with_art(project, text.encode(), NODE).build("--dpi", 50).pieces
    declared = f'<?xml version="1.0" encoding="Shift_JIS"?>{text}'.encode("shift_jis")
    for data in (gzip.compress(text.encode()), text.encode("utf-16"), declared):
        project.write(ART, data)
        assert project.build("--dpi", 50).pieces == plain


def test_a_coarse_picture_in_a_drawing_is_enlarged_smoothly(project):
    halves = b64encode(saved(Image.frombytes("L", (2, 1), b"\0\xff"), "PNG")).decode()
    body = f'<image {FULL} preserveAspectRatio="none" href="data:image/png;base64,{halves}"/>'
    picture = art(built(project, body, "--dpi", 100))
    assert picture.getpixel((47, 50)) == pytest.approx((112,) * 3, abs=15)


def test_illustrators_editing_data_does_not_count_as_drawing(project, monkeypatch):
    monkeypatch.setattr(limits, "SVG_FILE_BYTES", 1000)
    private = '<i:aipgf xmlns:i="i"><![CDATA[{}]]></i:aipgf>'.format("KLUv/QBY+\n" * 200)
    assert art(built(project, f'<rect {FULL} fill="red"/>{private}')).getpixel((50, 50)) == RED
