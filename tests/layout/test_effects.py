"""Flowing text, shadows, QR codes and alternatives, measured on the printed card."""

import numpy as np
import pytest
import zxingcpp
from PIL import Image
from support import squeezed

WORDS = "an owl may take one more egg if it is the last to act " * 4


def write(project, layout, cards="[{id: a}]"):
    project.write("layouts/mine.yaml", layout)
    project.write("cards/orchard/fruit.yaml", f"layout: mine\nback: none\ncards: {cards}")


def printed(project, layout):
    """At ten pixels to the millimetre."""
    write(project, layout)
    return project.build("--marks", "none").face("fruit/a", dpi=254)


def black(image):
    """The x and y, in millimetres, of each pixel of the text."""
    rows, columns = np.nonzero((np.asarray(image) < 90).all(axis=2))
    return columns / 10, rows / 10


@pytest.mark.parametrize(
    "box",
    [
        "{right: 5, top: 15, width: 20, height: 12, fill: gold, wrap_around: 2}",
        "{right: 9, top: 11, width: 12, height: 20, rotate: 90, fill: gold, wrap_around: 2}",
        "{top: 15, height: 12, right: 5, justify: end, row: [{width: 20, wrap_around: 2}]}",
    ],
)
def test_text_flows_around_a_box(project, box):
    layout = f"draw:\n- {{margin: 5, stack: [{{text: {WORDS}, size: 11}}]}}\n- {box}"
    x, y = black(printed(project, layout))
    beside = (y > 13.1) & (y < 28.9)
    assert 28 < x[beside].max() < 36.1
    assert x[y < 12].max() > 48 < x[y > 31].max()


def test_text_follows_a_circle(project):
    node = f"text: {WORDS}, shape: circle, padding: 2, wrap_inside: true, valign: center"
    write(project, f"draw: [{{width: 54, height: 54, align: center, size: 10, {node}}}]")
    built = project.build("--marks", "none")
    x, y = black(built.face("fruit/a", dpi=254))
    assert 22 < np.hypot(x - 31.5, y - 44).max() < 25.1
    assert squeezed(WORDS) in squeezed(built.text("cards.pdf"))


def test_text_that_has_no_room_left_is_an_error(project):
    box = "{left: 0, width: 55, wrap_around: 1}"
    write(project, f"draw: [{{margin: 5, text: {WORDS}}}, {box}]")
    assert "does not fit" in project.errors()


@pytest.mark.parametrize(
    "text", ["https://example.org/rules?card=7&x=*a*", "规则 für alle", "0042"]
)
def test_a_qr_code_scans(project, text):
    layout = f"background: navy\ndraw: [{{qr: '{text}', width: 25, height: 25, rotate: 10}}]"
    assert [found.text for found in zxingcpp.read_barcodes(printed(project, layout))] == [text]


@pytest.mark.parametrize(
    ("keys", "said"), [("width: 6", "too fine to scan"), ("color: yellow", "too pale to scan")]
)
def test_a_qr_code_that_would_not_scan_gets_a_warning(project, keys, said):
    write(project, f"draw: [{{qr: 'https://example.org', {keys}}}]")
    assert said in project.run("build").err


def test_first_fit_takes_the_first_child_that_fits(project):
    layout = """
    fields: {name: text}
    draw:
      - in: safe
        height: 8
        first_fit:
          - {text: "{{ name }} in full", size: 14, min_size: 14, lines: 1}
          - {text: "{{ name }}", size: 7}
    """
    write(project, layout, "[{id: a, name: Owl}, {id: b, name: Great horned owl of the north}]")
    built = project.build()
    texts = [built.text_in(place) for place in built.placements()]
    assert texts == ["Owl in full", "Great horned owl of the north"]


def test_a_box_casts_a_soft_shadow(project):
    shadow = "{color: black, x: 3, y: 5, blur: 2}"
    layout = f"draw: [{{x: 30, y: 40, width: 20, height: 20, fill: red, shadow: {shadow}}}]"
    face = printed(project, layout)
    assert face.getpixel((300, 400)) == (255, 0, 0)
    # Half dark on the moved edge, and faded out two blurs away.
    levels = [face.getpixel((330, y))[0] for y in (510, 550, 590)]
    assert levels == pytest.approx([0, 128, 255], abs=14)
    assert face.getpixel((430, 450))[0] == pytest.approx(128, abs=14)


@pytest.mark.parametrize(
    "node", ["icon: 🔴", "image: disc.png", "text: ●, size: 90, color: red, align: center"]
)
def test_a_shadow_has_the_outline_of_what_casts_it(project, node):
    disc = Image.new("RGBA", (400, 400), "red")
    disc.putalpha(Image.radial_gradient("L").resize((400, 400)).point(lambda v: 255 * (v < 175)))
    disc.save(project.write("games/orchard/disc.png", b""))
    size = "top: 4, width: 40, height: 42" if "text" in node else "top: 9, width: 24, height: 24"
    face = printed(project, f"draw: [{{{node}, {size}, shadow: {{color: blue, y: 40, blur: 0}}}}]")
    pixels = np.asarray(face, int)
    rows, columns = np.nonzero((np.abs(pixels - (0, 0, 255)) < 60).all(axis=2))
    assert len(rows) / (np.ptp(rows) * np.ptp(columns)) == pytest.approx(np.pi / 4, abs=0.04)
    assert rows.min() > 440


def test_a_shadow_with_an_unknown_key_is_an_error(project):
    write(project, "draw: [{fill: red, shadow: {blurr: 2}}]")
    assert "did you mean `blur`" in project.errors()
