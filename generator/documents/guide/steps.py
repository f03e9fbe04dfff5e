"""What to print on which stock, and how to turn the sheets into pieces."""

from collections.abc import Iterator, Sequence

from generator.base.options import PrintOptions
from generator.documents.flow import blocks as b
from generator.documents.flow.strips import TextRenderer, text_of
from generator.documents.guide.drawings import board_key, ruler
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


def file_table(
    files: Sequence[PrintFile], rulebook_pages: int, excerpt: bool, words: ToolWords
) -> list[b.Block]:
    rows = []
    for file in files:
        sheets, stock, sides = str(file.sheets), file.group, file.backs.replace("-", "_")
        if file.backs == "fold":
            stock = "folded"
        elif file.backs == "manual":
            sides = f"{file.pages[0].side}s"
            sheets = f"({sheets})" if sides == "backs" else sheets
        rows.append((file.name, sheets, stock, sides))
    if rulebook_pages:
        rows.append(
            ("rulebook.pdf", str(rulebook_pages), "rulebook", "none" if excerpt else "rulebook")
        )
    if not rows:
        return []
    header = [text_of(words(f"guide.{key}")) for key in ("file", "sheets", "stock", "sides")]
    cells = [
        [
            b.Text(f"**{name}**"),
            b.Text(sheets),
            text_of(words(f"guide.stock_{stock}")),
            text_of(words(f"guide.sides_{sides}")),
        ]
        for name, sheets, stock, sides in rows
    ]
    columns = [b.Column(align) for align in ("start", "center", "start", "start")]
    return [b.Heading(text_of(words("guide.files")), 2), b.Table(columns, header, cells)]


def steps(
    files: Sequence[PrintFile], options: PrintOptions, renderer: TextRenderer, words: ToolWords
) -> list[b.Block]:
    items: list[list[b.Block]] = [
        [b.Paragraph(text_of(text)) for text in texts]
        for texts in _sheet_steps(files, options, words)
    ]
    if keys := list(_board_keys(files, options, renderer, words)):
        joining, gallery = b.Paragraph(text_of(words("guide.board"))), b.Gallery(keys)
        beside = len(keys) == 1 and keys[0].frame.width <= _KEY_WIDTH.value
        items.append(
            [b.Float(gallery, "end", _KEY_WIDTH), joining] if beside else [joining, gallery]
        )
    if any(file.group == "box" for file in files):
        items.append([b.Paragraph(text_of(words("guide.box")))])
    if not items:
        return []
    heading = b.Heading(text_of(words("guide.steps")), 2)
    return [heading, *(b.ListItem(number, item) for number, item in enumerate(items, 1))]


def _sheet_steps(
    files: Sequence[PrintFile], options: PrintOptions, words: ToolWords
) -> Iterator[list[str]]:
    offset = []
    if any(options.back_offset):
        offset = [words("guide.offset", offset="{:g}, {:g}".format(*options.back_offset))]
    if duplex := [file.name for file in files if file.duplex]:
        yield [words("guide.duplex", file=duplex[0]), *offset]
    if manual := [file.name for file in files if file.backs == "manual"]:
        yield [words("guide.manual_trial", fronts=manual[0], backs=manual[1])]
        yield [words("guide.manual"), *offset]
    if any(file.backs == "fold" for file in files):
        yield [words("guide.fold")]
    if any(file.group != "box" for file in files):
        bleed = [words("guide.bleed", bleed=options.bleed)] if options.bleed else []
        yield [words(f"guide.cut_{options.marks}"), *bleed]


def _board_keys(
    files: Sequence[PrintFile], options: PrintOptions, renderer: TextRenderer, words: ToolWords
) -> Iterator[b.Art]:
    boards = pieces_in(file for file in files if file.group == "boards")
    for board in {board.id: board for board in boards}.values():
        if (parts := board_parts(board, options))[0].whole:
            continue
        key = board_key(renderer, board, parts)
        yield b.Art(key, label=b.Text(words("guide.board_key", name=board.name), board.place))
