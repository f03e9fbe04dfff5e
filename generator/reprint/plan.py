"""What a reprint puts on paper."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from generator.base.frame import Bookmark, Document
from generator.build.contents import Contents
from generator.build.manifest import Json
from generator.build.printing import Order, Supplement
from generator.build.request import Request
from generator.impose.model import Printable
from generator.project.folder import LoadedGame
from generator.reprint.baseline import Baseline
from generator.reprint.changes import Change
from generator.reprint.comparison import compare
from generator.reprint.notes import LEAVES, reprint_notes
from generator.reprint.thumbnails import Thumbnails
from generator.resolve.tool_words import ToolWords


def plan_reprint(
    baseline: Baseline,
    loaded: LoadedGame,
    contents: Contents,
    tuck: list[Printable],
    box: Json,
    request: Request,
) -> tuple[Json, Order | None, str]:
    """The manifest so far, what to print unless nothing changed, and what was compared against."""
    edition, book = contents.compositor.edition, contents.rulebook
    comparison = compare(baseline, loaded, edition, box, request.options, request.only)
    old, new, changes, pages, dropped, since = comparison
    if old.get("tuck_box") == new.get("tuck_box") or request.only:
        tuck = []
    if not (comparison.differs or tuck):
        return new, None, since

    leaves = _leaves(pages + dropped, len(book.pages)) if book and (pages or dropped) else []
    compositor, options = contents.compositor, request.options
    thumbnails = Thumbnails(baseline, old, contents)
    width = min(options.paper[1:]) - 2 * options.margin
    notes = reprint_notes(comparison, baseline.identity, leaves, thumbnails, compositor, width)
    two_sided = []
    if book and leaves and leaves != pages:
        two_sided.append((LEAVES, _excerpt(book, leaves, edition.words)))
    order = Order(
        [*_printables(changes, contents.printables), *tuck],
        _excerpt(book, pages, edition.words) if book and pages else None,
        Supplement(notes, thumbnails.shown, two_sided),
    )
    reprint = {
        "since": baseline.identity,
        "remove": list(_removals(changes)),
        "rulebook_printed": pages,
    }
    return new | reprint, order, since


def _printables(changes: list[Change], pieces: list[Printable]) -> Iterator[Printable]:
    by_id = {piece.id: piece for piece in pieces}
    for change in changes:
        if change.new:
            piece = by_id[change.new["id"]]
            kept = len(piece.copies) - change.copies
            if change.patched:
                patched = piece.copies[kept - change.patched : kept]
                yield piece._replace(copies=patched, parts=frozenset(change.parts))
            if change.copies:
                yield piece._replace(copies=piece.copies[kept:])


def _removals(changes: list[Change]) -> Iterator[Json]:
    for change in changes:
        if change.patched:
            yield {"piece": change.old["id"], "count": change.patched, "parts": list(change.parts)}
        if change.surplus:
            yield {"piece": change.old["id"], "count": change.surplus}


def _leaves(pages: Iterable[int], last: int) -> list[int]:
    """The pages with those on their other side, in a book that was printed two-sided."""
    fronts = {page - 1 + page % 2 for page in pages}
    return sorted(page for front in fronts for page in (front, front + 1) if page <= last)


def _excerpt(book: Document, numbers: list[int], words: ToolWords) -> Document:
    bookmarks = [Bookmark(words("reprint.page", page=n), at) for at, n in enumerate(numbers)]
    return book._replace(pages=[book.pages[n - 1] for n in numbers], bookmarks=bookmarks)
