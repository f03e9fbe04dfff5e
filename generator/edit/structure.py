"""Adding and removing pieces, nodes and files. Each function gives the changes, and writes none."""

import os
from collections.abc import Callable, Container
from itertools import count
from pathlib import Path

from generator.base.diagnostics import Fault, Place
from generator.base.paths import BUNDLED, PICTURES, YAML, confined
from generator.edit.csv_values import add_row, remove_row, set_cell
from generator.edit.edits import Change, as_loaded
from generator.edit.game_values import GameValues
from generator.edit.yaml_values import add_item, remove_item
from generator.graphics.raster import read_raster
from generator.graphics.svg.tree import is_svg, parse_tree
from generator.load.layouts import Layout
from generator.load.model import Game, PieceDef, SetDef
from generator.load.nodes import Scalar
from generator.load.pieces import made_id

Changes = dict[Path, Change]
_NEW_BOX = {"left": "10", "top": "10", "width": "30", "height": "10"}


def change_pieces(values: GameValues, id: str, action: str) -> Changes:
    """`action` is `add`, `duplicate` or `remove`. With just a set's name, a new piece goes last."""
    name, own_id, *_ = *id.split("/"), ""
    found = values.loaded.game.sets.get(name)
    piece = found and found.pieces.get(own_id or next(reversed(found.pieces), ""))
    if not (found and piece):
        raise Fault(f"`{id}` is not in this game's own files, or has no piece to start from")
    place, copies, sheet = piece.place, action == "duplicate", values.of_set(name)
    if place.cell and (reason := sheet.why_rows_are_read_only(place)):
        raise Fault(reason, code="read-only")
    if action == "remove" and len(found.pieces) == 1:
        raise Fault("this is the set's only piece", "add another first")

    def write(text: str) -> str:
        if action == "remove":
            return remove_row(text, place.line) if place.cell else remove_item(text, place)
        entries = _first_values(found, piece, copies=copies and bool(own_id))
        if not place.cell:
            return add_item(text, place, entries, copies=copies)
        text, line = add_row(text, place.line, copies=copies)
        for key, new in entries.items():
            text = sheet.cell(place._replace(line=line), key)[0](text, new)
        has_first = copies or 1 in map(sheet.columns.get, entries)
        return text if has_first else set_cell(text, line, 1, "")

    return _rewritten(place, write)


def _first_values(found: SetDef, like: PieceDef, *, copies: bool) -> dict[str, str]:
    """A name and an id that no other piece has, and the fields that must be chosen."""
    given = {k: v.text for k, v in like.front.values.items() if isinstance(v, Scalar)}
    fields, taken = like.front.fields, (p.front.values.get("name") for p in found.pieces.values())
    stem = given.get("name", "") if copies else f"New {found.kind}"
    names = {node.text for node in taken if isinstance(node, Scalar)}
    entries = {"name": _unused(stem, " ", names)} if stem and "name" in fields else {}
    if not (entries and (like.id_is_made or like.each)):
        entries = {"id": _unused(like.id if copies else made_id(stem), "_", found.pieces)} | entries
    chosen = (k for k in given if (fields[k].required or fields[k].options) and k not in entries)
    return entries | {key: given[key] for key in chosen if key not in found.defaults and not copies}


def _unused(stem: str, gap: str, taken: Container[str]) -> str:
    names = (f"{stem}{gap}{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)


def add_node(layout: Layout, kind: str, content: str) -> Changes:
    """On top of the layout's other nodes. `kind` is `text`, `image` or `fill`."""
    if not layout.place.source.path.lower().endswith(YAML):
        raise Fault("this layout is a drawing", "add it in the drawing program")
    entries = {kind: content, **_NEW_BOX}
    own = [each for each in layout.draw if each.place.source.path == layout.place.source.path]
    if own:
        return _rewritten(layout.place, lambda t: add_item(t, own[-1].place, entries, copies=False))
    start = f"\ndraw:\n  - {{{kind}: x}}\n"

    def write(text: str) -> str:
        place = layout.place._replace(line=text.rstrip("\n").count("\n") + 3, column=5)
        return remove_item(add_item(text.rstrip("\n") + start, place, entries, copies=False), place)

    return _rewritten(layout.place, write)


def remove_node(place: Place) -> Changes:
    return _rewritten(place, lambda text: remove_item(text, place))


def copy_layout(game: Game, path: Path) -> Changes:
    """A project's layout hides the bundled one of its name."""
    if path.parent != BUNDLED / "layouts" or path.stem == "theme":
        raise Fault("this is no bundled layout")
    copy = confined(game.root / "layouts" / game.name / path.name, game.root)
    return {copy: Change(None, path.read_bytes())}


def add_picture(game: Game, name: str, data: bytes) -> Changes:
    """Into the game's art/ folder, under a name that no file has."""
    suffix, folder = Path(name).suffix.lower(), confined(game.folder / "art", game.folder.resolve())
    if suffix not in PICTURES:
        raise Fault(f"`{name}` is no picture", "choose a PNG, JPEG or SVG file")
    if is_svg(data):
        parse_tree(data, name)
    else:
        read_raster(data, f"`{name}`")
    taken = {Path(each).stem.casefold() for each in (os.listdir(folder) if folder.is_dir() else ())}
    stem = _unused(made_id(Path(name).stem) or "picture", "-", taken)
    return {folder / (stem + suffix): Change(None, data)}


def _rewritten(place: Place, write: Callable[[str], str]) -> Changes:
    file = as_loaded(place.source)
    return {file.path: Change(file.data, file.with_text(write(file.text)).data)}
