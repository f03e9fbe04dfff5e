"""A theme's named colours."""

from collections.abc import Callable
from typing import Any

from generator.base import limits
from generator.base.color import Color, parse_color
from generator.base.diagnostics import Fault, suggest
from generator.load import keys
from generator.load.nodes import Node, Scalar
from generator.resolve.values import Lazy, as_text


class Palette(Lazy):
    def __init__(
        self, colors: dict[str, Node], render: Callable[[str], Any], *, partial: bool = False
    ) -> None:
        super().__init__(colors, self._named)
        self._partial = partial  # the theme could not be read
        self._colors = colors
        self._render = render
        self._pending: list[str] = []

    def color(self, value: Any) -> Color:
        """A colour named in the theme, or any CSS colour."""
        text = value if isinstance(value, str) else as_text(value)
        # In `gold: gold`, the value is the CSS colour.
        if text in self._colors and self._pending[-1:] != [text]:
            color: Color = self[text]
            return color
        if css := parse_color(text):
            return css
        hint = suggest(text, self._colors, 'write "#rrggbb", a CSS name or a colour of the theme')
        raise Fault(
            f"`{text}` is not a colour", hint, code="undefined" if self._partial else "invalid"
        )

    def _named(self, name: str) -> Color:
        node = self._colors[name]
        if not isinstance(node, Scalar):
            raise keys.wrong_form(node, keys.ONE)
        if name in self._pending or len(self._pending) > limits.REFERENCE_DEPTH:
            chain = " → ".join([*self._pending, name])
            raise Fault(f"a cycle of colours: {chain}", "give one a value", node.place)
        self._pending.append(name)
        try:
            return self.color(self._render(node.text))
        except Fault as fault:
            raise fault.at(node.place, f"colors.{name}") from None
        finally:
            self._pending.pop()
