"""An artist's SVG as the layout, and what ports from other tools need."""
# ruff: noqa: E501 - the drawings keep the lines that their programs write

import pypdf
import pytest
from artwork import saved, with_art
from PIL import Image
from support import Project, run, squeezed

CARDS = "cards/orchard/fruit.yaml"
DRAWING = "layouts/orchard/card.svg"
SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
PAGE = 'width="69mm" height="94mm" viewBox="0 0 69 94"'
PLAIN = """
    <rect width="69" height="94" fill="#ffd"/>
    <circle id="image" cx="34.5" cy="40" r="15" fill="gray"/>
    <text id="name" x="34.5" y="15" font-size="5" text-anchor="middle">SAMPLE</text>
    <rect id="text" x="8" y="60" width="53" height="26" fill="white"/>
"""
# As each program writes a 63 × 88 card.
FORMS = {
    "plain": (PAGE, PLAIN),
    "inkscape": (
        PAGE,
        """<defs><rect id="rect9" x="30" y="230" width="200" height="95"/></defs>
        <g inkscape:label="Layer 1" inkscape:groupmode="layer" id="layer1">
        <rect id="rect1" width="69" height="94" style="fill:#ffffdd"/>
        <circle id="path2" inkscape:label="Image" cx="34.5" cy="40" r="15"/>
        <text id="text3" inkscape:label="Name" xml:space="preserve" x="34.5" y="15"
          style="font-size:5px;font-family:'Noto Sans';text-anchor:middle"><tspan x="34.5" y="15">SAMPLE</tspan></text>
        <text id="text4" inkscape:label="text" transform="scale(0.26458)"
          style="font-size:14px;white-space:pre;shape-inside:url(#rect9)"><tspan x="30" y="243">SAMPLE</tspan></text></g>""",
    ),
    "figma": (
        'width="744" height="1039" viewBox="0 0 744 1039" fill="none"',
        """<g id="Card" clip-path="url(#clip0_1_2)"><rect width="744" height="1039" fill="#FFFFDD"/>
        <circle id="Image" cx="372" cy="437" r="177" fill="#D9D9D9"/>
        <text id="Name" fill="black" xml:space="preserve" style="white-space: pre" font-family="Nunito"
          font-size="56" font-weight="bold" letter-spacing="0em"><tspan x="90" y="140">SAMPLE</tspan></text>
        <text id="Text" fill="black" xml:space="preserve" style="white-space: pre" font-family="Nunito"
          font-size="40" letter-spacing="0em"><tspan x="70" y="720">SAMPLE&#10;</tspan><tspan x="70" y="770">SAMPLE</tspan></text></g>
        <defs><clipPath id="clip0_1_2"><rect width="744" height="1039" fill="white"/></clipPath></defs>""",
    ),
    "illustrator": (
        'id="Layer_1" data-name="Layer 1" viewBox="0 0 178.58 249.45"',
        """<defs><style>.cls-1{fill:#ffd;}.cls-2{font-family:Alegreya-Bold, Alegreya;font-size:14px;font-weight:700;}
        .cls-3{font-family:Alegreya-Regular, Alegreya;font-size:10px;}</style></defs>
        <rect class="cls-1" width="178.58" height="249.45"/><circle id="image" cx="89.3" cy="105" r="42"/>
        <text id="name" class="cls-2" transform="translate(20 34)"><tspan x="0" y="0">SAM</tspan><tspan x="30" y="0">PLE</tspan></text>
        <text id="text-2" data-name="text" class="cls-3" transform="translate(16 175)"><tspan x="0" y="0">SAMPLE</tspan></text>""",
    ),
}
RULES = "Take a pear from each player who has more of them than you have."


def drawn(project, body=PLAIN, page=PAGE, more=""):
    project.write(DRAWING, f"<svg {SPACES} {page}>{body}</svg>")
    project.write("games/orchard/red.png", saved(Image.new("RGB", (900, 900), "red"), "PNG"))
    card = f"{{name: Apple, text: {RULES}, image: red.png{more}}}"
    project.write(CARDS, f"layout: card.svg\nback: none\ncards: [{card}]")
    return project


@pytest.mark.parametrize("form", FORMS)
def test_fields_print_in_their_places_and_samples_do_not(project, form):
    page, body = FORMS[form]
    output = drawn(project, body, page).build()
    assert output.pieces["fruit/apple"]["size_mm"] == [63, 88]
    assert squeezed(output.text_in(output.placements()[0])) == squeezed(f"Apple {RULES}")
    face = output.face("fruit/apple", dpi=254)
    assert face.getpixel((315, 370))[1] < 10
    assert face.getpixel((180, 235)) == (255, 255, 221)  # the picture is cut to the circle


def test_a_drawing_is_translated_and_its_edit_is_a_change(project):
    drawn(project, PLAIN + '<text x="8" y="22" font-size="3">Harvest</text>')
    assert "Harvest" in project.build().text("cards.pdf")
    assert project.run("translate", "update", "orchard", "--lang", "de").status == 0
    assert 'msgid "Harvest"' in project.read("games/orchard/locales/de.po")
    project.edit(DRAWING, "#ffd", "#dff")
    changes = project.run("diff", "orchard", "--since", "last")
    assert "fruit/apple" in changes.out, changes


