"""`labelled`: a piece's fields that have a label, as a layout sees them."""

from functools import partial
from typing import Any

from generator.load.fields import Field
from generator.resolve.pieces import Piece
from generator.resolve.templates.context import joined
from generator.resolve.values import Lazy, Struct, Text, as_text, located

_SHORT_VALUE, _SHORT_LINE = 10, 24  # characters
_NAMES = ("label", "value", "short", "has_words", "line")


def labelled(piece: Piece, values: dict[str, Any]) -> tuple[Struct, ...]:
    entries = []
    for name, field in piece.set.definition.fields.items():
        if field.label and (value := values[name]) not in (None, ()):
            as_label = Field("text", field.label.place)
            label = piece.edition.typed(field.label, as_label, piece.front, piece.label)
            member = partial(_member, piece, label, value)
            entries.append(Struct("labelled", Lazy(_NAMES, member)))
    return tuple(entries)


def _member(piece: Piece, label: Any, value: Any, name: str) -> Any:
    if name == "short":
        return not isinstance(value, str) or len(value) <= _SHORT_VALUE
    if name == "has_words":
        return isinstance(value, str) and any(char.isalpha() for char in value)
    if name != "line":
        return label if name == "label" else value
    line = joined([as_text(label), ": **", as_text(value), "**"], piece.edition.names)
    if len(line) > _SHORT_LINE or not isinstance(line, Text):
        return line
    return located(line.replace(" ", "\N{NO-BREAK SPACE}"), line.place, line.subject, line.draft)
