"""Text on arcs, in lines of uneven width, and with tall letters, judged by where its ink is."""

import math

import pytest

SCALE = 5  # pixels a millimetre


@pytest.fixture
def printed(project):
    """Builds a white card from nodes, and gives its text and the places of its black ink, in mm."""

    def build(*nodes):
        layout = f"background: white\ndraw: [{', '.join(nodes)}]"
        project.write("layouts/orchard/plain.yaml", layout)
        project.write("cards/orchard/fruit.yaml", "layout: plain\nback: none\ncards: [{id: a}]")
        output = project.build()
        image = output.face("fruit/a", dpi=25.4 * SCALE).convert("L")
        width, height = image.size
        levels = image.tobytes()
        dots = [
            ((x + 0.5) / SCALE, (y + 0.5) / SCALE)
            for y in range(10, height - 10)
            for x in range(10, width - 10)
            if levels[y * width + x] < 110
        ]
        return "".join(output.text_in(output.placements()[0]).split()), dots

    return build


@pytest.mark.parametrize("degrees", [200, -200])
def test_text_on_an_arc_lies_in_a_ring_and_reads_from_the_left(printed, degrees):
    box = "left: 10, top: 10, width: 40, height: 40, size: 12"
    text, dots = printed(f"{{text: 'WWWWWWWWWW.........', arc: {degrees}, {box}}}")
    assert sorted(text) == sorted("W" * 10 + "." * 9)
    radii = [math.hypot(x - 30, y - 30) for x, y in dots]
    assert 14.5 < min(radii) < max(radii) < 20
    assert all((y < 30) == (degrees > 0) for _, y in dots)
    assert sum(x < 30 for x, _ in dots) > 0.55 * len(dots)  # the heavy letters come first


def test_text_on_an_arc_shrinks_into_a_low_box_or_is_an_error(printed, project):
    node = "{text: Guild of Merchants, arc: 90, left: 10, top: 10, width: 40, height: 6, size: 20"
    _, dots = printed(node + "}")
    assert all(10 < x < 50 and 10 < y < 16 for x, y in dots)
    project.edit("layouts/orchard/plain.yaml", "size: 20", "size: 20, min_size: 19")
    assert "does not fit" in project.errors()


def test_centred_text_in_a_circle_is_whole_inside_and_in_the_middle(printed):
    words = "When you enter this place, draw two cards and then discard one of them. Others gain."
    text, dots = printed(
        "{left: 12, top: 12, width: 36, height: 36, shape: ellipse, wrap_inside: true, stack: "
        f"[{{text: '{words}', align: center, valign: center, size: 12, hyphenate: false}}]}}"
    )
    assert text == "".join(words.split())
    assert max(math.hypot(x - 30, y - 30) for x, y in dots) < 18
    heights = [y for _, y in dots]
    assert (min(heights) + max(heights)) / 2 == pytest.approx(30, abs=1)


@pytest.mark.parametrize("words", ["ป้ำที่สุดญี่ปุ่น", "أَهْلًا بِجَمِيعِ", "Ẳng Ỗ ặ"])
def test_tall_and_deep_letters_stay_inside_their_box(printed, words):
    box = "left: 6, top: 20, width: 50, height: 7.2"
    _, dots = printed(f"{{text: {words}, size: 20, line_height: 1, {box}}}")
    assert all(19.7 < y < 27.5 for _, y in dots)


def test_tall_letters_that_are_inside_do_not_move_and_too_tall_ones_still_print(printed):
    node = "{text: %s, left: 6, top: 20, size: 20, %s}"
    _, plain = printed(node % ("Ha", "line_height: 2"))
    _, tall = printed(node % ("Hẳ", "line_height: 2"))
    assert [dot for dot in plain if dot[0] < 11] == [dot for dot in tall if dot[0] < 11]
    text, _ = printed(node % ("Ẳặ", "line_height: 0.8, min_size: 20, height: 5.7"))
    assert text == "Ẳặ"


def test_deep_letters_on_an_arc_stay_inside_its_circle(printed):
    box = "left: 10, top: 10, width: 40, height: 40"
    _, dots = printed(f"{{text: جميع, arc: -180, size: 24, line_height: 1, {box}}}")
    assert max(math.hypot(x - 30, y - 30) for x, y in dots) < 20.4


def test_letters_cast_a_soft_shadow_and_copy_once(printed):
    node = "{text: HI, left: 10, top: 10, size: 60, bold: true, color: '#888', shadow: %s}"
    text, dots = printed(node % "{color: black, x: 0, y: 30, blur: 1}")
    assert text == "HI"
    assert 40 < min(y for _, y in dots) < max(y for _, y in dots) < 68
