"""all.pdf and booklet.pdf, read back as a printer would put them on paper."""

import re

import numpy as np
import pytest
from support import MM

BOOK = "games/orchard/rulebook.md"


def chapters(count):
    return "\n\n```break\n```\n\n".join(f"# Page{n}x\n\nText." for n in range(1, count + 1))


def folded(output, rtl):
    """Stack the sheets, turned over their short edge, fold them, and leaf through."""
    name, front, back = "booklet.pdf", [], []
    for number in output.numbers(name)[::2]:
        outside, inside = (halves(output, name, number + side) for side in (0, 1))
        # Behind the right half lies the left half of the other side.
        leaves = [(outside[1], inside[0]), (inside[1], outside[0])]
        first, last = [(outside[0], inside[1]), (inside[0], outside[1])] if rtl else leaves
        front += first
        back[:0] = last
    return front + back


def halves(output, name, number):
    width, height = output.page(name, number).get_size()
    text = output.text_page(name, number)
    return [text.get_text_bounded(x, 0, x + width / 2, height) for x in (0, width / 2)]


@pytest.mark.parametrize(
    ("count", "language"), [*((n, "en") for n in range(1, 21)), (1, "he"), (6, "ar"), (12, "he")]
)
def test_the_folded_booklet_reads_in_order(project, count, language):
    project.edit("games/orchard/game.yaml", "language: en", f"language: {language}")
    project.write("cards/orchard/fruit.yaml", "tokens: [{id: a}]")
    project.write(BOOK, chapters(count))
    pages = folded(project.build("--booklet"), language != "en")
    assert len(pages) == -(-count // 4) * 4
    wanted = [[str(n)] if n <= count else [] for n in range(1, len(pages) + 1)]
    assert [re.findall(r"Page(\d+)x", page) for page in pages] == wanted


@pytest.mark.parametrize(("count", "copies"), [(1, 2), (2, 1), (3, 4)])
def test_a_page_can_fill_the_booklet_in_place_of_blanks(project, count, copies):
    sheet = "```page\nfills_booklet: true\ndraw: {text: Scores}\n```"
    project.write(BOOK, f"{chapters(count)} See {{{{ pages.end }}}}.\n\n{sheet}\n\n# End")
    output = project.build("--booklet")
    pages = folded(output, rtl=False)
    assert ["Scores" in page for page in pages] == [False] * count + [True] * copies + [False]
    assert f"See {count + copies + 1}." in pages[count - 1]
    assert output.text("rulebook.pdf").count("Scores") == 1


def test_the_booklet_is_set_at_its_own_size(project):
    project.write(BOOK, "Words and more. " * 400 + "\n\n{{ 'folded' if booklet else 'flat' }}")
    output = project.build("--booklet")
    assert [side / MM for side in output.page("booklet.pdf", 1).get_size()] == pytest.approx(
        [297, 210]
    )
    assert b"DuplexFlipShortEdge" in (output.folder / "booklet.pdf").read_bytes()

    def letter_width(name):
        text = output.text_page(name, 1)
        left, _, right, _ = text.get_charbox(text.search("Words").get_next()[0])
        return right - left

    assert letter_width("booklet.pdf") == pytest.approx(letter_width("rulebook.pdf"), abs=0.01)
    assert "folded" in output.text("booklet.pdf") and "flat" in output.text("rulebook.pdf")
    assert "Make the booklet" in output.text("guide.pdf")


def test_a_shrunk_page_keeps_its_text_legible_or_warns(project):
    project.write(
        BOOK, "Fine print\n\n```page\nscale_from: 197x281\ndraw: {text: Fine, size: 7}\n```"
    )
    text = project.build("--booklet").text_page
    boxes = (
        page.get_charbox(page.search("Fine").get_next()[0])
        for page in (text("booklet.pdf", n) for n in (1, 2))
    )
    prose, drawn = (top - bottom for _, bottom, _, top in boxes)
    assert drawn / prose == pytest.approx(6 / 10, abs=0.01)
    project.edit(BOOK, "size: 7", "size: 7, height: 3.3")
    assert re.search(r"some text to [45]\.\d pt", project.run("build", "--booklet").err)


@pytest.fixture
def mixed(project):
    """A rulebook of three pages, cards with backs, and a wide board without one."""
    project.write(BOOK, chapters(3))
    project.write("layouts/orchard/red.yaml", 'draw: {fill: "#ff0000"}')
    project.write(
        "cards/orchard/fruit.yaml", "layout: red\nback: same\ncards: [{id: a, count: 11}]"
    )
    project.write("boards/orchard/map.yaml", "stock: Linen\nboards: [{name: Farm, size: 260x150}]")
    return project


@pytest.mark.parametrize(("backs", "axis"), [("long-edge", 1), ("short-edge", 0)])
def test_each_back_of_the_single_file_lies_behind_its_front(mixed, backs, axis):
    output = mixed.build("--single", "--backs", backs)
    pages = output.pages("all.pdf")
    assert len(pages) == 12
    assert {output.page("all.pdf", n).get_size() for n in range(1, 13)} == {
        output.page("guide.pdf", 1).get_size()
    }
    assert [n for n, page in enumerate(pages, 1) if "blank on purpose" in page] == [2, 6, 12]
    for number in (7, 9):
        front, back = (np.asarray(output.image("all.pdf", number + n, 40)) for n in (0, 1))
        front, back = ((side[..., 0] > 200) & (side[..., 1] < 128) for side in (front, back))
        assert (front & np.flip(back, axis)).sum() > 0.95 * max(front.sum(), back.sum()) > 1000
    said = " ".join(pages[0].replace("\u2060", "").split())
    for row in ("Rules 3–6 2 Plain", "Cards 7–10 2 Card", "Boards 11–12 1 Linen", "pages 7 and 8"):
        assert row in said
    marks = [
        (m.level, m.get_title(), m.get_dest().get_index() + 1)
        for m in output.pdf("all.pdf").get_toc()
    ]
    assert [mark[1:] for mark in marks if not mark[0]] == [
        *[("Printing guide", 1), ("Rules", 3), ("Cards", 7), ("Boards", 11)]
    ]
    assert (1, "Page2x", 4) in marks


def test_without_backs_the_single_file_has_no_blank_page(mixed):
    output = mixed.build("--single", "--backs", "none")
    pages = output.pages("all.pdf")
    assert len(pages) == 7 and "Farm" in pages[6]
    assert "Cards 5–6 2 Card" in " ".join(pages[0].replace("\u2060", "").split())
    assert b"/Duplex" not in (output.folder / "all.pdf").read_bytes()


def test_page_ranges_allow_for_a_long_guide(mixed):
    names = ", ".join(f"{{name: Token {n}}}" for n in range(280))
    mixed.write(
        "boards/orchard/chips.yaml", f"size: 30\nshape: rect\nback: none\ntokens: [{names}]"
    )
    pages = mixed.build("--single", "--backs", "none").pages("all.pdf")
    first = int(re.search(r"Rules (\d+)", pages[0])[1])
    assert first > 2 and "Page1x" in pages[first - 1]


def test_a_reprint_has_each_changed_page_on_its_own_sheet(mixed):
    first = mixed.build().manifest["build"]
    mixed.edit(BOOK, "Page2x", "Changed")
    mixed.edit("cards/orchard/fruit.yaml", "count: 11", "count: 12")
    pages = mixed.build("--since", first, "--single").pages("all.pdf")
    assert len(pages) == 6 and "Changed" in pages[2] and "blank on purpose" in pages[3]


def test_the_extra_files_leave_the_build_id_alone(mixed):
    assert mixed.build().manifest["build"] == mixed.build("--single", "--booklet").manifest["build"]
