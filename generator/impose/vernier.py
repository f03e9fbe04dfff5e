"""The calibration sheet: two verniers whose halves lie on the two sides of the paper.

It is read from the back, as the offset is given. Behind the back's line for a value lies a line
of the front, displaced by minus that value; the pair that the printer's drift brings together
names the offset that undoes the drift.
"""

from generator.base.color import BLACK, Color
from generator.base.diagnostics import Fault
from generator.base.frame import Document, Frame, Group, Item, Shape, Stroke
from generator.base.geometry import Rect, rectangle, translation
from generator.base.options import PrintOptions
from generator.impose.lettering import Lettering
from generator.impose.model import duplex_flip
from generator.impose.pattern import mirror_axis, mirrored

_STEP = 0.5
_STEPS = 8  # to either side of the middle
_PITCH = 10.0  # more than a drift and a value together, so that no line meets its neighbour's
_LINE = 0.5  # thick enough to show through the paper
_LENGTH, _WINDOW = 22.0, 8.0  # the front's line shows in the window between the back's two
_BAND = 40.0  # a scale with its numbers
_HEADING = 42.0
_INSTRUCTIONS = {"long-edge": "long", "short-edge": "short", "manual": "manual"}


def calibration_sheet(options: PrintOptions, lettering: Lettering, language: str) -> Document:
    page = (options.paper.width, options.paper.height)
    room = Rect(0, 0, *page).grown(-max(options.margin, 8))
    below = room.y + _HEADING + _BAND
    across = Rect(room.x, room.y + _HEADING, room.width, _BAND)
    down = Rect(room.x, below, _BAND + 6, room.bottom - below)
    if min(across.width, down.height) < 9 * _PITCH:
        raise Fault(
            f"the calibration sheet does not fit on {options.paper.name} paper"
            f" with a margin of {options.margin:g} mm",
            "it needs 90 × 172 mm inside the margins: use a larger --paper or a smaller --margin",
            code="too-big",
        )

    text, words = lettering.block, lettering.words
    axis = mirror_axis(page, options.backs)
    front: list[Item] = []
    back: list[Item] = []
    for name, band, applied in zip("XY", (across, down), options.back_offset, strict=True):
        level = name == "X"
        start, length = (band.x, band.width) if level else (band.y, band.height)
        steps = min(_STEPS, int((length / _PITCH - 1) / 2))
        for step in range(-steps, steps + 1):
            at = start + length / 2 + step * _PITCH
            behind = _bar(band, level, at - step * _STEP, 0, _LENGTH)
            front.append(Shape(rectangle(mirrored(behind, page, axis)), BLACK))
            stub = (_LENGTH - _WINDOW) / 2
            for first in (0, stub + _WINDOW):
                back.append(Shape(rectangle(_bar(band, level, at, first, stub)), BLACK))
            number = _signed(applied + step * _STEP)
            box = Rect(at - 5, band.y + 7, 10, 5) if level else Rect(band.x, at - 2.2, 11, 5)
            back.append(text(number if step else f"**{number}**", box, 9, "center"))
        middle = start + length / 2
        corner = Rect(middle - 4, band.y, 8, 7) if level else Rect(band.right - 9, middle - 3, 8, 7)
        back.append(text(f"**{name}**", corner, 14, "center"))

    title = words("calibrate.title")
    back.append(text(f"**{title}**", Rect(room.x, room.y, room.width, 11), 20))
    reading = Rect(room.x, room.y + 12, room.width, _HEADING - 14)
    back.append(text(words("calibrate.read"), reading, 11))
    beside = Rect(down.right + 6, below + 12, room.right - down.right - 6, down.height / 2 - 14)
    use = [words("calibrate.use"), "**pnpgen build --back-offset X,Y**", words("calibrate.save")]
    if any(options.back_offset):
        use.append(words("calibrate.applied", offset="{:g},{:g}".format(*options.back_offset)))
    back.append(text("\n\n".join(use), beside, 11))

    # The front's words go where nothing on the back has to be read through them.
    clear = mirrored(beside._replace(y=beside.bottom + 4), page, axis)
    how = words(f"calibrate.print_{_INSTRUCTIONS[options.backs]}")
    front.append(Shape(rectangle(clear, 3), None, Stroke(Color(0.6, 0.6, 0.6), 0.3)))
    said = f"**{title}**\n\n{how}\n\n{words('calibrate.other_side')}"
    front.append(text(said, clear.grown(-3), 13))
    moved = Group(tuple(back), translation(*options.back_offset))
    pages = [Frame(*page, tuple(front)), Frame(*page, (moved,))]
    return Document(title, language, pages, [], duplex_flip(options.backs))


def _bar(band: Rect, level: bool, at: float, first: float, length: float) -> Rect:
    """A line across a scale, clear of its numbers."""
    if level:
        return Rect(at - _LINE / 2, band.y + 13 + first, _LINE, length)
    return Rect(band.x + 13 + first, at - _LINE / 2, length, _LINE)


def _signed(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"
