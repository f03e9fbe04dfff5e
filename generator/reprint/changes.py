"""The difference between two boxes, from their inventories alone.

Pieces are told apart by how they look, not by id: a copy in the old box serves for any piece of
the new one that looks the same.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple, TypeAlias

from generator.build.manifest import FRONT, Json, ink_key
from generator.load.scalars import column_name

STATUSES = ("added", "removed", "changed", "recounted")
_Pair: TypeAlias = tuple[Json, Json]  # old and new; the one that there is not is empty


class Change(NamedTuple):
    status: str
    old: Json  # empty if it was added
    new: Json  # empty if it was removed
    copies: int  # whole ones to print
    surplus: int  # whole ones to take out
    patched: int = 0  # copies of a board that need only `parts` replaced
    parts: tuple[str, ...] = ()

    @property
    def piece(self) -> Json:
        return self.new or self.old

    def fields(self) -> dict[str, tuple[Any, Any]]:
        """Each value that differs, old and new."""
        old, new = _values(self.old), _values(self.new)
        pairs = ((name, (old.get(name), new.get(name))) for name in new | old)
        return {name: pair for name, pair in pairs if pair[0] != pair[1]}


def piece_changes(old: list[Json], new: list[Json], ink: str, fronts_only: bool) -> list[Change]:
    """In the order of the new box, with what it no longer has last."""
    key = shared_key(ink, old + new)

    def look(piece: Json) -> Hashable:
        if not piece:
            return None
        faces = piece.get(key + FRONT, piece[key]) if fronts_only else piece[key]
        return faces, piece.get("shape"), piece["kind"] == "board"

    pairs = list(_paired(old, new, look))
    kept = [min(a["count"], b["count"]) if look(a) == look(b) else 0 for a, b in pairs]
    spare, wanted = Counter[Hashable](), Counter[Hashable]()
    for (a, b), same in zip(pairs, kept, strict=True):
        spare[look(a)] += a.get("count", 0) - same
        wanted[look(b)] += b.get("count", 0) - same
    given, taken = spare & wanted, spare & wanted

    changes = []
    for (a, b), same in zip(pairs, kept, strict=True):
        surplus = _less(a.get("count", 0) - same, given, look(a))
        copies = _less(b.get("count", 0) - same, taken, look(b))
        if not (surplus or copies):
            continue
        status = "recounted" if look(a) == look(b) else "changed"
        status = "added" if not a else "removed" if not b else status
        parts = _changed_parts(a, b, ink) if status == "changed" else ()
        patched = min(surplus, copies) if parts else 0
        changes.append(Change(status, a, b, copies - patched, surplus - patched, patched, parts))
    return changes


def changed_pages(old: list[Json], new: list[Json], ink: str) -> list[int]:
    key = shared_key(ink, old + new)
    return [b["page"] for a, b in zip_longest(old, new) if b and (not a or a[key] != b[key])]


def shared_key(ink: str, entries: list[Json]) -> str:
    """Of the fingerprint in the ink to be printed, if the old ones have that too."""
    key = ink_key(ink)
    return key if all(key in entry for entry in entries) else ink_key("color")


def same_split(old: Json, new: Json) -> bool:
    """Whether parts printed now would fit the board that is in the box."""
    old_rects, new_rects = ([p["rect_mm"] for p in each.get("parts", ())] for each in (old, new))
    return old_rects == new_rects and not old.get("split_otherwise")


def _less(number: int, reused: Counter[Hashable], look: Hashable) -> int:
    share = min(number, reused[look])
    reused[look] -= share
    return number - share


def _paired(old: list[Json], new: list[Json], look: Callable[[Json], Hashable]) -> Iterator[_Pair]:
    """By looks before ids, because ids that were made from names shift when cards are moved."""
    likenesses: tuple[Callable[[Json], Hashable], ...] = (
        lambda piece: (look(piece), piece["id"]),
        lambda piece: (look(piece), piece["count"]),
        look,
        lambda piece: piece["id"],
        lambda piece: (piece["id"].partition("/")[0], piece["name"]),
    )
    partners: dict[str, Json] = {}
    left = {piece["id"]: piece for piece in old}
    for likeness in likenesses:
        waiting: dict[Hashable, deque[Json]] = defaultdict(deque)
        for piece in left.values():
            waiting[likeness(piece)].append(piece)
        for piece in new:
            if piece["id"] not in partners and (alike := waiting.get(likeness(piece))):
                partners[piece["id"]] = left.pop(alike.popleft()["id"])
    yield from ((partners.get(piece["id"], {}), piece) for piece in new)
    yield from ((piece, {}) for piece in left.values())


def _changed_parts(old: Json, new: Json, ink: str) -> tuple[str, ...]:
    """None where the whole has to be printed."""
    before, after = old.get("parts", []), new.get("parts", [])
    if not same_split(old, new) or old.get("shape") != new.get("shape"):
        return ()
    key = shared_key(ink, before + after)
    parts = tuple(b["part"] for a, b in zip(before, after, strict=True) if a[key] != b[key])
    return parts if len(parts) < len(after) else ()


def _values(piece: Json) -> dict[str, Any]:
    return {
        **piece.get("fields", {}),
        **{f"back.{name}": value for name, value in piece.get("back", {}).items()},
        **{
            f"grid.{column_name(column)}{row}": tile
            for row, tiles in enumerate(piece.get("grid", ()), 1)
            for column, tile in enumerate(tiles)
        },
        "size": piece.get("size_mm"),
        "shape": piece.get("shape", "rect"),
        "count": piece.get("count", 0),
    }
