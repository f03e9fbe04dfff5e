"""Assembles the printing guide from its sections."""

from collections.abc import Iterator, Sequence
from itertools import starmap

from generator.base import markup
from generator.base.color import BLACK, WHITE, Color
from generator.base.diagnostics import Fault, Report
from generator.base.frame import Document, Frame, Item, Shape, Stroke
from generator.base.geometry import Path, Rect, rectangle
from generator.base.markup import escape
from generator.base.options import PrintOptions
from generator.documents.flow import blocks as b
from generator.documents.flow.blocks import Text
from generator.documents.flow.pages import Flowed, PageSetup, flow, text_area
from generator.documents.flow.strips import TextRenderer, placed, text_of
from generator.documents.guide.checklist import checklist
from generator.documents.guide.job import BOOKLET, Job, file_table, optional_list
from generator.impose.marks import PRINTED_CUTS
from generator.impose.model import Part, Printable, PrintFile, pieces_in
from generator.impose.split import board_parts
from generator.resolve.tool_words import ToolWords
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

_OVERHANG = 3.0  # beside the ruler, for its first and last number
_KEY_SIZE = 24.0
_SMALLEST_PART = 7.0
_MARGIN = 15.0
_LEAST_FILL = 0.15  # of the last page; with less, it is not worth its sheet
_TIGHTER = (0.95, 0.9, 0.85)  # sizes of type
_SHORTER = (0.9, 0.8, 0.7)  # heights of the text area
# The guide looks the same for every game, and uses little ink.
_INK, _MUTED, _ACCENT = Color(0.12, 0.14, 0.16), Color(0.34, 0.37, 0.41), Color(0.12, 0.34, 0.45)
_PROSE = TextStyle(size=9.5, color=_INK, line_height=1.4, hyphenate=False)
_SMALL = _PROSE._replace(size=8, line_height=1.3, color=_MUTED)
LOOK = b.Look(
    {
        "prose": _PROSE,
        "heading1": _PROSE._replace(size=20, bold=True, line_height=1.2, color=_ACCENT),
        "heading2": _PROSE._replace(size=12.5, bold=True, line_height=1.25, color=_ACCENT),
        "heading3": _PROSE._replace(size=9, bold=True),
        "callout": _PROSE,
        "table_head": _PROSE._replace(size=8.5, bold=True, color=_ACCENT),
        "table_cell": _PROSE._replace(size=8.5, line_height=1.3),
        "caption": _SMALL._replace(align="center"),
        "folio": _SMALL,
        "checklist": _PROSE._replace(size=8.5, line_height=1.2),
    },
    {
        "accent": _ACCENT,
        "head": Color(0.92, 0.95, 0.965),
        "stripe": WHITE,
        "line": Color(0.77, 0.81, 0.84),
        "highlight": Color(1.0, 0.94, 0.72),
        "callout": WHITE.mixed(_ACCENT, 0.06),
    },
)
_RULER_LENGTHS = (100, 50, 10)  # the first that the paper has room for
_RULER_MARGIN = 15.0
_KEY_WIDTH = b.Length(36.0)


def guide(job: Job, typesetter: Typesetter, words: ToolWords, report: Report) -> Document:
    """Lay out the printing guide. Errors go to the report."""
    paper = job.options.paper
    name = markup.plain_line(job.title)
    side = min(_MARGIN, min(paper.width, paper.height) * 0.075)
    try:
        area = text_area(
            paper.width, paper.height, job.options.margin, (side, side, side + 3, side)
        )
        renderer = TextRenderer(typesetter, LOOK, report)
        blocks = _blocks(job, renderer, words, area.width)
        setup = PageSetup(paper.width, paper.height, area, job.label)
        pages, bookmarks, _ = _without_spill(renderer, blocks, setup)
        title = f"{name} – {markup.plain(words('guide.title'))}"
        return Document(title, words.language, pages, bookmarks)
    except Fault as fault:
        report.error(fault.at(job.place))
        return Document(name, words.language, [], [])


