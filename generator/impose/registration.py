"""Registration marks for a Silhouette cutter, and the room that they leave for pieces."""

from typing import NamedTuple

from generator.base.color import BLACK
from generator.base.diagnostics import Fault
from generator.base.frame import Item, Shape
from generator.base.geometry import Rect, rectangle
from generator.base.options import PrintOptions

GAP = 1.25  # the least between two pieces
_INSET, _LENGTH, _THICKNESS = 10.0, 5.0, 1.0
_CORNER = (
    _INSET + _LENGTH + _THICKNESS / 2 + 1.5
)  # from the paper's edge to where ink may start again


class CutterArea(NamedTuple):
    pieces: Rect
    ink: Rect  # bleed stays inside this
    label: Rect


def conflict(options: PrintOptions) -> Fault | None:
    if options.backs == "fold":
        message = "--marks silhouette needs a flat sheet, and --backs fold folds it"
        return Fault(message, "use --backs long-edge, short-edge, manual or none")
    if options.margin > (near := _INSET - _THICKNESS / 2):
        message = f"--marks silhouette prints {near:g} mm from the edge, inside the margin"
        return Fault(message, f"use --margin {near:g} or less, or --marks corners")
    return None


def cutter_areas(width: float, height: float) -> list[CutterArea]:
    """Between the upper and lower marks, or between the left and right ones."""
    far, start = _INSET + _LENGTH, _CORNER + 1
    wide = CutterArea(
        Rect(_INSET, _CORNER, width - 2 * _INSET, height - 2 * _CORNER),
        Rect(0, _CORNER, width, height - 2 * _CORNER),
        Rect(start, height - far, width - 2 * start, _LENGTH),
    )
    tall = CutterArea(
        Rect(_CORNER, _INSET, width - 2 * _CORNER, height - 2 * _INSET),
        Rect(_CORNER, 0, width - 2 * _CORNER, height),
        Rect(width - far, start, _LENGTH, height - 2 * start),
    )
    return [wide, tall]


def registration_marks(width: float, height: float) -> list[Item]:
    """A square at the top left, and an L at the top right and at the bottom left."""
    # The inset is to the middle of a stroke, and the square is stroked too.
    near, arm = _INSET - _THICKNESS / 2, _LENGTH + _THICKNESS / 2
    right, bottom = width - near, height - near
    rects = (
        Rect(_INSET, _INSET, _LENGTH, _LENGTH).grown(_THICKNESS / 2),
        Rect(right - arm, near, arm, _THICKNESS),
        Rect(right - _THICKNESS, near, _THICKNESS, arm),
        Rect(near, bottom - _THICKNESS, arm, _THICKNESS),
        Rect(near, bottom - arm, _THICKNESS, arm),
    )
    return [Shape(rectangle(rect), BLACK) for rect in rects]
