"""The inventory: the part of a manifest that says what is in the box, and what it prints."""

from contextlib import suppress
from functools import cache
from itertools import chain
from typing import Any

from generator.base import reads
from generator.base.diagnostics import Fault
from generator.base.frame import Document, Frame
from generator.base.markup import icons_in
from generator.base.options import PrintOptions
from generator.build.contents import Contents, lay_out
from generator.build.manifest import (
    FORMAT,
    FRONT,
    Json,
    edition_entries,
    field_values,
    ink_key,
    piece_entry,
    print_options,
    rounded,
)
from generator.impose.split import board_parts
from generator.layout.compositor import Compositor
from generator.load.layouts import Layout
from generator.load.rulebook.model import Rulebook
from generator.output.fingerprint import Fingerprinter
from generator.resolve.pieces import Piece, PieceSet
from generator.resolve.printed import nodes_with_parts, paths_read
from generator.resolve.templates.uses import ANY
from generator.resolve.values import Record, Skipped, as_json, member
from generator.text.extent import frames_of_parts
from generator.text.fonts import FontLibrary


def inventory(
    contents: Contents, rulebook: Rulebook | None, fonts: FontLibrary, options: PrintOptions
) -> Json:
    """The pieces and options, with a fingerprint for each piece, board part and rulebook page.

    Fingerprints are of the faces in colour. With another ink there is a second one, in that ink.
    """
    edition = contents.compositor.edition
    pieces = [entry_with_variables(piece) for piece in contents.pieces]
    box = {
        "format": FORMAT,
        "game": edition.game.name,
        **edition_entries(edition),
        "paper": options.paper.name,
        "options": print_options(options),
        "pieces": pieces,
        "rulebook": [],
    }
    _add_backs(pieces, contents)
    printed = Printed(contents.compositor)
    for entry, piece, faces in zip(pieces, contents.pieces, contents.printables, strict=True):
        entry |= printed.entries(piece, faces.front, faces.back)
    if contents.rulebook:
        box["passages"] = list(contents.rulebook.passages)
    if options.ink != "color":
        _add_fingerprints(box, lay_out(Compositor(edition, fonts), rulebook, options), options)
    _add_fingerprints(box, contents, options)
    return box


def entry_with_variables(piece: Piece) -> Json:
    """Adds what only `stats` needs: the variables of `each`."""
    entry = piece_entry(piece)
    if piece.definition.each:
        variables = piece.variables(translated=False)
        entry["each"] = {name: as_json(value, 1) for name, value in variables.items()}
    return entry


def page_entries(book: Document | None, ink: str = "color") -> list[Json]:
    fingerprint, pages = Fingerprinter().of, book.pages if book else []
    return [{"page": n, ink_key(ink): fingerprint(page)} for n, page in enumerate(pages, 1)]


def _add_backs(entries: list[Json], contents: Contents) -> None:
    """Adds what only `diff` needs: the shape, and the fields of a back that is not the front."""
    backs: dict[int, Json] = {}  # most pieces share one
    for entry, piece, laid_out in zip(entries, contents.pieces, contents.printables, strict=True):
        if laid_out.shape != "rect":
            entry["shape"] = laid_out.shape
        if laid_out.back and piece.definition.back is not piece.definition.front:
            if id(laid_out.back) not in backs and (face := contents.compositor.back_of(piece)):
                backs[id(laid_out.back)] = field_values(face)
            entry["back"] = backs[id(laid_out.back)]


def _add_fingerprints(box: Json, contents: Contents, options: PrintOptions) -> None:
    ink = contents.compositor.ink
    fingerprint, key = Fingerprinter().of, ink_key(ink)
    entries = {entry["id"]: entry for entry in box["pieces"]}
    for piece, whole in zip(contents.printables, contents.fingerprints, strict=True):
        entry = entries[piece.id]
        entry[key] = whole
        if options.backs == "none" and piece.back:
            entry[key + FRONT] = fingerprint(piece.front, None)
        if piece.kind == "board":
            with suppress(Fault):  # imposition reports a board that cannot be split
                back = fingerprint(piece.back) if piece.back else ""
                split = board_parts(piece, options)
                frames = frames_of_parts(piece.front, [part.rect for part in split])
                parts = [
                    {
                        "part": part.name,
                        "rect_mm": rounded(part.rect),
                        key: fingerprint(frame, clip=part.rect) + back,
                    }
                    for part, frame in zip(split, frames, strict=True)
                ]
                entry["parts"] = _merged(entry.get("parts", []), parts)
    box["rulebook"] = _merged(box["rulebook"], page_entries(contents.rulebook, ink))


def _merged(in_color: list[Json], printed: list[Json]) -> list[Json]:
    """Another ink may need more pages than colour. Those have no fingerprint in colour."""
    more = ({"fingerprint": ""} for _ in printed)
    return [first | second for first, second in zip(chain(in_color, more), printed, strict=False)]


class Printed:
    def __init__(self, compositor: Compositor) -> None:
        self._compositor = compositor
        self._picture = cache(compositor.picture_digest)
        self._shared = cache(self._shared_values)

    def entries(self, piece: Piece, *faces: Frame | None) -> Json:
        """`content` stays the same while only the style changes."""
        sides = [face.origins if face else () for face in faces]
        texts = [[each.markup for each in side if each.markup] for side in sides]
        names = [[each.picture for each in side if each.picture] for side in sides]
        for side, own in zip(names, texts, strict=True):
            side += (icon for text in own if ":" in text for icon in icons_in(text))
        pictures = [sorted(map(self._picture, side)) for side in names]
        layouts = [face.layout for face in (piece.definition.front, piece.definition.back) if face]
        dies = [face and face.die for face in faces]
        content = reads.digest([*map(sorted, texts)], pictures, dies, [*map(self._shared, layouts)])
        printed = dict.fromkeys(text for side in texts for text in side)
        return {"printed": list(printed), "content": content.hex()[:16]}

    def _shared_values(self, layout: Layout) -> bytes:
        """A layout may show a rule as a colour or as a row of shapes."""
        edition = self._compositor.edition
        paths = paths_read(nodes_with_parts(layout, edition.game.theme.parts))
        values = []
        for root, *keys in sorted(path for path in paths if path[0] in ("rules", "tables")):
            with suppress(Fault, Skipped):
                value = edition.names[root]
                for key in keys[: keys.index(ANY) if ANY in keys else None]:
                    value = member(value, key, None)
                values.append(_whole(value))
        return reads.digest(values)


def _whole(value: Any) -> Any:
    if isinstance(value, PieceSet):
        return list(map(_whole, value.members()))
    if isinstance(value, Piece):
        return as_json(tuple(value.front.fields().values()))
    return as_json(value, 6) if isinstance(value, Record | tuple) else repr(value)
