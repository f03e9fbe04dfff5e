"""Pages imposed two to a side, for a stack of sheets that is folded and stapled."""

from generator.base.frame import Document, Frame, Group
from generator.base.geometry import translation
from generator.base.options import Paper


def folded(paper: Paper) -> Paper:
    """The size of a booklet's page."""
    short, long = sorted(paper[1:])
    return Paper(paper.name, long / 2, short)


def booklet(book: Document, blank: Frame, *, rtl: bool) -> Document:
    """The outermost sheet comes first. Blank pages at the end fill the last sheet."""
    pages = [*book.pages, *[blank] * (-len(book.pages) % 4)]
    sides = []
    for index in range(len(pages) // 2):
        early, late = pages[index], pages[-1 - index]
        left, right = (late, early) if (index % 2 == 0) != rtl else (early, late)
        halves = Group(left.items), Group(right.items, translation(blank.width, 0))
        sides.append(Frame(2 * blank.width, blank.height, halves))
    return Document(book.title, book.language, sides, [], "short-edge")
