"""The values that the page lets a person edit, with what it shows around each."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from generator.base.paths import PICTURES
from generator.build.manifest import Json
from generator.edit.game_values import GameValues
from generator.edit.value import Value
from generator.load.model import Game, PieceDef
from generator.load.nodes import Scalar
from generator.resolve.templates.uses import ANY, uses
from generator.text.writing_system import writing_system_of
from generator.translate.notes import entry_notes

_SUGGESTIONS, _ROWS = 500, 50
_COMMENT = re.compile(r"""(?:"[^"]*"|'[^']*'|[^"'#])*+(?<=\s)#(.*)""")


def piece_form(values: GameValues, id: str) -> Json:
    """`id` may end in a seat."""
    game, (name, _, rest) = values.loaded.game, id.partition("/")
    found = game.sets.get(name)
    piece = found and found.pieces.get(rest.partition("/")[0])
    if not found or not piece:
        return {"values": [], "note": ""}
    # The pieces of one `each` have one entry, so they need to have the same keys.
    alike = [p for p in found.pieces.values() if p.place == piece.place] if piece.each else [piece]
    group = values.group(f"piece:{name}/{alike[0].id}")
    shown = values_json(group.values(), game)
    # Most tiles are printed only on their board, so that is where they can be reached.
    tiles = game.sets.get(piece.grid.tiles) if piece.grid else None
    for tile in (f"{tiles.name}/{id}" for id in tiles.pieces) if tiles else ():
        own = [each for each in values.group(f"piece:{tile}").values() if each.is_own]
        shown += [{**each, "tile": tile} for each in values_json(own, game)]
    return {"values": shown, "note": _note(piece, len(alike))}


def table_form(values: GameValues, name: str, start: int) -> Json:
    """Some rows of a set, with the pieces too that an error or a count of 0 keeps off the page."""
    game = values.loaded.game
    found = game.sets.get(name) or next(iter(game.sets.values()), None)
    # The pieces of one `each` have one entry.
    pieces = {piece.place: piece.id for piece in reversed(found.pieces.values())} if found else {}
    ids = [f"{found.name}/{id}" for id in reversed(pieces.values())] if found else []
    rows = [
        {"id": id, "values": list(map(value_json, values.group(f"piece:{id}").values()))}
        for id in ids[start : start + _ROWS]
    ]
    return {"sets": list(game.sets), "set": found and found.name, "rows": rows, "total": len(ids)}


def page_form(values: GameValues, subjects: Iterable[str]) -> Json:
    """The rulebook's own texts among those that a page shows."""
    prose = {value.key[1]: value for value in values.group("rulebook").values()}
    shown_prose = [prose[subject] for subject in dict.fromkeys(subjects) if subject in prose]
    return {"values": values_json(shown_prose, values.loaded.game), "note": ""}


def rules_form(values: GameValues) -> list[Json]:
    """The sections of the Rules view."""
    game = values.loaded.game
    sections = [
        (title, [each for each in values.group("game").values() if each.key[1] == key])
        for title, key in (("Rules", "rules"), ("Shared words", "words"), ("Keywords", "keywords"))
    ]
    groups = {f"table:{n}": f"Table: {t.title.text}" for n, t in game.visible_tables.items()}
    groups |= {f"set:{n}": f"Defaults: {found.title.text}" for n, found in game.sets.items()}
    groups |= {f"layout:{name}": f"Layout: {name}" for name in game.layouts.loaded}
    for group, title in groups.items():
        found = values.group(group).values()
        sections.append((title, [each for each in found if each.key[1] != "title"]))
    shown = [{"title": title, "values": values_json(found, game)} for title, found in sections]
    shown.append({"title": "Copies of pieces that are left out", "values": list(_left_out(values))})
    return [section for section in shown if section["values"]]


