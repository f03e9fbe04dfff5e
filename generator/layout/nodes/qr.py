"""The `qr` node: a QR code, with the blank margin that scanners need."""

from functools import lru_cache
from itertools import groupby

from generator.base.color import BLACK, WHITE, Color
from generator.base.diagnostics import Fault
from generator.base.frame import Shape, Symbol
from generator.base.geometry import Path, Rect, rectangle
from generator.graphics.content_keys import keyed_symbol
from generator.layout.art_box import ArtBox
from generator.layout.box import Box, Drawing, View
from generator.layout.problems import Problem
from generator.layout.resolved_node import ResolvedNode

_MARGIN = 4  # modules, as the standard asks
_MOST_BYTES = 2331  # in the largest code, at the middle level of error correction
_SMALLEST_MODULE = 0.3  # millimetres
_LEAST_CONTRAST = 3.0


def make(node: ResolvedNode, text: str) -> Box | None:
    if not (data := text.strip().encode()):
        return None
    if len(data) > _MOST_BYTES:
        message = f"a QR code holds {_MOST_BYTES:,} bytes, and this text has {len(data):,}"
        raise Fault(message, "shorten it, or give an address at which it can be read")
    return QrBox(node, text, _symbol(data, node.props.get("color", BLACK)))


class QrBox(ArtBox):
    __slots__ = ()

    def content(self, rect: Rect, view: View) -> Drawing:
        drawing, node = super().content(rect, view), self.node
        least = self.symbol.bounds.width * _SMALLEST_MODULE
        size = min(rect.width, rect.height) * node.surface.scale
        if size < least - 0.01:
            message = f"the QR code is {size:.3g} mm wide, which is too fine to scan"
            hint = f"make it {least:.3g} mm or more at {node.place}, or shorten its text"
        elif node.props.get("color", BLACK).contrast(WHITE) < _LEAST_CONTRAST:
            message, hint = "the QR code is too pale to scan", f"darken `color` at {node.place}"
        else:
            return drawing
        problem = Problem(
            Fault(message, hint, code="qr", doubt=True), node.place, self.name, "warning"
        )
        return drawing._replace(problems=(*drawing.problems, problem))


@lru_cache(maxsize=64)
def _symbol(data: bytes, color: Color) -> Symbol:
    from reportlab.graphics.barcode import qrencoder

    code = qrencoder.QRCode(None, qrencoder.QRErrorCorrectLevel.M)
    if not data.isascii():
        code.addData(qrencoder.QRECI(26))  # tells the scanner that the bytes are UTF-8
    code.addData(qrencoder.QR8bitByte(data))
    code.make()
    points: list[float] = []
    for y, row in enumerate(code.modules, _MARGIN):
        x = _MARGIN
        for dark, run in groupby(map(bool, row)):
            length = len(list(run))
            points += rectangle(Rect(x, y, length, 1)).points if dark else ()
            x += length
    side = len(code.modules) + 2 * _MARGIN
    whole, modules = Rect(0, 0, side, side), Path("MLLLZ" * (len(points) // 8), tuple(points))
    return keyed_symbol((Shape(rectangle(whole), WHITE), Shape(modules, color)), whole)
