"""From what is to be printed to the files of one output folder."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.base.frame import Bookmark, Document, Frame, Group, Item
from generator.base.geometry import Rect
from generator.base.markup import escape, plain_line
from generator.base.options import PrintOptions
from generator.build.contents import optional_sets
from generator.documents.flow.blocks import Block
from generator.documents.flow.pages import LABEL
from generator.documents.guide.document import guide
from generator.documents.guide.job import BOOKLET, RULEBOOK, Job, part_name
from generator.documents.take_out import take_out_list
from generator.impose.booklet import booklet
from generator.impose.draw import draw
from generator.impose.lettering import Lettering
from generator.impose.model import Flip, Page, Printable, PrintFile
from generator.impose.pattern import placing
from generator.impose.plan import impose
from generator.layout.compositor import Compositor
from generator.text.extent import credits

GUIDE, SINGLE = "guide.pdf", "all.pdf"


class Section(NamedTuple):
    name: str  # of the file that it is on its own
    title: str
    document: Document
    one_sided: bool  # each of its pages needs a sheet of its own


class Printout(NamedTuple):
    files: list[PrintFile]
    documents: dict[str, Document]  # by file name


class Supplement(NamedTuple):
    """What a reprint adds."""

    notes: Sequence[Block] = ()  # for the guide, before its checklist
    pictures: Sequence[Frame] = ()  # those in the notes, whose artwork needs its credits too
    documents: Sequence[tuple[str, Document]] = ()
    loose_pages: bool = False  # the rulebook's pages do not belong on each other's backs


class Order(NamedTuple):
    """What to print."""

    printables: Sequence[Printable]
    rulebook: Document | None
    supplement: Supplement = Supplement()


class Extras(NamedTuple):
    single: bool = False
    booklet: Document | None = None  # the rulebook at the folded size
    ink_saving: int = 0  # in percent
    dxf: bool = False


def print_out(
    compositor: Compositor,
    printables: Sequence[Printable],
    rulebook: Document | None,
    options: PrintOptions,
    build: str,
    supplement: Supplement | None = None,
    extras: Extras | None = None,
) -> Printout:
    """Sheets, rulebook and guide."""
    notes, pictures, more, loose_pages = supplement or Supplement()
    single, folded, ink_saving, dxf = extras or Extras()
    edition, report = compositor.edition, compositor.report
    printer = _Printer(compositor, options, build)
    files = impose(printables, options, report)
    documents = {file.name: printer.sheets(file) for file in files}
    for name, book in [(RULEBOOK, rulebook), *more] if rulebook else more:
        documents[name] = printer.labelled(book)
    if folded:
        blank = Frame(folded.pages[0].width, folded.pages[0].height, ())
        rtl = compositor.typesetter.rtl
        documents[BOOKLET] = booklet(printer.labelled(folded), blank, rtl=rtl)

    pages = [page for document in documents.values() for page in document.pages]
    optional = optional_sets(edition)
    if optional and not options.skip_optional:
        printed = {piece.set_name for piece in printables}
        optional = [each for each in optional if each.name in printed]
    job = Job(
        edition.title,
        printer.label,
        options,
        files,
        len(rulebook.pages) if rulebook else 0,
        credits([*pages, *pictures]),
        [*notes, *([] if notes else take_out_list(edition, 2))],
        edition.game.title.place,
        excerpt=loose_pages,
        optional=() if notes else optional,
        ink_saving=ink_saving,
        booklet_sheets=len(documents[BOOKLET].pages) // 2 if folded else 0,
        dxf=dxf,
    )
    documents[GUIDE] = printer.guide(job)
    if single and not report.has_errors:
        documents[SINGLE] = printer.single(job, documents)
    return Printout(files, documents)


class _Printer:
    """Makes one build's documents, with its label on each page."""

    def __init__(self, compositor: Compositor, options: PrintOptions, build: str) -> None:
        self._options, self._build = options, build
        self._edition = edition = compositor.edition
        self._words = words = edition.words
        self._lettering = Lettering(compositor.typesetter, words, compositor.report)
        self._which = words.edition_label(edition.box_players, options.paper.name)
        if edition.variant_title:
            self._which = f"{edition.variant_title} · {self._which}"
        if version := edition.game.version:
            self._which = f"{'v' * version[0].isdigit()}{escape(version)} · {self._which}"
        self.label = f"{self._which} · {words('sheet.build', build=build)}"

    def sheets(self, file: PrintFile) -> Document:
        edition = self._edition

        def label(page: Page) -> str:
            where = page.sheet, file.sheets, page.side
            return self._words.sheet_label(edition.title, self._which, *where, self._build)

        title = f"{plain_line(edition.title)} · {file.name.removesuffix('.pdf')}"
        return draw(file, self._options, self._lettering, label, title, edition.language)

    def labelled(self, book: Document) -> Document:
        """The label comes last, because the build id depends on the pages."""
        label = self._at_top(self.label, book.pages[0].width)
        return book._replace(
            pages=[page._replace(items=(*page.items, label)) for page in book.pages]
        )

    def guide(self, job: Job) -> Document:
        return guide(job, self._lettering.typesetter, self._words, self._lettering.report)

    def single(self, job: Job, documents: dict[str, Document]) -> Document:
        words, paper = self._words, self._options.paper
        parts = [(RULEBOOK, "rulebook", job.excerpt)] if RULEBOOK in documents else []
        parts += [(file.name, file.group, not file.duplex) for file in job.files]
        sections = [
            Section(name, plain_line(part_name(group, words)), documents[name], one_sided)
            for name, group, one_sided in parts
        ]

        def opening(ranges: dict[str, range]) -> Section:
            document = self.guide(job._replace(ranges=ranges, booklet_sheets=0))
            return Section(GUIDE, plain_line(words("guide.title")), document, False)

        # Some drivers skip an empty page, which would put every later back on the wrong sheet.
        blank = Frame(paper.width, paper.height, (self._at_top(words("sheet.blank"), paper.width),))
        whole = _single_file(opening, sections, blank, job.duplex.duplex if job.duplex else None)
        return whole._replace(title=plain_line(self._edition.title))

    def _at_top(self, markup: str, width: float) -> Item:
        margin = max(self._options.margin, PrintOptions().margin)
        strip = Rect(margin, margin, width - 2 * margin, LABEL)
        return self._lettering.strip(markup, strip, 6, "end")


