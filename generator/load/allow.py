"""`allow`: the warnings that a layout's node, a piece or a set accepts."""

from generator.base.diagnostics import ALLOWABLE, Fault, Report, suggest
from generator.load.nodes import Node, scalars


def read_allow(node: Node | None, report: Report) -> frozenset[str]:
    """A list of codes, or codes with commas between them, as in a spreadsheet's cell."""
    codes = set()
    for _, scalar in scalars(node) if node else ():
        for code in scalar.text.replace(",", " ").replace(";", " ").split():
            if code in ALLOWABLE:
                codes.add(code)
            else:
                message = f"`{code}` is not a warning that can be allowed"
                report.error(Fault(message, suggest(code, ALLOWABLE), scalar.place))
    return frozenset(codes)
