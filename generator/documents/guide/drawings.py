"""The guide's ruler, and its key to a board's parts."""

from collections.abc import Sequence

from generator.base.color import BLACK, WHITE
from generator.base.frame import Frame, Item, Shape, Stroke
from generator.base.geometry import Path, Rect, rectangle
from generator.documents.flow.blocks import Text
from generator.documents.flow.strips import TextRenderer, placed
from generator.impose.model import Part, Printable

_OVERHANG = 3.0  # beside the ruler, for its first and last number
_KEY_SIZE = 24.0
_SMALLEST_PART = 7.0


def ruler(renderer: TextRenderer, length: int) -> Frame:
    points = [_OVERHANG, 0.1, _OVERHANG + length, 0.1]
    for mark in range(length + 1):
        depth = 4.0 if mark % 10 == 0 else 2.8 if mark % 5 == 0 else 1.6
        points += _OVERHANG + mark, 0.0, _OVERHANG + mark, depth
    items: list[Item] = [Shape(Path("ML" * (length + 2), tuple(points)), None, Stroke(BLACK, 0.15))]
    style = renderer.styles["caption"]._replace(size=7, color=BLACK)
    for mark in range(0, length + 1, 10):
        items.append(placed(renderer.frame(Text(str(mark)), style, 2 * _OVERHANG), mark, 4.2))
    return Frame(length + 2 * _OVERHANG, 7.0, tuple(items))


def board_key(renderer: TextRenderer, board: Printable, parts: Sequence[Part]) -> Frame:
    """A diagram of a board's parts. The parts that this build prints are shaded."""
    width, height = board.front.width, board.front.height
    narrowest = min(min(part.rect.width, part.rect.height) for part in parts)
    scale = max(_KEY_SIZE / max(width, height), _SMALLEST_PART / max(narrowest, 30.0))
    colors = renderer.colors
    style = renderer.styles["heading3"]._replace(align="center", color=colors["accent"])
    items: list[Item] = []
    for part in parts:
        x, y, across, down = box = Rect(*(length * scale for length in part.rect))
        printed = board.parts is None or part.name in board.parts
        fill = colors["head"] if printed else WHITE
        items.append(Shape(rectangle(box), fill, Stroke(colors["accent"], 0.3)))
        name = renderer.frame(Text(part.name), style._replace(bold=printed), 20)
        items.append(placed(name, x + across / 2 - 10, y + (down - name.height) / 2))
    return Frame(width * scale, height * scale, tuple(items))
