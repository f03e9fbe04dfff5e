"""An edition against a baseline."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.base.diagnostics import Report
from generator.base.options import PrintOptions
from generator.build.contents import lay_out
from generator.build.inventory import inventory, page_entries
from generator.build.manifest import Json
from generator.layout.compositor import Compositor
from generator.project.folder import LoadedGame
from generator.project.languages import translator
from generator.project.selection import is_selected
from generator.reprint.baseline import Baseline
from generator.reprint.changes import Change, changed_pages, piece_changes, same_split
from generator.reprint.reading import book_paper, print_settings
from generator.resolve.edition import Edition


class Comparison(NamedTuple):
    old: Json
    new: Json  # what the box holds once the changes are made
    changes: list[Change]
    pages: list[int]  # of the rulebook, to print
    dropped_pages: list[int]  # that the rulebook no longer reaches
    since: str

    @property
    def differs(self) -> bool:
        return bool(self.changes or self.pages or self.dropped_pages)

    @property
    def needed(self) -> dict[str, int]:
        """Copies to make by piece, were a board only to be had whole."""
        return {c.new["id"]: c.copies + c.patched for c in self.changes if c.copies or c.patched}


def compare(
    baseline: Baseline,
    loaded: LoadedGame,
    edition: Edition,
    box: Json,
    options: PrintOptions,
    only: Sequence[str] = (),
) -> Comparison:
    """`box` is the edition's inventory. What `only` leaves out stays as it was."""
    old = baseline.box(edition, options)
    before, after = ([p for p in b["pieces"] if is_selected(p["id"], only)] for b in (old, box))
    others = [piece for piece in old["pieces"] if not is_selected(piece["id"], only)]
    new = {**box, "pieces": _with_old_splits(before, after) + others}
    if only:
        new = {key: value for key, value in new.items() if key != "tuck_box"}
        new |= {"tuck_box": old["tuck_box"]} if "tuck_box" in old else {}
    if only or _same_book_on_other_paper(baseline, loaded, edition, old, box, options):
        new["rulebook"] = old["rulebook"]
        if old["rulebook"] and book_paper(old) != book_paper(box):
            new["rulebook_paper"] = book_paper(old)
    return Comparison(
        old,
        new,
        piece_changes(
            before, after, options.ink, old["options"].get("backs") == options.backs == "none"
        ),
        changed_pages(old["rulebook"], new["rulebook"], options.ink),
        [page["page"] for page in old["rulebook"][len(new["rulebook"]) :]],
        baseline.described(old),
    )


def lay_out_and_compare(
    baseline: Baseline, loaded: LoadedGame, edition: Edition, options: PrintOptions
) -> Comparison | None:
    """Lay out the edition just to compare it. None if it has a fault, which is reported."""
    fonts = baseline.project.fonts
    contents = lay_out(Compositor(edition, fonts, options.ink), loaded.rulebook, options)
    if edition.report.has_errors:
        return None
    box = inventory(contents, loaded.rulebook, fonts, options)
    return compare(baseline, loaded, edition, box, options)


def _with_old_splits(before: list[Json], after: list[Json]) -> list[Json]:
    """Marks each board that stays in the box although this paper would split it elsewhere."""
    boards = [piece for piece in before if "parts" in piece]
    return [
        {**new, "split_otherwise": True}
        if any(
            old["fingerprint"] == new["fingerprint"] and not same_split(old, new) for old in boards
        )
        else new
        for new in after
    ]


def _same_book_on_other_paper(
    baseline: Baseline,
    loaded: LoadedGame,
    edition: Edition,
    old: Json,
    box: Json,
    options: PrintOptions,
) -> bool:
    """Other paper breaks the pages elsewhere, which is no reason to print a rulebook again."""
    if not (old["rulebook"] and box["rulebook"]) or book_paper(old) == book_paper(box):
        return False
    aside = Report(draft=True)
    translate = translator(loaded, edition.language, aside)
    again = Edition(loaded.game, edition.language, edition.players, aside, translate)
    then = options._replace(**print_settings(book_paper(old)))
    contents = lay_out(Compositor(again, baseline.project.fonts), loaded.rulebook, then)
    pages = page_entries(contents.rulebook)
    return len(pages) == len(old["rulebook"]) and not changed_pages(old["rulebook"], pages, "color")
