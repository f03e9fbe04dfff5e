"""From what is to be printed to the files of one output folder."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.base.frame import Document, Frame
from generator.base.geometry import Rect
from generator.base.markup import plain_line
from generator.base.options import PrintOptions
from generator.documents.flow.blocks import Block
from generator.documents.flow.pages import LABEL
from generator.documents.guide.document import Job, guide
from generator.impose.draw import draw
from generator.impose.lettering import Lettering
from generator.impose.model import Page, Printable, PrintFile
from generator.impose.plan import impose
from generator.layout.compositor import Compositor
from generator.output.symbols import credits

GUIDE = "guide.pdf"


class Printout(NamedTuple):
    files: list[PrintFile]
    documents: dict[str, Document]  # by file name


class Supplement(NamedTuple):
    """What a reprint adds."""

    notes: Sequence[Block] = ()  # for the guide, before its checklist
    pictures: Sequence[Frame] = ()  # those in the notes, whose artwork needs its credits too
    documents: Sequence[tuple[str, Document]] = ()


class Order(NamedTuple):
    """What to print."""

    printables: Sequence[Printable]
    rulebook: Document | None
    supplement: Supplement = Supplement()


def print_out(
    compositor: Compositor,
    printables: Sequence[Printable],
    rulebook: Document | None,
    options: PrintOptions,
    build: str,
    supplement: Supplement | None = None,
) -> Printout:
    """Sheets, rulebook and guide."""
    notes, pictures, more = supplement or Supplement()
    edition, report = compositor.edition, compositor.report
    files = impose(printables, options, report)
    documents = {file.name: sheets(file, compositor, options, build) for file in files}
    for name, book in [("rulebook.pdf", rulebook), *more] if rulebook else more:
        documents[name] = _labelled(book, compositor, options, build)

    pages = [page for document in documents.values() for page in document.pages]
    job = Job(
        edition.title,
        edition.players,
        build,
        options,
        files,
        len(rulebook.pages) if rulebook else 0,
        credits([*pages, *pictures]),
        notes,
        edition.game.title.place,
        excerpt=bool(notes),
    )
    documents[GUIDE] = guide(job, compositor.typesetter, edition.words, report)
    return Printout(files, documents)


def sheets(file: PrintFile, compositor: Compositor, options: PrintOptions, build: str) -> Document:
    edition, words = compositor.edition, compositor.edition.words
    which = words.edition_label(edition.players, options.paper.name)

    def label(page: Page) -> str:
        return words.sheet_label(edition.title, which, page.sheet, file.sheets, page.side, build)

    title = f"{plain_line(edition.title)} · {file.name.removesuffix('.pdf')}"
    lettering = Lettering(compositor.typesetter, words, compositor.report)
    return draw(file, options, lettering, label, title, edition.language)


def _labelled(
    book: Document, compositor: Compositor, options: PrintOptions, build: str
) -> Document:
    """Adds the label to each page. It comes last, because the build id depends on the pages."""
    edition, words = compositor.edition, compositor.edition.words
    which = words.edition_label(edition.players, options.paper.name)
    margin = max(options.margin, PrintOptions().margin)
    strip = Rect(margin, margin, options.paper.width - 2 * margin, LABEL)
    lettering = Lettering(compositor.typesetter, words, compositor.report)
    label = lettering.strip(f"{which} · {words('sheet.build', build=build)}", strip, 6, "end")
    return book._replace(pages=[page._replace(items=(*page.items, label)) for page in book.pages])