def test_a_layout_extends_a_drawing(project):
    drawn(project, more=", rare: true")
    project.write(
        "layouts/orchard/own.yaml",
        "extends: card.svg\nfields: {rare: flag}\n"
        "draw: [{text: Rare, when: '{{ rare }}', left: 5, top: 20}]",
    )
    project.edit(CARDS, "card.svg", "own")
    assert {"Apple", "Rare"} <= set(project.build().text("cards.pdf").split())


@pytest.mark.parametrize(
    ("body", "more", "said"),
    [
        (PLAIN, ", power: 3", "drawing program"),
        (
            PLAIN.replace('<text id="name"', "<text")
            + '<g id="name" aria-label="A"><path d="M1 1h2v2z"/></g>',
            "",
            "outlines",
        ),
        (PLAIN.replace("<text ", '<text font-family="Cinzel" '), "", "fonts/"),
    ],
)
def test_a_fault_says_what_to_do_with_the_drawing(project, body, more, said):
    assert said in drawn(project, body, more=more).errors()


def test_new_takes_a_list_and_a_drawing(tmp_path):
    (tmp_path / "card.svg").write_text(f"<svg {SPACES} {PAGE}>{PLAIN}</svg>")
    (tmp_path / "cards.csv").write_text(f"Title,Effect,Qty\nApple,{RULES},2\nPear,Rest.,1")
    result = run("new", "deck", "--from", "cards.csv", "--layout", "card.svg", cwd=tmp_path)
    assert result.status == 0, result.err
    output = Project(tmp_path / "deck").build()
    assert [output.text_in(each).split()[0] for each in output.placements()] == [
        "Apple",
        "Apple",
        "Pear",
    ]


def middle(project, *args):
    return project.build(*args).face("fruit/a", dpi=254).getpixel((227, 227))


@pytest.mark.parametrize(("dpi", "side"), [("", "300px"), ("dpi: 600\n", "600px"), ("", "1in")])
def test_lengths_in_pixels(project, dpi, side):
    with_art(project, b"")
    node = f"{{left: 0, top: 0, width: {side}, height: {side}, fill: black}}"
    project.write("layouts/orchard/own.yaml", f"{dpi}draw: [{node}]")
    face = project.build().face("fruit/a", dpi=254)
    assert (face.getpixel((250, 250)), face.getpixel((258, 250))) == ((0, 0, 0), (255, 255, 255))


def test_one_element_of_an_svg_fills_the_box(project):
    body = (
        '<rect id="wood" x="80" width="10" height="10" fill="red"/><rect width="50" height="50"/>'
    )
    project.write("games/orchard/i.svg", f'<svg {SPACES} viewBox="0 0 100 100">{body}</svg>')
    with_art(project, b"", "{left: 10, top: 10, width: 25, height: 25, image: i.svg#wood}")
    assert middle(project) == (255, 0, 0)
    project.edit("layouts/orchard/own.yaml", "#wood", "#wod")
    assert "wood" in project.errors()


def test_tint_keeps_light_and_shade_and_color_is_refused(project):
    ramp = Image.linear_gradient("L").resize((400, 400))
    with_art(
        project,
        saved(ramp, "PNG"),
        "{left: 10, top: 10, width: 25, height: 25, image: art, tint: red}",
    )
    face = project.build().face("fruit/a", dpi=254)
    dark, mid, light = (face.getpixel((227, y)) for y in (110, 227, 340))
    assert sum(dark) < sum(mid) < sum(light) and mid[0] > 2 * mid[1]
    project.edit("layouts/orchard/own.yaml", "tint", "color")
    assert "use `tint`" in project.errors()


@pytest.mark.parametrize("kind", ["AVIF", "JPEG2000", "TGA", "PCX", "PPM", "QOI"])
def test_formats_that_pillow_reads(project, kind):
    red, green, blue = middle(with_art(project, saved(Image.new("RGB", (320, 320), "red"), kind)))
    assert red > 240 and green + blue < 30


def test_cmyk_art_keeps_its_inks_for_the_press(project):
    with_art(project, saved(Image.new("CMYK", (320, 320), (0, 0, 0, 255)), "TIFF"))
    assert project.run("export", "press", "orchard", "--cmyk").status == 0
    files = map(pypdf.PdfReader, project.root.glob("output/**/*.pdf"))
    found = (file.get_object(number) for file in files for number in file.xref[0])
    (image,) = (x for x in found if isinstance(x, dict) and x.get("/Subtype") == "/Image")
    assert set(zip(*[iter(image.get_data())] * 4, strict=True)) == {(0, 0, 0, 255)}


def test_low_ink_fades_a_photo(project):
    photo = Image.effect_noise((900, 900), 20).point(lambda level: level // 4)
    project.write("games/orchard/a.jpg", saved(photo))
    project.write(CARDS, "back: none\ncards: [{id: a, name: A, text: B, image: a.jpg}]")
    assert sum(middle(project)) < 200 < 400 < sum(middle(project, "--ink", "low"))


def test_icons_are_found_by_a_word(project):
    found = [each["icon"] for each in project.run("icons", "wood", "--json").json]
    assert {"gi-wood-pile", "🪵"} <= set(found)
    project.write(CARDS, "cards: [{name: A, icon: gi-wood}]")
    assert "gi-wood-" in project.errors()
