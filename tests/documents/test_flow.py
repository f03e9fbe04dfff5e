"""Running text, judged by where its words lie on the pages."""

import random
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from generator.base.diagnostics import Fault, Place, Report, Source
from generator.base.frame import Frame, Glyphs, Group, Shape
from generator.base.geometry import Rect, rectangle, then, translation
from generator.base.paths import BUNDLED
from generator.documents.flow import blocks as b
from generator.documents.flow.pages import PageSetup, flow, text_area
from generator.documents.flow.strips import TextRenderer
from generator.documents.guide.document import LOOK
from generator.graphics.icons import IconLibrary
from generator.graphics.pictures import PictureLibrary
from generator.text.fonts import FontLibrary
from generator.text.typesetter import Typesetter

AREA = Rect(10, 10, 130, 120)
PLACE = Place(Source("rulebook.md"), 7, 1)


class Run(NamedTuple):
    page: int
    y: float
    x: float
    text: str


@cache
def typesetter(language):
    icons = IconLibrary(BUNDLED / "no-icons", BUNDLED, PictureLibrary({}))
    return Typesetter(FontLibrary(BUNDLED), icons, language)


def leaves(items, matrix=translation(0, 0)):  # noqa: B008
    for item in items:
        if isinstance(item, Group):
            yield from leaves(
                item.items, then(item.transform, matrix) if item.transform else matrix
            )
        else:
            yield item, matrix


class Printed:
    def __init__(self, blocks, language="en", *, draft=False, foot=None):
        self.report = Report(draft=draft)
        renderer = TextRenderer(typesetter(language), LOOK, self.report)
        self.pages, self.bookmarks, _ = flow(renderer, blocks, PageSetup(150, 145, AREA, foot))
        self.runs = [
            Run(number, item.y * m[3] + m[5], item.x * m[0] + m[4], "".join(item.texts))
            for number, page in enumerate(self.pages)
            for item, m in leaves(page.items)
            if isinstance(item, Glyphs)
        ]

    def all(self, word):
        return [run for run in self.runs if word in run.text.split()]

    def one(self, word):
        (run,) = self.all(word)
        return run

    def filled(self, color):
        return [
            (m[5] + m[3] * min(item.path.points[1::2]), m[5] + m[3] * max(item.path.points[1::2]))
            for page in self.pages
            for item, m in leaves(page.items)
            if isinstance(item, Shape) and item.fill == color
        ]


def para(text):
    return b.Paragraph(b.Text(text, PLACE))


def box(width, height):
    shape = Shape(rectangle(Rect(0, 0, width, height)), LOOK.colors["line"])
    return b.Drawing(lambda _: Frame(width, height, (shape,)), PLACE)


def table(header, rows, **more):
    cells = [[b.Text(text, PLACE) for text in row] for row in (header, *rows)]
    return b.Table([b.Column()] * len(header), cells[0], cells[1:], PLACE, **more)


def random_document(rng):
    numbers = iter(range(10**6))

    def words(most, kind="w"):
        return " ".join(f"{kind}{next(numbers)}" for _ in range(rng.randint(1, most)))

    makers = [
        lambda: [para(words(90))],
        lambda: [b.ListItem(n, [para(words(25))]) for n in range(1, rng.randint(2, 5))],
        lambda: [b.Callout([para(words(70))])],
        lambda: [table(["A", "B"], [[words(2), words(20)] for _ in range(rng.randint(1, 14))])],
        lambda: [b.Captioned(box(rng.randint(20, 200), rng.randint(10, 200)), b.Text(words(5)))],
        lambda: [
            b.Float(box(40, rng.randint(10, 70)), "end", b.Length(0.3, True)),
            para(words(60)),
        ],
        lambda: [b.Wide(table(["A", "B"], [[words(2), words(9)]]))],
    ]
    blocks = []
    for _ in range(14):
        if rng.random() < 0.25:
            blocks.append(b.Columns(rng.randint(1, 2)))
        if rng.random() < 0.5:
            blocks.append(b.Heading(b.Text(words(1, "h")), rng.randint(1, 3)))
        blocks += rng.choice(makers)()
    return blocks, next(numbers)


