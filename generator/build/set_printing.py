"""A set's printing keys, worked out for one edition."""

from collections.abc import Iterable
from contextlib import suppress

from generator.base.diagnostics import Fault, suggest
from generator.documents.guide.optional import OptionalSet
from generator.impose.model import Making, Printable
from generator.load.fields import Field
from generator.load.nodes import Scalar
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece, PieceSet
from generator.resolve.values import Skipped, as_json, as_text


def making_of_set(found: PieceSet) -> Making:
    keys = found.definition.printing
    _text(found, keys.substitute, "substitute")  # to report its errors with the others
    stock, assembly = _text(found, keys.stock, "stock"), _text(found, keys.assembly, "assembly")
    if keys.group_by and keys.group_by.text not in (names := {*found.field_names, "seat"}):
        message = f"the set has no field `{keys.group_by.text}`"
        hint = suggest(keys.group_by.text, names)
        found.edition.report.error(Fault(message, hint, keys.group_by.place, subject=found.label))
        raise Skipped
    return Making(keys.own_sheets, keys.gutter, "", stock, assembly)


def making_of_piece(piece: Piece, of_set: Making) -> Making:
    making = of_set
    if field := piece.set.definition.printing.group_by:
        making = making._replace(group=str(as_json(piece.get(field.text))))
    if kind := piece.definition.front.layout.folds_into:
        making = making._replace(folds_into=kind.text)
    return making


def optional_sets(edition: Edition) -> list[OptionalSet]:
    sets = []
    for found in (edition.sets[name] for name in edition.game.sets):  # not a base game's
        keys = found.definition.printing
        with suppress(Skipped):
            if keys.optional and (count := sum(piece.count for piece in found.members())):
                substitute = _text(found, keys.substitute, "substitute")
                sets.append(OptionalSet(found.label, found.title, count, substitute))
    return sets


def printing_keys(edition: Edition, printables: Iterable[Printable]) -> list[object]:
    """For the build id: what shows on no face, but moves pieces or is said in the guide."""
    makings = [(piece.id, piece.making) for piece in printables if piece.making != Making()]
    return [*makings, *optional_sets(edition)]


def _text(found: PieceSet, text: Scalar | None, key: str) -> str:
    if text is None:
        return ""
    edition, field = found.edition, Field("text", text.place)
    return as_text(edition.typed(text, field, edition.names, f"{found.label}.{key}"))
