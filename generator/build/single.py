"""`build --single`: guide, rulebook and sheets in one file, for one print job."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.base.frame import Bookmark, Document, Frame, Group
from generator.base.geometry import Rect
from generator.impose.model import Flip
from generator.impose.pattern import placing


class Section(NamedTuple):
    name: str  # of the file that it is on its own
    title: str
    document: Document
    one_sided: bool  # each of its pages needs a sheet of its own


def single_file(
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
