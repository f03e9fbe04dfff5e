"""Typesetting labels and other text that pnpgen adds to a sheet."""

from collections.abc import Callable
from typing import NamedTuple

from generator.base.color import Color
from generator.base.diagnostics import Fault, Report
from generator.base.frame import Group
from generator.base.geometry import Matrix, Rect, translation
from generator.base.markup import plain
from generator.base.sizes import PT
from generator.text.style import TextStyle
from generator.text.typesetter import TextBlock, Typesetter

_STYLE = TextStyle(min_size=3, color=Color(0.15, 0.15, 0.15), line_height=1.25)


class Lettering(NamedTuple):
    typesetter: Typesetter
    words: Callable[..., str]
    report: Report

    def strip(self, markup: str, box: Rect, size: float = 7, align: str = "center") -> Group:
        """Text in the middle of a strip, reading upwards if the strip is upright."""
        length, thickness = max(box[2:]), min(box[2:])
        size = min(size, int(2 * thickness / PT / _STYLE.line_height) / 2)
        block = self._set(markup, size, align, length, thickness)
        inset = (thickness - block.height) / 2
        upright: Matrix = (0, -1, 1, 0, box.x + inset, box.bottom)
        level = translation(box.x, box.y + inset)
        return Group(block.items, upright if box.height > box.width else level)

    def block(self, markup: str, box: Rect, size: float, align: str = "start") -> Group:
        """Text from the top of a box."""
        block = self._set(markup, size, align, box.width, box.height)
        return Group(block.items, translation(box.x, box.y))

    def _set(self, markup: str, size: float, align: str, width: float, height: float) -> TextBlock:
        style = _STYLE._replace(size=max(size, _STYLE.min_size), align=align)
        block = self.typesetter.set(markup, style, width, height)
        for fault in block.faults:
            self.report.error(fault.at(None, "the sheet's label"))
        if not block.fits:
            message = f"no room on the sheet for the words `{plain(markup)[:24]}…`"
            hint = "use larger paper, or a shorter title"
            self.report.error(Fault(message, hint, code="overflow"))
        return block
