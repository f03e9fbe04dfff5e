"""What is wrong with a face, and the typed text that caused it."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from generator.base.diagnostics import Fault, Place
from generator.load.nodes import Map, Node, Scalar, Sequence
from generator.resolve.values import Text

_ONE_VALUE = re.compile(r"\{\{\s*([\w.]+)\s*\}\}")


class Problem(NamedTuple):
    """A fault found by a box. It names no piece, because many faces may share the box."""

    fault: Fault | None  # None if there is nothing new to report
    place: Place  # of the layout's node
    source: str | None = None  # the text, or the name of the picture, that caused it
    # An error or a draft text gets the face marked as unfit to print.
    kind: Literal["error", "warning", "draft text", "already reported"] = "error"

    def fault_for(self, subject: str) -> Fault:
        """The fault of the face `subject`, at the place where the source was typed if known."""
        assert self.fault
        source = self.source
        if not isinstance(source, Text):
            return self.fault.at(self.place, subject)
        if source.subject.startswith(subject):
            subject = source.subject
        elif source.subject:
            subject = f"{subject}: {source.subject}"
        return self.fault.at(source.place, subject)


def hidden_zero(node: Map, parts: dict[str, Map]) -> Problem | None:
    """The warning to give when the node's `when` is 0, if the node prints that very value."""
    test = node.scalar("when")
    name = test and _ONE_VALUE.fullmatch(test.text.strip())
    if not (test and name and _prints(node, name[1], parts)):
        return None
    message = f"`{name[1]}` is 0, and `when` hides it"
    hint = (
        f'to print a 0, write `when: "{{{{ {name[1]} or {name[1]} == 0 }}}}"`;'
        " to keep it hidden, add `allow: [not-printed]`"
    )
    return Problem(Fault(message, hint, code="not-printed"), node.place, kind="warning")


def _prints(node: Node, name: str, parts: dict[str, Map]) -> bool:
    if isinstance(node, Sequence):
        return any(_prints(child, name, parts) for child in node.items)
    if not isinstance(node, Map):
        return False
    shown = re.compile(rf"\{{\{{\s*{re.escape(name)}\s*[|}}]")

    def shows(value: Node | None) -> bool:
        return isinstance(value, Scalar) and bool(shown.search(value.text))

    inner = list(node.entries.values())
    if (part := node.scalar("part")) and part.text in parts:
        inner.append(parts[part.text])
        parts = {key: value for key, value in parts.items() if key != part.text}  # no cycle
    names = {name, *(key for key, value in node.map("with").entries.items() if shows(value))}
    return shows(node.entries.get("text")) or any(
        _prints(child, each, parts) for child in inner for each in names
    )


def strings_in(values: tuple[Any, ...]) -> Iterator[str]:
    for value in values:
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple):
            yield from strings_in(value)


def same_origin(one: str, other: str) -> bool:
    """Whether both were typed in one place. A template's result has the place of its input."""
    if isinstance(one, Text) and isinstance(other, Text):
        return one.place == other.place and one.subject == other.subject
    return one is other
