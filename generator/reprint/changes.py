"""The differences between two inventories: the lists of pieces and pages in two manifests.

Pieces are matched by appearance, not by id: an old copy can be used for any new piece that looks
the same.
"""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import count, zip_longest
from typing import Any, NamedTuple, TypeAlias

from generator.base.messages import printable
from generator.build.manifest import FRONT, Json, ink_key
from generator.load.scalars import column_name

_CONTEXT = 24  # characters kept before the first that differs
STATUSES = ("added", "removed", "changed", "recounted")
_Pair: TypeAlias = tuple[Json, Json]  # old and new; a missing piece is {}


class Change(NamedTuple):
    status: str
    old: Json  # empty if it was added
    new: Json  # empty if it was removed
    copies: int  # whole copies to print
    surplus: int  # whole copies to take out of the box
    patched: int = 0  # copies of a board that need only `parts` replaced
    parts: tuple[str, ...] = ()
    only: str = ""  # renamed, renumbered, restyled or pnpgen, if that is all that changed

    @property
    def piece(self) -> Json:
        return self.new or self.old

    def fields(self) -> dict[str, tuple[Any, Any]]:
        """Each value that differs, old and new."""
        old, new = _field_values(self.old), _field_values(self.new)
        pairs = ((name, (old.get(name), new.get(name))) for name in new | old)
        backs = {"backs": ("none", "printed")} if _gains_back(self.old, self.new) else {}
        return {name: pair for name, pair in pairs if pair[0] != pair[1]} | backs


def piece_changes(old: list[Json], new: list[Json], ink: str, as_printed: bool) -> list[Change]:
    """In the order of the new pieces, with removed ones last. With `as_printed`, a back that
    `--backs none` leaves out counts as blank."""
    key = fingerprint_key(ink, old + new)

    def appearance(piece: Json) -> Hashable:
        if not piece:
            return None
        faces = piece.get(key + FRONT, piece[key]) if as_printed else piece[key]
        return faces, piece.get("shape"), piece["kind"] == "board"

    pairs = list(_pair_old_with_new(old, new, appearance))
    kept = [min(a["count"], b["count"]) if appearance(a) == appearance(b) else 0 for a, b in pairs]
    spare, wanted = Counter[Hashable](), Counter[Hashable]()
    for (a, b), same in zip(pairs, kept, strict=True):
        spare[appearance(a)] += a.get("count", 0) - same
        wanted[appearance(b)] += b.get("count", 0) - same
    # A spare old copy can stand in for a wanted new copy with the same appearance.
    reused_old, reused_new = spare & wanted, spare & wanted

    changes = []
    for (a, b), same in zip(pairs, kept, strict=True):
        surplus = _subtract_reused(a.get("count", 0) - same, reused_old, appearance(a))
        copies = _subtract_reused(b.get("count", 0) - same, reused_new, appearance(b))
        if not (surplus or copies):
            continue
        status = "recounted" if appearance(a) == appearance(b) else "changed"
        status = "added" if not a else "removed" if not b else status
        parts = _changed_parts(a, b, ink) if status == "changed" else ()
        patched = min(surplus, copies) if parts else 0
        only = ""
        if status == "changed":
            only = "renamed" if _is_renamed(a, b) else "restyled" if _is_restyled(a, b) else ""
        counts = copies - patched, surplus - patched, patched
        changes.append(Change(status, a, b, *counts, parts, only))
    return changes


def changed_pages(old: list[Json], new: list[Json], ink: str) -> list[int]:
    key = fingerprint_key(ink, old + new)
    return [b["page"] for a, b in zip_longest(old, new) if b and (not a or a[key] != b[key])]


def fingerprint_key(ink: str, entries: list[Json]) -> str:
    """The key of the fingerprint to compare: this ink's if all entries have it, else colour's."""
    key = ink_key(ink)
    return key if all(key in entry for entry in entries) else ink_key("color")


def same_split(old: Json, new: Json) -> bool:
    """Whether parts printed now would fit the board that is in the box."""
    old_rects, new_rects = ([p["rect_mm"] for p in each.get("parts", ())] for each in (old, new))
    return old_rects == new_rects and not old.get("split_otherwise")


def _subtract_reused(number: int, reused: Counter[Hashable], appearance: Hashable) -> int:
    share = min(number, reused[appearance])
    reused[appearance] -= share
    return number - share


