"""A rulebook's links, and the page numbers that its templates refer to."""

import re
from collections.abc import Callable, Collection, Iterable

from generator.base.diagnostics import Fault, Report, suggest
from generator.base.frame import Anchor, Frame, links_in
from generator.documents.flow import blocks as b
from generator.load.rulebook.model import Prose, anchor_name
from generator.resolve.values import Record

_TYPED_LINK = re.compile(r"\[([^\[\]\n]+)\]\(#([^()\s]+)\)")
_ADDRESS = re.compile(r"(?<![\w/])(?:https?://|mailto:|www\.)[!#-'+-;=?-Z^_a-z~]*[\w/]", re.ASCII)
_OPEN, _CLOSE = "\ufdd1", "\ufdd2"  # around a linked page number, until its place is noted
_PAGE_LINK = re.compile(f"{_OPEN}(\\d+)#(\\w+){_CLOSE}")


def anchor_pages(pages: Iterable[Frame]) -> dict[str, int]:
    return {
        found.name: number
        for number, page in enumerate(pages, 1)
        for found, _ in links_in(page.items)
        if isinstance(found, Anchor)
    }


class _LinkedNumber(int):
    """A number for arithmetic, and a link where it is printed as it is."""

    anchor: str

    def __str__(self) -> str:
        return f"{_OPEN}{int(self)}#{self.anchor}{_CLOSE}"


class PageNumbers(Record):
    """`pages` in templates: the numbers from the pass before. It notes which ones it gave."""

    def __init__(self, anchors: Iterable[str], known: dict[str, int]) -> None:
        self.label = "pages"
        self._numbers = {name: known.get(name, 0) for name in anchors}
        self.given: dict[str, int] = {}
        self.as_links = False

    def value(self, name: str) -> int:
        number = self.given[name] = self._numbers[name]
        if self.as_links:
            number = _LinkedNumber(number)
            number.anchor = name
        return number

    def keys(self) -> Collection[str]:
        return self._numbers


def linked(
    text: b.Text, prose: Prose, anchors: Iterable[str], title: Callable[[str], str]
) -> b.Text:
    """The text with its links. `title` gives a heading's text by its anchor.

    A link's words are lost in a translation, unless the translator types the link too. Then the
    title of the heading that it leads to is linked, if the text has it.
    """
    markup, links = text.markup, list[b.TextLink]()

    def unwrap(match: re.Match[str], anchor: str) -> None:
        """Leave only the link's words in the markup."""
        nonlocal markup
        start, end = match.span()
        markup, removed = markup[:start] + match[1] + markup[end:], len(match[0]) - len(match[1])
        links[:] = [
            each._replace(start=each.start - removed, end=each.end - removed)
            if each.start >= end
            else each
            for each in links
            if not start <= each.start < end
        ]
        links.append(b.TextLink(start, start + len(match[1]), f"#{anchor}"))

    while match := _PAGE_LINK.search(markup):
        unwrap(match, match[2])
    for match in reversed(list(_TYPED_LINK.finditer(markup))):
        if anchor_name(match[2]) in anchors:
            unwrap(match, anchor_name(match[2]))
    for words, anchor, earlier in prose.links:
        if anchor in anchors:
            places = list(re.finditer(re.escape(words), markup))[earlier:]
            places = places or list(re.finditer(re.escape(title(anchor)), markup, re.IGNORECASE))
            links += [b.TextLink(*match.span(), f"#{anchor}") for match in places[:1]]
    for match in _ADDRESS.finditer(markup):
        address = f"https://{match[0]}" if match[0].startswith("www.") else match[0]
        links.append(b.TextLink(*match.span(), address))
    return text._replace(markup=markup, links=tuple(links))


def check_links(prose: Iterable[Prose], anchors: Iterable[str], report: Report) -> None:
    for each in prose:
        typed = (anchor_name(match[2]) for match in _TYPED_LINK.finditer(each.scalar.text))
        for anchor in (*(link.anchor for link in each.links), *typed):
            if anchor not in anchors:
                hint = suggest(anchor, anchors) or "end a heading with {#name} to give it a name"
                message = f"the link to `#{anchor}` leads to no heading"
                report.warn(Fault(message, hint, each.scalar.place, code="link"))
