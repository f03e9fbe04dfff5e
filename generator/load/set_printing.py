"""What a set says about its sheets, and what the guide says about the set."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from generator.base.diagnostics import Fault, Report
from generator.load.nodes import Map, Scalar
from generator.load.scalars import parse_flag, parse_length

_WIDEST_GUTTER = 50
_GROUP_GUTTER = 6.0

Value = TypeVar("Value")


class SetPrinting(NamedTuple):
    optional: bool = False
    own_sheets: bool = False
    gutter: float = 0.0
    group_by: Scalar | None = None
    substitute: Scalar | None = None
    stock: Scalar | None = None
    assembly: Scalar | None = None


def read_set_printing(entries: Map, report: Report) -> SetPrinting:
    def parsed(key: str, parse: Callable[[str], Value], default: Value) -> Value:
        if scalar := entries.scalar(key):
            try:
                return parse(scalar.text)
            except Fault as fault:
                report.error(fault.at(scalar.place, key))
        return default

    group_by = entries.scalar("group_by")
    if "substitute" in entries.entries and "optional" not in entries.entries:
        place = entries.key_places["substitute"]
        report.error(Fault("`substitute` is for an optional set", "add `optional: true`", place))
    return SetPrinting(
        parsed("optional", parse_flag, False),
        parsed("own_sheets", parse_flag, False),
        parsed("gutter", _gutter, _GROUP_GUTTER if group_by else 0.0),
        group_by,
        *map(entries.scalar, ("substitute", "stock", "assembly")),
    )


def _gutter(text: str) -> float:
    if not 0 <= (length := parse_length(text)) <= _WIDEST_GUTTER:
        raise Fault(f"`{text}` is out of range", f"give millimetres, from 0 to {_WIDEST_GUTTER}")
    return length
