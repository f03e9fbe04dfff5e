"""Field declarations: each field's type, options, default and label."""

from typing import NamedTuple

from generator.base.diagnostics import Fault, Place, Report
from generator.load import keys
from generator.load.nodes import Map, Node, Scalar, Sequence
from generator.load.scalars import parse_flag

# Names that a field would hide from templates, or that every piece has as keys.
RESERVED = frozenset(
    {"id", "count", "players", "per_seat", "layout", "back", "rules", "cards", "boards", "tables"}
)
TRANSLATED_TYPES = ("text", "value", "symbols")


class Field(NamedTuple):
    type: str
    place: Place
    options: tuple[str, ...] = ()
    set: str = ""
    many: bool = False
    default: Node | None = None
    required: bool = False
    label: Scalar | None = None
    keywords: bool | None = None  # None leaves it to the field's name


def read_fields(declared: Map, report: Report) -> dict[str, Field]:
    fields = {}
    for name, node in declared.entries.items():
        place = declared.key_places[name]
        if name in RESERVED or not name.isidentifier():
            why = "has a meaning of its own" if name in RESERVED else "cannot name a field"
            hint = "choose another name, of letters, digits and `_`"
            report.error(Fault(f"`{name}` {why}", hint, place))
        else:
            fields[name] = _field(node, name, place, report)
    return fields


def read_flag(entries: Map, key: str, subject: str, report: Report) -> bool:
    scalar = entries.scalar(key)
    try:
        return scalar is not None and parse_flag(scalar.text)
    except Fault as fault:
        report.error(fault.at(entries.entries[key].place, f"{subject}.{key}"))
        return False


def _field(node: Node, name: str, place: Place, report: Report) -> Field:
    if not isinstance(node, Map):
        key = "options" if isinstance(node, Sequence) else "type"
        node = Map({key: node}, {key: place}, place)
    entries = keys.checked(node, keys.FIELD, report, name)
    options = tuple(
        option.text
        for option in entries.list("options")
        if keys.has_form(option, keys.ONE, report, name) and isinstance(option, Scalar)
    )
    typed, set_name = entries.scalar("type"), entries.scalar("set")
    kind = typed.text if typed else "choice" if options else "piece" if set_name else "text"
    if kind == "choice" and not options:
        report.error(Fault("a choice needs options", "add `options: [a, b]`", place, subject=name))
    return Field(
        kind,
        place,
        options,
        set_name.text if set_name else "",
        read_flag(entries, "list", name, report),
        entries.entries.get("default"),
        read_flag(entries, "required", name, report),
        entries.scalar("label"),
        read_flag(entries, "keywords", name, report) if "keywords" in entries.entries else None,
    )
