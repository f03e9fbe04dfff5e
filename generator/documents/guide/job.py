"""What the guide is told about a build, and its tables of files and optional sets."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.base.diagnostics import Place
from generator.base.options import PrintOptions
from generator.documents.flow import blocks as b
from generator.documents.flow.blocks import Block
from generator.documents.flow.strips import text_of
from generator.impose.model import PrintFile
from generator.resolve.tool_words import ToolWords

RULEBOOK, BOOKLET = "rulebook.pdf", "booklet.pdf"
_PART_NAMES = {"rulebook": "rulebook.title", "box": "box.title"}


class OptionalSet(NamedTuple):
    name: str
    title: str  # markup, as is the substitute
    pieces: int
    substitute: str


class Job(NamedTuple):
    title: str  # the game's, as markup
    label: str  # the edition and the build, as markup
    options: PrintOptions
    files: Sequence[PrintFile]
    rulebook_pages: int = 0
    credits: Sequence[str] = ()
    extra: Sequence[Block] = ()  # goes before the checklist
    place: Place | None = None  # for errors that have no place of their own
    excerpt: bool = False  # only some rulebook pages are printed, so each needs its own sheet
    optional: Sequence[OptionalSet] = ()
    ink_saving: int = 0  # of low ink against colour, in percent
    booklet_sheets: int = 0
    dxf: bool = False  # each sheet has a DXF file
    ranges: Mapping[str, range] | None = None  # in a single file, the pages that each file has

    @property
    def duplex(self) -> PrintFile | None:
        """The first two-sided file."""
        return next((file for file in self.files if file.duplex), None)


def optional_list(sets: Sequence[OptionalSet], skipped: bool, words: ToolWords) -> list[b.Block]:
    if not sets:
        return []
    advice = words("guide.optional_skipped" if skipped else "guide.optional_printed")
    blocks: list[b.Block] = [b.Heading(text_of(words("guide.optional")), 2)]
    blocks.append(b.Paragraph(text_of(advice)))
    for _, title, pieces, substitute in sets:
        line = " – ".join(filter(None, [f"**{pieces} × {' '.join(title.split())}**", substitute]))
        text = text_of(substitute or title)._replace(markup=line)
        blocks.append(b.ListItem("bullet", [b.Paragraph(text)]))
    return blocks


class _Row(NamedTuple):
    file: str
    group: str
    pages: range
    sheets: int
    stock: str  # markup
    sides: str  # ends the key of its words


def part_name(group: str, words: ToolWords) -> str:
    """What a file is called as a part of a single file."""
    return words(_PART_NAMES.get(group, f"guide.part_{group}"))


def file_table(job: Job, words: ToolWords) -> list[b.Block]:
    rows = list(_rows(job, words))
    if not rows:
        return []
    blocks: list[b.Block] = [b.Heading(text_of(words("guide.files")), 2)]
    if job.ranges is None:
        keys = ["file", "pages", "sheets", "stock", "sides"]
        if len({row.file for row in rows}) == len(rows):
            keys.remove("pages")
    else:
        keys = ["part", "pages", "sheets", "stock", "sides"]
        rows = sorted((_in_single_file(row, job) for row in rows), key=lambda row: row.pages[0])
        advice = ["guide.single", "guide.single_blanks"] if job.duplex else ["guide.single"]
        blocks.append(b.Paragraph(b.Text(" ".join(map(words, advice)))))
    header = [text_of(words(f"guide.{key}")) for key in keys]
    cells = [[text_of(_cell(row, key, words)) for key in keys] for row in rows]
    columns = [b.Column("center" if key in ("pages", "sheets") else "start") for key in keys]
    return [*blocks, b.Table(columns, header, cells)]


def _rows(job: Job, words: ToolWords) -> Iterator[_Row]:
    for file in job.files:
        usual = words(f"guide.stock_{'folded' if file.backs == 'fold' else file.group}")
        sides = f"{file.pages[0].side}s" if file.backs == "manual" else file.backs
        for stock, run in groupby(file.pages, key=lambda page: page.stock):
            pages = list(run)
            numbers = range(pages[0].number, pages[-1].number + 1)
            sheets = pages[-1].sheet - pages[0].sheet + 1
            yield _Row(file.name, file.group, numbers, sheets, stock or usual, sides)
    if count := job.rulebook_pages:
        stock, sides = words("guide.stock_rulebook"), "none" if job.excerpt else "rulebook"
        yield _Row(RULEBOOK, "rulebook", range(1, count + 1), count, stock, sides)
    if (count := job.booklet_sheets) and job.ranges is None:
        stock = words("guide.stock_rulebook")
        yield _Row(BOOKLET, "rulebook", range(1, 2 * count + 1), count, stock, "short-edge")


def _in_single_file(row: _Row, job: Job) -> _Row:
    assert job.ranges
    whole, per_sheet = job.ranges[row.file], 2 if job.duplex else 1
    if row.file != RULEBOOK:
        step = 2 if job.duplex and row.sides != job.duplex.backs else 1
        whole = whole[(row.pages[0] - 1) * step : row.pages[-1] * step]
    sides = job.duplex.backs if job.duplex else "fold" if row.sides == "fold" else "none"
    return row._replace(pages=whole, sheets=len(whole) // per_sheet, sides=sides)


def _cell(row: _Row, key: str, words: ToolWords) -> str:
    match key:
        case "file":
            return f"**{row.file}**"
        case "part":
            return f"**{part_name(row.group, words)}**"
        case "pages":
            return "\u2060–\u2060".join(map(str, sorted({row.pages[0], row.pages[-1]})))
        case "sheets":
            return f"({row.sheets})" if row.sides == "backs" else str(row.sheets)
        case "stock":
            return row.stock
    return words(f"guide.sides_{row.sides.replace('-', '_')}")