def _pair_old_with_new(
    old: list[Json], new: list[Json], appearance: Callable[[Json], Hashable]
) -> Iterator[_Pair]:
    """Match by appearance first, because generated ids change when cards are reordered."""
    order = {**_places_in_sets(old), **_places_in_sets(new)}
    shared = Counter(map(_without_name, old)) | Counter(map(_without_name, new))
    match_keys: tuple[Callable[[Json], Hashable], ...] = (
        lambda piece: (appearance(piece), piece["id"]),
        lambda piece: (appearance(piece), piece["count"]),
        appearance,
        lambda piece: piece["id"],
        lambda piece: (piece["id"].partition("/")[0], piece["name"]),
        # A new name gives a piece a new id, unless it has one of its own.
        lambda piece: (_without_name(piece), order[id(piece)]),
        lambda piece: _without_name(piece) if _has_own_values(piece, shared) else id(piece),
    )
    partners: dict[str, Json] = {}
    unpaired = {piece["id"]: piece for piece in old}
    for match_key in match_keys:
        waiting: dict[Hashable, deque[Json]] = defaultdict(deque)
        for piece in unpaired.values():
            waiting[match_key(piece)].append(piece)
        for piece in new:
            if piece["id"] not in partners and (matches := waiting.get(match_key(piece))):
                partners[piece["id"]] = unpaired.pop(matches.popleft()["id"])
    yield from ((partners.get(piece["id"], {}), piece) for piece in new)
    yield from ((piece, {}) for piece in unpaired.values())


def _places_in_sets(pieces: list[Json]) -> dict[int, int]:
    """Each piece's place in its set, by the piece's `id()`."""
    sets: dict[str, Iterator[int]] = defaultdict(count)
    return {id(piece): next(sets[piece["id"].partition("/")[0]]) for piece in pieces}


def _without_name(piece: Json) -> tuple[str, str]:
    """The piece's set and values, with its name taken out of its texts too."""
    values = {key: value for key, value in _field_values(piece).items() if key != "name"}
    return piece["id"].partition("/")[0], repr(values).replace(repr(piece["name"])[1:-1], "~")


def _has_own_values(piece: Json, shared: Counter[tuple[str, str]]) -> bool:
    return shared[_without_name(piece)] == 1 and len(piece.get("fields", ())) > 1


def _is_renamed(old: Json, new: Json) -> bool:
    return bool(old["name"] != new["name"] and _without_name(old) == _without_name(new))


def _is_restyled(old: Json, new: Json) -> bool:
    """Colour can carry a rule, so a changed value of the piece's own is never cosmetic."""
    before, after = ({**_field_values(each), "count": 0} for each in (old, new))
    is_alike = "content" in old and old["content"] == new.get("content") and before == after
    return is_alike and not _gains_back(old, new)


def _changed_parts(old: Json, new: Json, ink: str) -> tuple[str, ...]:
    """Empty if the whole board must be printed."""
    before, after = old.get("parts", []), new.get("parts", [])
    if not same_split(old, new) or old.get("shape") != new.get("shape") or _gains_back(old, new):
        return ()
    key = fingerprint_key(ink, before + after)
    parts = tuple(b["part"] for a, b in zip(before, after, strict=True) if a[key] != b[key])
    return parts if len(parts) < len(after) else ()


def _gains_back(old: Json, new: Json) -> bool:
    """Whether the piece in the box was printed without a back, which is now wanted."""
    front_only = ink_key("color") + FRONT
    return front_only in old and front_only not in new and bool(new)


def _field_values(piece: Json) -> dict[str, Any]:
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


def shorten_pair(old: Any, new: Any, max_length: int) -> tuple[str, str]:
    """Both values as text, shortened to about `max_length` around their first difference."""
    texts = _text(old), _text(new)
    start = 0
    if max(map(len, texts)) > max_length:
        differences = (at for at, (a, b) in enumerate(zip(*texts, strict=False)) if a != b)
        start = max(0, next(differences, min(map(len, texts))) - _CONTEXT)
    first, second = (
        "…" * bool(start)
        + text[start : start + max_length]
        + "…" * (len(text) > start + max_length)
        for text in texts
    )
    return first, second


def number_ranges(numbers: Iterable[int]) -> str:
    """Sorted numbers as text, such as `2, 5–8`."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{r[0]}–{r[-1]}" if len(r) > 2 else ", ".join(map(str, r)) for r in runs)


def _text(value: Any) -> str:
    if value is None or value == "":
        return "–"
    if isinstance(value, list) and not any(isinstance(item, list) for item in value):
        return ", ".join(map(_text, value))
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return printable(" ".join(text.strip().replace("\n", " / ").split()))
