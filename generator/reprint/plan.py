"""Choosing the pieces and pages that a reprint prints."""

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
from generator.reprint.notes import TWO_SIDED_RULEBOOK, Thumbnails, reprint_notes
from generator.resolve.tool_words import ToolWords


def plan_reprint(
    baseline: Baseline,
    loaded: LoadedGame,
    contents: Contents,
    tuck_box: list[Printable],
    inventory: Json,
    request: Request,
) -> tuple[Json, Order | None, str]:
    """Returns the manifest so far, what to print (None if nothing), and the baseline's name."""
    edition, rulebook = contents.compositor.edition, contents.rulebook
    comparison = compare(
        baseline,
        loaded,
        edition,
        inventory,
        request.options,
        request.only,
        skip_cosmetic=request.skip_cosmetic,
    )
    old, new, changes, pages, dropped, since, _ = comparison
    if old.get("tuck_box") == new.get("tuck_box") or request.only:
        tuck_box = []
    if not (comparison.differs or tuck_box):
        return new, None, since

    two_sided = _with_reverse_sides(pages + dropped, len(rulebook.pages)) if rulebook else []
    compositor, options = contents.compositor, request.options
    thumbnails = Thumbnails(baseline, old, contents)
    width = min(options.paper[1:]) - 2 * options.margin
    # An update pack is a single file, so it has whole leaves, which suit any printed rulebook.
    loose = not request.single_only
    printed = pages if loose else two_sided
    notes = reprint_notes(
        comparison._replace(pages=printed),
        baseline.identity,
        two_sided if loose else None,
        thumbnails,
        compositor,
        width,
        is_public=request.single,
    )
    extra_files = []
    if rulebook and two_sided and two_sided != printed:
        extra_files.append((TWO_SIDED_RULEBOOK, _excerpt(rulebook, two_sided, edition.words)))
    order = Order(
        [*_printables(changes, contents.printables), *tuck_box],
        _excerpt(rulebook, printed, edition.words) if rulebook and printed else None,
        Supplement(notes, thumbnails.shown, extra_files, loose),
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


def _with_reverse_sides(pages: Iterable[int], last: int) -> list[int]:
    """The pages, and the pages on the back of each in a two-sided rulebook."""
    fronts = {page - 1 + page % 2 for page in pages}
    return sorted(page for front in fronts for page in (front, front + 1) if page <= last)


def _excerpt(rulebook: Document, numbers: list[int], words: ToolWords) -> Document:
    bookmarks = [Bookmark(words("reprint.page", page=n), at) for at, n in enumerate(numbers)]
    return rulebook._replace(pages=[rulebook.pages[n - 1] for n in numbers], bookmarks=bookmarks)
