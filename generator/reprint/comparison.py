"""Comparing an edition with a baseline."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.base.diagnostics import Report
from generator.base.options import PrintOptions
from generator.build.contents import lay_out
from generator.build.inventory import inventory, page_entries
from generator.build.manifest import Json
from generator.layout.compositor import Compositor
from generator.project.folder import LoadedGame
from generator.project.second_language import open_edition
from generator.project.selection import is_selected
from generator.reprint.baseline import Baseline
from generator.reprint.changes import Change, changed_pages, piece_changes, same_split
from generator.reprint.old_manifest import print_settings, rulebook_paper
from generator.reprint.renumbering import with_renumbering
from generator.resolve.edition import Edition


class Comparison(NamedTuple):
    old: Json
    new: Json  # what the box holds once the changes are made
    changes: list[Change]
    pages: list[int]  # the rulebook pages to print
    dropped_pages: list[int]  # old pages past the new end of the rulebook
    since: str

    @property
    def differs(self) -> bool:
        return bool(self.changes or self.pages or self.dropped_pages)

    @property
    def needed(self) -> dict[str, int]:
        """The copies to make, by piece id. A board with changed parts counts as a whole copy."""
        return {c.new["id"]: c.copies + c.patched for c in self.changes if c.copies or c.patched}


def compare(
    baseline: Baseline,
    loaded: LoadedGame,
    edition: Edition,
    current: Json,
    options: PrintOptions,
    only: Sequence[str] = (),
) -> Comparison:
    """`current` is the edition's inventory. Pieces that `only` leaves out count as unchanged."""
    old = baseline.old_inventory(edition, options)
    sets = edition.game.sets.values()
    skipped = {each.name for each in sets if options.skip_optional and each.printing.optional}

    def is_compared(piece: Json) -> bool:
        return is_selected(piece["id"], only) and piece["id"].partition("/")[0] not in skipped

    before, after = (list(filter(is_compared, box["pieces"])) for box in (old, current))
    others = [piece for piece in old["pieces"] if not is_compared(piece)]
    new = {**current, "pieces": _mark_old_splits(before, after) + others}
    if only:
        new = {key: value for key, value in new.items() if key != "tuck_box"}
        new |= {"tuck_box": old["tuck_box"]} if "tuck_box" in old else {}
    if only or _only_paper_changed(baseline, loaded, edition, old, current, options):
        new["rulebook"] = old["rulebook"]
        if old["rulebook"] and rulebook_paper(old) != rulebook_paper(current):
            new["rulebook_paper"] = rulebook_paper(old)
    # A box that has its backs is not printed again to be rid of them.
    as_printed = options.backs != "none" or old["options"].get("backs") == "none"
    changes = piece_changes(before, after, options.ink, as_printed)
    return Comparison(
        old,
        new,
        with_renumbering(changes, baseline, old, edition),
        changed_pages(old["rulebook"], new["rulebook"], options.ink),
        [page["page"] for page in old["rulebook"][len(new["rulebook"]) :]],
        baseline.describe(old),
    )


def lay_out_and_compare(
    baseline: Baseline, loaded: LoadedGame, edition: Edition, options: PrintOptions
) -> Comparison | None:
    """Lay out the edition just to compare it. None if it has an error, which is reported."""
    fonts = baseline.project.fonts
    contents = lay_out(Compositor(edition, fonts, options.ink), loaded.rulebook, options)
    if edition.report.has_errors:
        return None
    current = inventory(contents, loaded.rulebook, fonts, options)
    return compare(baseline, loaded, edition, current, options)


def _mark_old_splits(before: list[Json], after: list[Json]) -> list[Json]:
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


def _only_paper_changed(
    baseline: Baseline,
    loaded: LoadedGame,
    edition: Edition,
    old: Json,
    current: Json,
    options: PrintOptions,
) -> bool:
    """Whether the rulebook would be unchanged on the old paper. If so, it is not reprinted."""
    same_paper = rulebook_paper(old) == rulebook_paper(current)
    if not (old["rulebook"] and current["rulebook"]) or same_paper:
        return False
    copy = open_edition(loaded, edition.languages, edition.players, Report(draft=True))
    old_options = options._replace(**print_settings(rulebook_paper(old)))
    contents = lay_out(Compositor(copy, baseline.project.fonts), loaded.rulebook, old_options)
    pages = page_entries(contents.rulebook)
    return len(pages) == len(old["rulebook"]) and not changed_pages(old["rulebook"], pages, "color")
