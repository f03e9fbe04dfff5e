"""The format of manifest.json, and the build id."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from generator import __version__
from generator.base.options import PrintOptions
from generator.base.players import in_words, numbers_in, player_range
from generator.impose.model import PrintFile
from generator.resolve.edition import Edition
from generator.resolve.pieces import Face, Piece
from generator.resolve.values import as_json

FORMAT = 1
NAME = "manifest.json"
FRONT = "_front"  # ends the key of a fingerprint that leaves out a back which was not printed
Json: TypeAlias = dict[str, Any]

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def ink_key(ink: str) -> str:
    return "fingerprint" if ink == "color" else f"fingerprint_{ink}"


def edition_entries(edition: Edition) -> Json:
    """The keys that say which edition something is."""
    entries: Json = {"language": edition.languages, "players": edition.players}
    if len(numbers := numbers_in(edition.box_players)) > 1:
        entries["min_players"] = numbers[0]
    return entries | ({"variant": edition.game.variant} if edition.game.variant else {})


def players_of(entries: Json) -> int:
    return player_range(entries.get("min_players") or entries["players"], entries["players"])


def described(entries: Json) -> str:
    """Such as `en, 2-4 players, house`."""
    parts = entries["language"], in_words(players_of(entries)), entries.get("variant")
    return ", ".join(filter(None, parts))


def print_options(options: PrintOptions) -> Json:
    return {
        "backs": options.backs,
        "back_offset": rounded(options.back_offset),
        "bleed": rounded([options.bleed])[0],
        "margin": rounded([options.margin])[0],
        "marks": options.marks,
        "ink": options.ink,
    } | ({"skip_optional": True} if options.skip_optional else {})


def build_id(box: Json, title: str, printing_keys: Sequence[object] = ()) -> str:
    """A hash of everything that is printed. A field that does not show has no effect."""
    inked = ink_key(box["options"]["ink"])
    pieces = [(p["id"], p["count"], p["fingerprint"], p.get(inked)) for p in box["pieces"]]
    content = _encode([title, {**box, "pieces": pieces, "passages": None}, *printing_keys])
    return hashlib.sha256(content.encode("utf-8", "replace")).hexdigest()[:8]


def completed(box: Json, build: str, names: list[str], files: Iterable[PrintFile]) -> Json:
    first = ("game", "version", "language", "players", "min_players", "variant", "paper", "options")
    head = {key: box[key] for key in first if key in box}
    printed = _placements(file for file in files if file.group != "box")
    return {
        "format": FORMAT,
        "build": build,
        "pnpgen": __version__,
        **head,
        "files": names,
        **box,
        "placements": printed,
    }


def serialized(manifest: Json) -> bytes:
    """With a line for each piece and placement, so that two manifests diff well."""
    lines = []
    for key, value in manifest.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            text = b"[\n  %b\n ]" % b",\n  ".join(map(_in_utf8, value))
        else:
            text = _in_utf8(value)
        lines.append(b" %b: %b" % (_in_utf8(key), text))
    return b"{\n%b\n}\n" % b",\n".join(lines)


def _in_utf8(value: Any) -> bytes:
    return _encode(value).encode("utf-8", "replace")


def _placements(files: Iterable[PrintFile]) -> list[Json]:
    rects: dict[Any, list[float]] = {}
    result = []
    for file in files:
        for page in file.pages:
            for piece, copy, side, slot, part in page.placements:
                if slot.rect not in rects:
                    rects[slot.rect] = rounded(slot.rect)
                entry = {
                    "piece": piece.id,
                    "copy": copy,
                    "side": side,
                    "file": file.name,
                    "page": page.number,
                    "rect_mm": rects[slot.rect],
                    "rotation": slot.rotation,
                }
                result.append({**entry, "part": part.name} if part else entry)
    return result


def field_values(face: Face) -> Json:
    fields = face.fields()
    return {
        name: as_json(value) for name, value in fields.items() if value is not None and value != ()
    }


def piece_entry(piece: Piece) -> Json:
    definition = piece.definition
    entry = {
        "id": piece.label,
        "kind": piece.kind,
        "name": piece.name,
        "count": piece.count,
        "size_mm": rounded(definition.size),
        "fields": field_values(piece.front),
    }
    if piece.mark:
        entry["player_mark"] = piece.mark
    if grid := definition.grid:
        entry["grid"] = [[id and f"{grid.tiles}/{id}" for id in row] for row in grid.rows]
    return entry


def rounded(lengths: Iterable[float]) -> list[float]:
    rounded = [round(length, 3) for length in lengths]
    return [int(length) if length == int(length) else length for length in rounded]
