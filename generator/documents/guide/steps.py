"""What to print on which stock, and how to turn the sheets into pieces."""

from collections.abc import Iterator, Sequence

from generator.base.markup import escape
from generator.base.options import PrintOptions
from generator.documents.flow import blocks as b
from generator.documents.flow.strips import TextRenderer, text_of
from generator.documents.guide.drawings import board_key, ruler
from generator.documents.guide.job import BOOKLET, Job
from generator.impose.model import PrintFile, pieces_in
from generator.impose.split import board_parts
from generator.resolve.tool_words import ToolWords

_RULER_LENGTHS = (100, 50, 10)  # the first that the paper has room for
_RULER_MARGIN = 15.0
_KEY_WIDTH = b.Length(36.0)


def scale_check(renderer: TextRenderer, words: ToolWords, width: float) -> b.Block:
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
        yield [words(f"guide.cut_{options.marks}"), *dxf, *bleed]


def _board_keys(
    files: Sequence[PrintFile], options: PrintOptions, renderer: TextRenderer, words: ToolWords
) -> Iterator[b.Art]:
    boards = pieces_in(file for file in files if file.group == "boards")
    for board in {board.id: board for board in boards}.values():
        if (parts := board_parts(board, options))[0].whole:
            continue
        key = board_key(renderer, board, parts)
        yield b.Art(key, label=b.Text(words("guide.board_key", name=board.name), board.place))
