"""Reading an earlier build's manifest. Only the parts that a comparison uses are validated."""

import json
import re
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Source
from generator.base.options import INKS, PrintOptions
from generator.build.manifest import FORMAT, FRONT, Json, ink_key
from generator.project.settings import SETTINGS, parse_setting

_HINT = "give the build id that its sheets bear, or a manifest.json as pnpgen wrote it"
_NUMBER = (int, float)
_FINGERPRINTS = {ink_key(ink) + side: str for ink in INKS for side in ("", FRONT)}
_KeyTypes = dict[str, Any]

# The keys that each object must have, and those that it may have.
_TOP_LEVEL: tuple[_KeyTypes, _KeyTypes] = (
    {"format": int, "build": str, "game": str, "language": str, "players": int, "paper": str}
    | {"options": dict, "pieces": list},
    {"rulebook": list, "rulebook_paper": dict, "since": dict, "tuck_box": str}
    | {"min_players": int, "variant": str, "version": str, "passages": list, "rules": dict},
)
_OPTIONS: tuple[_KeyTypes, _KeyTypes] = (
    {},
    {"card_thickness": _NUMBER, "only": list} | dict.fromkeys(("box", "sleeves", "outlines"), bool),
)
_PIECE: tuple[_KeyTypes, _KeyTypes] = (
    {"id": str, "kind": str, "name": str, "count": int, "fingerprint": str},
    {"size_mm": list, "fields": dict, "back": dict, "shape": str, "grid": list, "parts": list}
    | {"printed": list, "content": str}
    | _FINGERPRINTS,
)
_PART: tuple[_KeyTypes, _KeyTypes] = (
    {"part": str, "rect_mm": list, "fingerprint": str},
    _FINGERPRINTS,
)
_PAGE: tuple[_KeyTypes, _KeyTypes] = ({"page": int, "fingerprint": str}, _FINGERPRINTS)


def read_manifest(source: Source) -> Json:
    try:
        content = json.loads(source.text)
    except json.JSONDecodeError as error:
        place = Place(source, error.lineno, error.colno)
        raise _damaged(error.msg, place) from None
    except (ValueError, RecursionError):
        content = None
    place = Place(Source(source.path))
    version = content.get("format") if isinstance(content, dict) else None
    if type(version) is int and version > FORMAT:
        message = f"the manifest is in format {version}, and this pnpgen reads format {FORMAT}"
        raise Fault(message, "upgrade pnpgen", place, code="manifest")
    return checked_manifest(content, place)


def checked_manifest(content: Any, place: Place) -> Json:
    try:
        return _validate(content)
    except Fault as fault:
        raise _damaged(fault.message, place) from None


def _damaged(why: str, place: Place) -> Fault:
    return Fault(f"the manifest is damaged: {why}", _HINT, place, code="manifest")


def print_settings(settings: Json) -> dict[str, Any]:
    """Parse a manifest's settings into fields of `PrintOptions`."""
    return {
        name: parse_setting(name, ";".join(map(str, value if type(value) is list else [value])))
        for name, value in settings.items()
        if name in SETTINGS
    }


def rulebook_paper(manifest: Json) -> Json:
    """The settings that the pages of the box's rulebook were laid out for."""
    margin = manifest["options"].get("margin", PrintOptions().margin)
    return manifest.get("rulebook_paper") or {"paper": manifest["paper"], "margin": margin}


def _validate(content: Any) -> Json:
    manifest = _validate_object(content, _TOP_LEVEL, "it")
    options = _validate_object(manifest["options"], _OPTIONS, "`options`")
    print_settings({**options, "paper": manifest["paper"]})
    print_settings(rulebook_paper(manifest))
    _require(re.fullmatch("[0-9a-f]{4,64}", manifest["build"]), "`build` is not a build id")
    _require(0 < manifest["players"] <= limits.PLAYERS, "`players` is out of range")
    _require(0 < manifest.get("min_players", 1) <= manifest["players"], "`min_players` is wrong")
    texts = [*manifest.get("passages", ())]
    _require(0.01 <= options.get("card_thickness", 1) <= 10, "`card_thickness` is out of range")
    ids = set()
    for number, entry in enumerate(manifest["pieces"], 1):
        piece = _validate_object(entry, _PIECE, f"piece {number}")
        name = f"`{piece['id']}`"
        _require(piece["id"] not in ids, f"{name} is listed twice")
        _require(0 <= piece["count"] <= limits.COPIES, f"the count of {name} is out of range")
        _require(piece["fingerprint"], f"{name} has no `fingerprint`")
        _require(all(type(row) is list for row in piece.get("grid", ())), f"{name} has no grid")
        ids.add(piece["id"])
        texts += piece.get("printed", ())
        for part in piece.get("parts", ()):
            _validate_object(part, _PART, f"a part of {name}")
    _require(all(type(text) is str for text in texts), "a printed text is no text")
    for number, page in enumerate(manifest.setdefault("rulebook", []), 1):
        _require(
            _validate_object(page, _PAGE, "a page")["page"] == number, f"page {number} is missing"
        )
    return manifest


def _validate_object(value: Any, keys: tuple[_KeyTypes, _KeyTypes], name: str) -> Json:
    _require(isinstance(value, dict), f"{name} is not a JSON object")
    required, optional = keys
    for key in required:
        _require(key in value, f"{name} has no `{key}`")
    for key, item in value.items():
        kind = required.get(key) or optional.get(key)
        if kind and (not isinstance(item, kind) or (type(item) is bool and kind is not bool)):
            raise Fault(f"{name} has a `{key}` of the wrong kind")
    checked: Json = value
    return checked


def _require(condition: object, message: str) -> None:
    if not condition:
        raise Fault(message)