def _blocks(job: Job, renderer: TextRenderer, words: ToolWords, width: float) -> list[b.Block]:
    blocks: list[b.Block] = [
        b.Heading(text_of(job.title, job.place)),
        b.Paragraph(b.Text(f"**{words('guide.title')}** · {job.label}", job.place)),
        _scale_check(renderer, words, width),
        *file_table(job, words),
    ]
    if job.ink_saving > 0:
        saving = words(f"guide.ink_{job.options.ink}", percent=job.ink_saving)
        blocks.append(b.Paragraph(text_of(saving)))
    blocks += optional_list(job.optional, job.options.skip_optional, words)
    blocks += *steps(job, renderer, words), *job.extra
    blocks += checklist(pieces_in(job.files), renderer.typesetter, words)
    if job.credits:
        lines = f"**{words('guide.credits')}** · " + "\n".join(map(markup.escape, job.credits))
        blocks += b.Rule(), b.Paragraph(b.Text(lines), "folio")
    return blocks


def _without_spill(renderer: TextRenderer, blocks: list[b.Block], setup: PageSetup) -> Flowed:
    """If the last page is nearly empty, smaller type saves it. Failing that, it gets more."""
    usual = flow(renderer, blocks, setup)
    if len(usual.pages) == 1 or usual.last_fill >= _LEAST_FILL:
        return usual

    def attempt(size: float, height: float) -> Flowed | None:
        styles = {name: s._replace(size=s.size * size) for name, s in LOOK.styles.items()}
        trial = TextRenderer(renderer.typesetter, LOOK._replace(styles=styles), Report())
        area = setup.text._replace(height=setup.text.height * height)
        found = flow(trial, blocks, setup._replace(text=area, footer_at=setup.text.bottom))
        is_good = len(found.pages) == 1 or found.last_fill * height >= _LEAST_FILL
        is_good = is_good and len(found.pages) <= len(usual.pages) and not trial.report.has_errors
        return found if is_good else None

    trials = [*((size, 1.0) for size in _TIGHTER), *((1.0, height) for height in _SHORTER)]
    return next(filter(None, starmap(attempt, trials)), usual)


def ruler(renderer: TextRenderer, length: int) -> Frame:
    points = [_OVERHANG, 0.1, _OVERHANG + length, 0.1]
    for mark in range(length + 1):
        depth = 4.0 if mark % 10 == 0 else 2.8 if mark % 5 == 0 else 1.6
        points += _OVERHANG + mark, 0.0, _OVERHANG + mark, depth
    items: list[Item] = [Shape(Path("ML" * (length + 2), tuple(points)), None, Stroke(BLACK, 0.15))]
    style = renderer.styles["caption"]._replace(size=7, color=BLACK)
    for mark in range(0, length + 1, 10):
        items.append(placed(renderer.frame(Text(str(mark)), style, 2 * _OVERHANG), mark, 4.2))
    return Frame(length + 2 * _OVERHANG, 7.0, tuple(items))


def board_key(renderer: TextRenderer, board: Printable, parts: Sequence[Part]) -> Frame:
    """A diagram of a board's parts. The parts that this build prints are shaded."""
    width, height = board.front.width, board.front.height
    narrowest = min(min(part.rect.width, part.rect.height) for part in parts)
    scale = max(_KEY_SIZE / max(width, height), _SMALLEST_PART / max(narrowest, 30.0))
    colors = renderer.colors
    style = renderer.styles["heading3"]._replace(align="center", color=colors["accent"])
    items: list[Item] = []
    for part in parts:
        x, y, across, down = box = Rect(*(length * scale for length in part.rect))
        printed = board.parts is None or part.name in board.parts
        fill = colors["head"] if printed else WHITE
        items.append(Shape(rectangle(box), fill, Stroke(colors["accent"], 0.3)))
        name = renderer.frame(Text(part.name), style._replace(bold=printed), 20)
        items.append(placed(name, x + across / 2 - 10, y + (down - name.height) / 2))
    return Frame(width * scale, height * scale, tuple(items))