@pytest.mark.parametrize("seed", range(15))
def test_every_word_is_printed_once_within_the_text_area_and_no_heading_ends_a_page(seed):
    blocks, count = random_document(random.Random(seed))
    printed = Printed(blocks)
    assert not printed.report.diagnostics
    found = [(int(n), run) for run in printed.runs for n in re.findall(r"[wh](\d+)", run.text)]
    assert sorted(number for number, _ in found) == list(range(count))
    assert all(AREA.y < run.y < AREA.bottom and AREA.x <= run.x < AREA.right for _, run in found)
    assert all(bottom <= AREA.bottom + 0.01 for _, bottom in printed.filled(LOOK.colors["line"]))
    where = dict(found)
    for number, run in found:
        if run.text.startswith("h"):
            assert (where[number + 1].page, where[number + 1].y > run.y) == (run.page, True)
    assert [(mark.title, mark.page) for mark in printed.bookmarks] == [
        (run.text, run.page) for _, run in sorted(found) if run.text.startswith("h")
    ]


@pytest.mark.parametrize("taken", range(92, 118, 3))
def test_no_single_line_of_a_paragraph_is_left_on_a_page(taken):
    printed = Printed([box(10, taken), para("line\nline\nline\nline\nline")])
    assert min(Counter(run.page for run in printed.all("line")).values()) >= 2


def test_a_long_table_repeats_its_header_on_each_page():
    printed = Printed([table(["Name", "Cost"], [[f"row{n}", str(n)] for n in range(50)])])
    assert len(printed.pages) > 2
    assert [run.page for run in printed.all("Name")] == list(range(len(printed.pages)))
    assert all(printed.one(f"row{n}").y > printed.all("Name")[0].y for n in range(50))


def test_a_long_cell_wraps_and_the_short_ones_beside_it_do_not():
    printed = Printed([table(["Name", "Effect"], [["Red apple", "word " * 60]])])
    assert printed.one("apple").text == "Red apple"
    assert len(printed.all("word")) > 2
    assert printed.one("Effect").x < AREA.x + AREA.width / 4


def test_the_marked_row_alone_is_highlighted():
    printed = Printed([table(["N"], [["two"], ["three"], ["four"]], marked_rows=frozenset({1}))])
    ((top, bottom),) = printed.filled(LOOK.colors["highlight"])
    assert [run.text for run in printed.runs if top < run.y < bottom] == ["three"]


def test_columns_come_out_even():
    printed = Printed([b.Columns(2), *(para("line") for _ in range(10))])
    assert list(Counter(run.x for run in printed.runs).values()) == [5, 5]


def test_prose_runs_beside_a_float_and_then_under_it():
    floating = b.Float(box(40, 12), "start", b.Length(40))
    printed = Printed([floating, para("beside\nit\nall\nalong"), para("under")])
    assert printed.one("beside").x > AREA.x + 40
    assert printed.one("beside").y < AREA.y + 12
    assert printed.one("under").x == pytest.approx(AREA.x)


def test_right_to_left_mirrors_tables_lists_and_columns():
    blocks = [table(["first", "second"], [["a", "b"]]), b.ListItem(7, [para("item")])]
    printed = Printed([*blocks, b.Columns(2), para("early"), para("late")], "he")
    assert printed.one("first").x > printed.one("second").x
    assert printed.one("7").x > printed.one("item").x > AREA.width / 2
    assert printed.one("early").x > printed.one("late").x


def test_whole_pages_count_but_carry_no_number():
    cover = b.WholePage(Frame(150, 145, ()), "Cover")
    printed = Printed([cover, b.Break(), para("a"), b.Break(), b.Break(), para("b")], foot="Title")
    assert len(printed.pages) == 3
    assert (printed.one("2").page, printed.one("3").page, printed.all("1")) == (1, 2, [])
    assert printed.bookmarks[0][:2] == ("Cover", 0)


@pytest.mark.parametrize(
    "block",
    [table(["A"], [["line\n" * 60]]), table(["Unbreakable"] * 30, [["1"] * 30])],
    ids=["too tall", "too wide"],
)
def test_what_cannot_fit_is_an_error_at_its_place_and_a_warning_in_a_draft(block):
    for draft, severity in ((False, "error"), (True, "warning")):
        (fault,) = Printed([block], draft=draft).report.diagnostics
        assert (fault.severity, fault.code, fault.place) == (severity, "overflow", PLACE)


def test_the_foot_stays_within_the_printers_reach():
    area = text_area(210, 297, 20)
    assert min(area.x, area.y, 210 - area.right) >= 20
    assert 297 - area.bottom >= 20 + 8
    with pytest.raises(Fault, match="no room"):
        text_area(40, 40, 6.35)
