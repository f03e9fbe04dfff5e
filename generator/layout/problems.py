"""What is wrong with a face, and the typed text that caused it."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from generator.base.diagnostics import Fault, Place
from generator.base.geometry import NOWHERE, Rect
from generator.load.nodes import Map
from generator.resolve.printed import printed_names, text_nodes
from generator.resolve.templates.uses import only_value
from generator.resolve.values import Text


class Problem(NamedTuple):
    """A fault found by a box. It names no piece, because many faces may share the box."""

    fault: Fault | None  # None if there is nothing new to report
    place: Place  # of the layout's node
    source: str | None = None  # the text, or the name of the picture, that caused it
    # An error or a draft text gets the face marked as unfit to print.
    kind: Literal["error", "warning", "draft text", "already reported"] = "error"
    # From preflight: where it shows, and a key that is equal for all that one change would cure.
    rect: Rect = NOWHERE
    cause: str = ""

    def fault_for(self, subject: str) -> Fault:
        """The fault of the face `subject`, at the place where the source was typed if known."""
        assert self.fault
        source = self.source
        if self.fault.code == "unknown-font" and self.place.source.path.lower().endswith(".svg"):
            fault = self.fault.at(self.place, subject)
            fault.hint += "; to change it, select the text in the drawing program"
            return fault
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
    path = only_value(test.text) if test else ()
    nodes = text_nodes([node], parts, {}) if path else ()
    if not any(path in printed_names(each.text, each.names) for each in nodes):
        return None
    name = ".".join(path)
    message = f"`{name}` is 0, and `when` hides it"
    hint = (
        f'to print a 0, write `when: "{{{{ {name} or {name} == 0 }}}}"`;'
        " to keep it hidden, add `allow: [not-printed]`"
    )
    return Problem(Fault(message, hint, code="not-printed"), node.place, kind="warning")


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
