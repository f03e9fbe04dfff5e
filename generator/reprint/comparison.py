"""Comparing an edition with a baseline."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from generator import __version__
from generator.base.diagnostics import Fault, ProjectError, Report
from generator.base.frame import Frame, Glyphs, Group, Item
from generator.base.options import PrintOptions
from generator.build.contents import lay_out
from generator.build.inventory import inventory, page_entries
from generator.build.manifest import Json
from generator.layout.compositor import Compositor
from generator.load.folders import game_names
from generator.output.fingerprint import Fingerprinter
from generator.project.editions import is_selected
from generator.project.folder import LoadedGame
from generator.project.second_language import open_edition
from generator.reprint.baseline import Baseline
from generator.reprint.changes import Change, changed_pages, piece_changes, same_split
from generator.reprint.old_manifest import print_settings, rulebook_paper
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece
from generator.resolve.printed import keys_read, names_read
from generator.resolve.values import Skipped

_NUMBER = re.compile(r"(\d{1,9})")
_OF_THE_SET = frozenset({"position", "set", "length", "total"})


class Comparison(NamedTuple):
    old: Json
    new: Json  # what the box holds once the changes are made
    changes: list[Change]
    pages: list[int]  # the rulebook pages to print
    dropped_pages: list[int]  # old pages past the new end of the rulebook
    since: str
    skipped: list[Change]  # restyled pieces that stay in the box as they are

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
    *,
    skip_cosmetic: bool = False,
) -> Comparison:
    """`current` is the edition's inventory. Pieces that `only` leaves out count as unchanged."""
    old = baseline.old_inventory(edition, options)
    sets = edition.game.sets.values()
    optional = {each.name for each in sets if options.skip_optional and each.printing.optional}

    def is_compared(piece: Json) -> bool:
        return is_selected(piece["id"], only) and piece["id"].partition("/")[0] not in optional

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
    changes = _explained(
        piece_changes(before, after, options.ink, as_printed), baseline, old, edition
    )
    skipped = [each for each in changes if each.only == "restyled" and skip_cosmetic]
    if skipped:  # they keep their old looks in the manifest, so the next reprint knows the box
        kept = {each.new["id"]: _with_old_look(each) for each in skipped}
        after, new["pieces"] = (
            [kept.get(p["id"], p) for p in box] for box in (after, new["pieces"])
        )
        reasons = {each.new.get("id"): each.only for each in changes if each not in skipped}
        changes = piece_changes(before, after, options.ink, as_printed)
        changes = [each._replace(only=reasons.get(each.new.get("id"), "")) for each in changes]
    return Comparison(
        old,
        new,
        changes,
        changed_pages(old["rulebook"], new["rulebook"], options.ink),
        [page["page"] for page in old["rulebook"][len(new["rulebook"]) :]],
        baseline.describe(old),
        skipped,
    )


def _with_old_look(change: Change) -> Json:
    def is_look(key: str) -> bool:
        return key.startswith("fingerprint") or key in ("parts", "split_otherwise")

    look = {key: value for key, value in change.old.items() if is_look(key)}
    return {key: value for key, value in change.new.items() if not is_look(key)} | look


def lay_out_and_compare(
    baseline: Baseline,
    loaded: LoadedGame,
    edition: Edition,
    options: PrintOptions,
    *,
    skip_cosmetic: bool = False,
) -> Comparison | None:
    """Lay out the edition just to compare it. None if it has an error, which is reported."""
    fonts = baseline.project.fonts
    contents = lay_out(Compositor(edition, fonts, options.ink), loaded.rulebook, options)
    if edition.report.has_errors:
        return None
    current = inventory(contents, loaded.rulebook, fonts, options)
    return compare(baseline, loaded, edition, current, options, skip_cosmetic=skip_cosmetic)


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
    copy = open_edition(loaded, edition.languages, edition.box_players, Report(draft=True))
    old_options = options._replace(**print_settings(rulebook_paper(old)))
    contents = lay_out(Compositor(copy, baseline.project.fonts), loaded.rulebook, old_options)
    pages = page_entries(contents.rulebook)
    return len(pages) == len(old["rulebook"]) and not changed_pages(old["rulebook"], pages, "color")