def _single_file(
    guide: Callable[[dict[str, range]], Section],
    sections: Sequence[Section],
    blank: Frame,
    duplex: Flip | None,
) -> Document:
    """`guide` is given the numbers of each section's pages, which depend on its own length."""
    padded = [_padded(section, blank, duplex) for section in sections]
    length = 0
    first: list[Frame] = [blank] * (2 if duplex else 1)
    while len(first) > length:
        length, start, ranges = len(first), len(first) + 1, {}
        for section, pages in zip(sections, padded, strict=True):
            ranges[section.name] = range(start, start + len(pages))
            start += len(pages)
        opening = guide(ranges)
        first = _padded(opening, blank, duplex)
    first += [blank] * (length - len(first))

    whole = opening.document._replace(pages=[], bookmarks=[], duplex=duplex)
    for section, pages in zip([opening, *sections], [first, *padded], strict=True):
        start, step = len(whole.pages), 2 if duplex and section.one_sided else 1
        whole.bookmarks.append(Bookmark(section.title, start))
        whole.bookmarks.extend(
            mark._replace(page=start + mark.page * step, level=mark.level + 1)
            for mark in (section.document.bookmarks if section is not opening else ())
        )
        whole.pages.extend(pages)
    return whole


def _padded(section: Section, blank: Frame, duplex: Flip | None) -> list[Frame]:
    """In the paper's own orientation, and in a two-sided job on whole sheets."""
    turn = placing(Rect(0, 0, blank.width, blank.height), 90)
    pages = [
        page if page.width == blank.width else blank._replace(items=(Group(page.items, turn),))
        for page in section.document.pages
    ]
    if duplex and section.one_sided:
        return [side for page in pages for side in (page, blank)]
    return pages + [blank] * (len(pages) % 2 if duplex else 0)
