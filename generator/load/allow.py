"""`allow`: the warnings that a layout's node, a piece or a set accepts."""

from generator.base.diagnostics import ALLOWABLE, ALLOWABLE_ON_SETS, Fault, Report, suggest
from generator.load.nodes import Node, scalars


def read_allow(node: Node | None, report: Report, *, on_set: bool = False) -> frozenset[str]:
    """A list of codes, or codes with commas between them, as in a spreadsheet's cell."""
    codes, known = set(), ALLOWABLE + ALLOWABLE_ON_SETS * on_set
    for _, scalar in scalars(node) if node else ():
        for code in scalar.text.replace(",", " ").replace(";", " ").split():
            if code in known:
                codes.add(code)
            elif code in ALLOWABLE_ON_SETS:
                message = f"`{code}` can be allowed only for a whole set"
                report.error(Fault(message, "move it to the set's own `allow`", scalar.place))
            else:
                message = f"`{code}` is not a warning that can be allowed"
                report.error(Fault(message, suggest(code, known), scalar.place))
    return frozenset(codes)