def _left_out(values: GameValues) -> Iterator[Json]:
    """The counts that are 0. Such a piece has no picture that could be clicked."""
    game = values.loaded.game
    for name, found in game.sets.items():
        for id, piece in found.pieces.items():
            if isinstance(piece.copies, Scalar) and piece.copies.text == "0" and not piece.each:
                count = next(iter(values.group(f"piece:{name}/{id}").values()))
                (entry,) = values_json([count], game)
                yield entry | {"path": ["left out", "count", f"{name}/{id}"]}


def translation_form(values: GameValues, language: str) -> Json:
    parts = values.translation(language).parts
    notes = {k: v for part, _ in parts for k, v in entry_notes(values.loaded, part).items()}
    units = [unit for _, own in parts for unit, _ in own]
    entries = [
        {
            **value_json(value),
            "address": unit.entry.address,
            "source": unit.entry.source,
            "previous": unit.entry.previous,
            "state": unit.state,
            "problem": unit.fault and f"{unit.fault.message}; {unit.fault.hint}",
            "notes": [*notes[unit.phrase], *unit.entry.comments],
        }
        for unit, value in zip(units, values.group(f"translation:{language}").values(), strict=True)
    ]
    return {"entries": entries, "is_rtl": writing_system_of(language).rtl}


def _note(piece: PieceDef, pieces: int) -> str:
    if pieces > 1:
        return f"One entry makes {pieces} pieces. A change applies to all of them."
    return "Each player has this piece. A change applies to all of them." * piece.per_seat


def values_json(values: Iterable[Value], game: Game) -> list[Json]:
    return [
        {
            **value_json(value),
            "links": list(_links(value.text, game)),
            "base": _base_game(value, game),
            "comment": _comment(value),
            "suggestions": picture_names(game) if value.type == "image" else (),
        }
        for value in values
    ]


def value_json(value: Value) -> Json:
    return {
        "key": value.name,
        "path": value.key,
        "text": value.text,
        "type": value.type,
        "options": value.options,
        "is_own": value.is_own,
        "default": value.default,
        "read_only": value.read_only,
        "file": value.place.source.path,
        "version": value.version,
        "is_anchored": bool(value.anchor) and not value.source,
    }


def _comment(value: Value) -> str:
    """What the designer wrote beside a rule."""
    line = value.place.source.line(value.place.line) if value.key[0] == "game" else ""
    comment = _COMMENT.fullmatch(line)
    return comment[1].strip() if comment else ""


@lru_cache(maxsize=1)
def _pictures(folders: tuple[Path, ...], _loaded: object) -> list[str]:
    paths = (
        p.relative_to(f) for f in folders for p in f.rglob("*") if p.suffix.lower() in PICTURES
    )
    return sorted({path.as_posix() for path in paths if path.parts[0] != "icons"})[:_SUGGESTIONS]


def picture_names(game: Game) -> list[str]:
    """The game's picture files, as a field names them."""
    folders = (game.root / home / game.name for home in ("games", "cards", "boards", "layouts"))
    return _pictures(tuple(folders), game.layouts)


def _links(text: str, game: Game) -> Iterator[Json]:
    """The rules, words, tables and pieces that a text's templates name."""
    known = {tuple(takewhile(lambda key: key != ANY, each)) for each in uses(text).paths}
    for root, *path in sorted((each for each in known if each[1:]), key=lambda e: text.find(e[1])):
        if root in ("rules", "words"):
            yield {"kind": root, "label": ".".join(path), "path": ["game", root, *path]}
        elif root == "tables":
            yield {"kind": root, "label": path[0], "path": [f"table:{path[0]}", "rows", *path[1:]]}
        elif root in ("cards", "boards") and path[1:] and _has_piece(game, *path[:2]):
            yield {"kind": "piece", "label": path[1], "piece": "/".join(path[:2])}


def _has_piece(game: Game, name: str, id: str) -> bool:
    return name in game.sets and id in game.sets[name].pieces


def _base_game(value: Value, game: Game) -> str:
    """The game that this one extends, if the value is in one of its files."""
    folders = value.path.relative_to(game.root).parts[1:2] if not value.read_only else ()
    return next((name for name in game.names[1:] if name in folders), "")
