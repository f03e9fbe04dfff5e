"""Writing a document as a PDF."""

from collections import defaultdict
from collections.abc import Iterable

from generator.base.frame import Anchor, Bookmark, Document, Link, links_in
from generator.base.sizes import PT
from generator.output.pdf.content import Painter
from generator.output.pdf.file import PdfFile
from generator.output.pdf.objects import Objects
from generator.output.pdf.palette import Palette
from generator.text.extent import count_stamps


def write_pdf(document: Document, *, gray: bool = False, dpi: float | None = None) -> bytes:
    """The same document always gives the same bytes. `dpi` is the resolution of its pictures."""
    file = PdfFile(document.title, document.language, document.duplex)
    objects = Objects(file)
    stamps = count_stamps(document.pages)
    has_links = any(isinstance(symbol, Link) for symbol in stamps)
    links = [list(links_in(page.items)) if has_links else [] for page in document.pages]
    anchors = {each.name for page in links for each, _ in page if isinstance(each, Anchor)}
    painter = Painter(objects, stamps, document.pages, Palette(gray=gray), dpi)
    bookmarks = bookmarks_by_page(document.bookmarks)
    for index, frame in enumerate(document.pages):
        for bookmark, depth in bookmarks[index]:
            file.add_bookmark(bookmark.title, depth, (frame.height - bookmark.y) / PT)
        for each, (x, y, width, height) in links[index]:
            top = frame.height - y
            if isinstance(each, Anchor):
                file.add_anchor(each.name, top / PT)
            elif not each.target.startswith("#") or each.target[1:] in anchors:
                file.add_link(
                    each.target, (x / PT, (top - height) / PT, (x + width) / PT, top / PT)
                )
        content = painter.page(frame)
        file.add_page(
            frame.width / PT,
            frame.height / PT,
            contents=objects.stream(content.encode("ascii")),
            resources=objects.shared(objects.resources(content)),
        )
    painter.embed_fonts()
    return file.finish()


def bookmarks_by_page(bookmarks: Iterable[Bookmark]) -> dict[int, list[tuple[Bookmark, int]]]:
    """Each with its depth in the outline. Headings may skip a level, but an outline may not."""
    by_page = defaultdict(list)
    parent_levels: list[int] = []
    for bookmark in sorted(bookmarks, key=lambda bookmark: bookmark.page):
        parent_levels = [level for level in parent_levels if level < bookmark.level]
        by_page[bookmark.page].append((bookmark, len(parent_levels)))
        parent_levels.append(bookmark.level)
    return by_page
