"""Finding the pieces whose only change is their number in the set, as in 12/60 → 13/61."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from generator.base.diagnostics import Fault, ProjectError, Report
from generator.base.frame import Frame, Glyphs, Group, Item
from generator.build.manifest import Json
from generator.layout.compositor import Compositor
from generator.load.folders import game_names
from generator.output.fingerprint import Fingerprinter
from generator.reprint.baseline import Baseline
from generator.reprint.changes import Change
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece
from generator.resolve.printed import keys_read, names_read
from generator.resolve.values import Skipped

_NUMBER = re.compile(r"(\d{1,9})")
_OF_THE_SET = frozenset({"position", "set", "length", "total"})


def with_renumbering(
    changes: list[Change], baseline: Baseline, old: Json, edition: Edition
) -> list[Change]:
    """Both faces are laid out again and compared, so this needs the baseline's files."""
    candidates = [each for each in changes if each.status == "changed" and not each.only]
    before = [piece["id"] for piece in old["pieces"]]
    if not candidates or before == [piece.label for piece in edition.pieces]:
        return changes
    found = set()
    with suppress(Fault, ProjectError, Skipped):
        project = baseline.old_project(old["game"])
        if old["game"] in game_names(project.root):
            _, earlier = baseline.edition(old["game"], old["language"], old["players"])
            game, language, players = edition.game, edition.language, edition.players
            later = Edition(game, language, players, Report(draft=True), edition.translate)
            pair = Compositor(earlier, project.fonts), Compositor(later, baseline.project.fonts)
            found = {each.new["id"] for each in candidates if _is_renumbered(each, *pair)}
    return [
        each._replace(only="renumbered") if each.new.get("id") in found else each
        for each in changes
    ]


def _is_renumbered(change: Change, earlier: Compositor, later: Compositor) -> bool:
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