def _scale_check(renderer: TextRenderer, words: ToolWords, width: float) -> b.Block:
    length = next(length for length in _RULER_LENGTHS if length + _RULER_MARGIN <= width)
    advice = b.Paragraph(text_of(words("guide.actual_size", length=length)))
    return b.Callout([advice, b.Drawing(lambda _: ruler(renderer, length))])


def steps(job: Job, renderer: TextRenderer, words: ToolWords) -> list[b.Block]:
    files, options = job.files, job.options
    items: list[list[b.Block]] = [
        [b.Paragraph(text_of(text)) for text in texts] for texts in _sheet_steps(job, words)
    ]
    if keys := list(_board_keys(files, options, renderer, words)):
        joining, gallery = b.Paragraph(text_of(words("guide.board"))), b.Gallery(keys)
        beside = len(keys) == 1 and keys[0].frame.width <= _KEY_WIDTH.value
        items.append(
            [b.Float(gallery, "end", _KEY_WIDTH), joining] if beside else [joining, gallery]
        )
    items += [[b.Paragraph(text)] for text in _assembly_steps(job, words)]
    if not items:
        return []
    heading = b.Heading(text_of(words("guide.steps")), 2)
    return [heading, *(b.ListItem(number, item) for number, item in enumerate(items, 1))]


def _assembly_steps(job: Job, words: ToolWords) -> Iterator[b.Text]:
    steps: dict[str, b.Text] = {}
    for piece in pieces_in(job.files):
        if own := piece.making.assembly:
            said = f"**{escape(piece.set_title)}** – {own}"
            steps[said] = text_of(own)._replace(markup=said)
        elif key := "box" if piece.kind == "box" else piece.making.folds_into:
            steps[key] = text_of(words(f"guide.{key}"))
        elif piece.die and piece.die.folds.verbs:
            steps["score"] = text_of(words("guide.score"))
    yield from steps.values()
    if job.booklet_sheets:
        yield text_of(words("guide.booklet", file=BOOKLET))


def _sheet_steps(job: Job, words: ToolWords) -> Iterator[list[str]]:
    files, options = job.files, job.options
    offset = []
    if any(options.back_offset):
        offset = [words("guide.offset", offset="{:g}, {:g}".format(*options.back_offset))]
    if job.duplex and job.ranges:
        first = job.ranges[job.duplex.name][0]
        yield [words("guide.single_duplex", first=str(first), second=str(first + 1)), *offset]
    elif job.duplex:
        yield [words("guide.duplex", file=job.duplex.name), *offset]
    if manual := [file.name for file in files if file.backs == "manual"]:
        yield [words("guide.manual_trial", fronts=manual[0], backs=manual[1])]
        yield [words("guide.manual"), *offset]
    if any(file.backs == "fold" for file in files):
        yield [words("guide.fold")]
    if any(file.group != "box" for file in files):
        bleed = [words("guide.bleed", bleed=options.bleed)] if options.bleed else []
        dxf = [words("guide.cut_dxf")] if job.dxf else []
        is_mixed = options.marks in PRINTED_CUTS and any(map(_has_several_sizes, files))
        blocks = [words("guide.cut_blocks")] if is_mixed else []
        yield [words(f"guide.cut_{options.marks}"), *blocks, *dxf, *bleed]


def _has_several_sizes(file: PrintFile) -> bool:
    return file.group != "boards" and any(
        len({tuple(round(length, 1) for length in each.rect[2:]) for each in page.placements}) > 1
        for page in file.pages
    )


def _board_keys(
    files: Sequence[PrintFile], options: PrintOptions, renderer: TextRenderer, words: ToolWords
) -> Iterator[b.Art]:
    boards = pieces_in(file for file in files if file.group == "boards")
    for board in {board.id: board for board in boards}.values():
        if (parts := board_parts(board, options))[0].whole:
            continue
        key = board_key(renderer, board, parts)
        yield b.Art(key, label=b.Text(words("guide.board_key", name=board.name), board.place))
