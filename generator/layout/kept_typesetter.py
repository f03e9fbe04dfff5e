"""Setting a document's texts once for all editions and runs."""

from math import inf

from generator.base import reads
from generator.layout.compositor import Compositor
from generator.text.style import TextStyle
from generator.text.typesetter import TextBlock


class KeptTypesetter:
    def __init__(self, compositor: Compositor) -> None:
        self._kept, self._typesetter = compositor.kept, compositor.typesetter
        self.rtl = self._typesetter.rtl
        self._styles: dict[TextStyle, str] = {}

    def set(self, markup: str, style: TextStyle, width: float = inf) -> TextBlock:
        def set_anew() -> TextBlock:
            block = self._typesetter.set(markup, style, width)
            if block.faults or block.warnings:
                reads.spoil()
            return block

        return self._kept(f"text {self._name(style)} {width} {markup}", set_anew)

    def widths(self, markup: str, style: TextStyle) -> tuple[float, float]:
        key = f"widths {self._name(style)} {markup}"
        return self._kept(key, lambda: self._typesetter.widths(markup, style))

    def _name(self, style: TextStyle) -> str:
        if style not in self._styles:
            self._styles[style] = reads.digest(style).hex()
        return self._styles[style]