def _explained(
    changes: list[Change], baseline: Baseline, old: Json, edition: Edition
) -> list[Change]:
    """Find the pieces that changed only through pnpgen itself, or only in their number in the set,
    as in 12/60 → 13/61. The old faces are laid out again, so this needs the baseline's files."""
    changed = [each for each in changes if each.status == "changed" and each.only != "renamed"]
    has_moved = [piece["id"] for piece in old["pieces"]] != [
        piece.label for piece in edition.pieces
    ]
    is_updated = "build" in baseline.identity and old.get("pnpgen") != __version__
    if not (changed and (has_moved or is_updated)):
        return changes
    reasons = {}
    with suppress(Fault, ProjectError, Skipped):
        project = baseline.old_project(old["game"])
        if old["game"] in game_names(project.root):
            earlier = Compositor(baseline.edition(old)[1], project.fonts)
            game, language, players = edition.game, edition.language, edition.players
            copy = Edition(game, language, players, Report(draft=True), edition.translate)
            later = Compositor(copy, baseline.project.fonts)
            for each in changed:
                if is_updated and _is_unedited(each, earlier):
                    reasons[each.new["id"]] = "pnpgen"
                elif has_moved and not each.only and _is_renumbered(each, earlier, later):
                    reasons[each.new["id"]] = "renumbered"
    return [each._replace(only=reasons.get(each.new.get("id"), each.only)) for each in changes]


def _is_unedited(change: Change, earlier: Compositor) -> bool:
    """Whether the old files now give the new faces."""
    piece = earlier.edition.piece(change.old["id"])
    faces = earlier.face(piece), earlier.face(piece, "back")
    return bool(Fingerprinter().of(*faces) == change.new["fingerprint"])


def _is_renumbered(change: Change, earlier: Compositor, later: Compositor) -> bool:
    if "player_mark" in change.old or "player_mark" in change.new:
        return False
    old, new = earlier.edition.find(change.old["id"]), later.edition.find(change.new["id"])
    moves = set(zip(_numbers(old), _numbers(new), strict=True))
    # A cost that went from 3 to 4 on the card that did too is a change of its own.
    if all(a == b for a, b in moves) or not all(_reads_the_set(new, f) for f in change.fields()):
        return False
    faces = [
        each.face(piece, side)
        for each, piece in ((earlier, old), (later, new))
        for side in ("front", "back")
    ]
    if Fingerprinter().of(*faces[:2]) != change.old["fingerprint"]:
        return False  # the old files are not all there
    (old_art, old_text), (new_art, new_text) = _art_and_text(faces[:2]), _art_and_text(faces[2:])
    if (old_art, old_text[::2]) != (new_art, new_text[::2]):
        return False
    numbers = zip(map(int, old_text[1::2]), map(int, new_text[1::2]), strict=True)
    changed = {(a, b) for a, b in numbers if a != b}
    return bool(changed) and changed <= moves


def _numbers(piece: Piece) -> tuple[int | None, ...]:
    members = piece.set.members()
    return piece.set.positions.get(piece), len(members), sum(each.count for each in members)


def _reads_the_set(piece: Piece, name: str) -> bool:
    face = piece.definition.back if name.startswith("back.") else piece.definition.front
    name = name.removeprefix("back.")
    if face is None or name not in face.fields:
        return False
    typed = face.values.get(name, face.fields[name].default)
    return bool(typed and _OF_THE_SET & (names_read([typed]) | keys_read([typed])))


def _art_and_text(faces: list[Frame | None]) -> tuple[str, list[str]]:
    """The fingerprint of all but the text, and the text split at its numbers."""
    runs: list[str] = []

    def without_text(items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            if isinstance(item, Glyphs):
                runs.append(f"{''.join(item.texts)}\n")
            elif isinstance(item, Group):
                yield item._replace(items=tuple(without_text(item.items)))
            else:
                yield item

    art = [face and face._replace(items=tuple(without_text(face.items))) for face in faces]
    return Fingerprinter().of(*art), _NUMBER.split("".join(runs))
