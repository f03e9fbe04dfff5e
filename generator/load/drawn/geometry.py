"""Where the elements of a drawing lie, and the box that each text may fill. In millimetres."""

import math
from contextlib import suppress
from typing import NamedTuple

from generator.base import geometry
from generator.base.art_sizes import PIXEL_SCALES, ArtSize, Size, measured, recognised
from generator.base.diagnostics import Fault
from generator.base.geometry import Matrix, Path, Rect
from generator.base.sizes import CARD_SIZES, INCH, PT, safe_margin
from generator.graphics.svg import shapes, values
from generator.graphics.svg.tree import Element, Inexact

_CSS_PIXEL = INCH / 96
_MIDDLE = 0.36  # of a line, in ems above its baseline
_PADDING = 1.2  # between a text and the edge of the shape behind it


class Page(NamedTuple):
    art: ArtSize
    view: Rect
    matrix: Matrix  # from the view to the trim


class Spot(NamedTuple):
    """A box that is turned about the origin by `angle`, and the outline in it."""

    box: Rect
    angle: float
    path: Path | None = None


def page_of(root: Element, stated: Size | None) -> Page:
    """Without a unit, the size may be in pixels of any usual resolution, or in points."""
    width, height = (root.attributes.get(name, "100%") for name in ("width", "height"))
    outer = Rect(0, 0, values.length(width, 0), values.length(height, 0))
    view = values.view_box(root.attributes) or outer
    size = outer[2:] if min(outer[2:]) > 0 else view[2:]
    if min(size) <= 0:
        raise Fault("the drawing has no size", "set the page's size in the drawing program")
    if width.endswith(("mm", "cm", "in", "pt")):
        sizes = [stated] if stated else [s for c in CARD_SIZES.values() for s in (c, c[::-1])]
        own = ArtSize((round(size[0] * _CSS_PIXEL, 2), round(size[1] * _CSS_PIXEL, 2)), 0.0)
        art = measured(size, [_CSS_PIXEL], sizes) or (
            recognised(size, (), stated) if stated else own
        )
    else:
        art = recognised(size, (*PIXEL_SCALES, PT, _CSS_PIXEL, 1.0), stated)
    if not art or (stated and art.size != stated):
        what = "is not of the set's size" if stated else "is of no usual size, and has no unit"
        raise Fault(
            f"the drawing ({view.width:g} × {view.height:g}) {what}",
            "give the set its `size`; the drawing's page is that size, with or without bleed",
        )
    whole = Rect(0, 0, *art.size).grown(art.bleed)
    return Page(art, view, values.fitted(view, whole, {"preserveAspectRatio": "none"}))


def placed(element: Element, page: Page) -> Matrix:
    matrix = geometry.IDENTITY
    for each in (element, *element.ancestors()):
        matrix = geometry.then(matrix, values.transform(each.style.get("transform", "")))
    return geometry.then(matrix, page.matrix)


def scale_of(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def angle_of(matrix: Matrix) -> float:
    """A mirrored element counts as upright."""
    is_mirrored = matrix[0] * matrix[3] < matrix[1] * matrix[2]
    degrees = round(math.degrees(math.atan2(matrix[1], matrix[0])), 2)
    return (degrees + 90) % 180 - 90 if is_mirrored else degrees


def shape_spot(shape: Element, matrix: Matrix, page: Page, angle: float | None = None) -> Spot:
    angle = angle_of(matrix) if angle is None else angle
    if shape.tag == "image":
        path = geometry.rectangle(values.box(shape.attributes, page.view))
    else:
        path = shapes.outline(shape, page.view)
    if not path.points:
        raise Inexact
    path = geometry.transformed(path, geometry.then(matrix, geometry.rotation(-angle)))
    return Spot(shapes.tight_bounds(path), angle, path)


def anchor_of(text: Element, page: Page, angle: float) -> geometry.Point:
    """Where the text's first line stands, seen at that angle."""
    lines = [each for each in text.children if each.tag == "tspan"][:1]
    x, y = (
        next(
            (values.numbers(e.attributes[key])[0] for e in (*lines, text) if e.attributes.get(key)),
            0,
        )
        for key in "xy"
    )
    return geometry.moved_point(x, y, geometry.then(placed(text, page), geometry.rotation(-angle)))


def line_spot(
    text: Element, size: float, leading: float, align: str, others: list[Element], page: Page
) -> Spot:
    """For a text with no frame: the room on the shape behind it, up to its neighbours."""
    angle = angle_of(placed(text, page))
    x, baseline = anchor_of(text, page, angle)
    middle, line = baseline - _MIDDLE * size, size * leading
    safe = Rect(0, 0, *page.art.size).grown(-safe_margin(*page.art.size))
    room = safe = geometry.moved(safe, geometry.rotation(-angle))
    neighbours = []
    for other in others:
        with suppress(Inexact, Fault):
            if other.tag == "text" and other is not text:
                neighbours.append(anchor_of(other, page, angle))
            elif other.tag in (*shapes.SHAPES, "image"):
                box = shape_spot(other, placed(other, page), page, angle).box
                holds = box.x <= x <= box.right and box.y <= middle <= box.bottom
                if holds and min(box[2:]) > size and math.prod(box[2:]) < math.prod(room[2:]):
                    room = box.grown(-min(_PADDING, min(box[2:]) / 10))
    if safe.x <= x <= safe.right:
        room = geometry.intersection(room, safe) or room
    left, right, bottom = room.x, room.right, room.bottom
    for across, down in neighbours:
        if abs(down - baseline) < size:
            right = min(right, across - 1.5 * size) if across > x + 2 * size else right
            left = max(left, across + 1.5 * size) if across < x - 2 * size else left
        elif down > baseline and left <= across <= right:
            bottom = min(bottom, down - size)
    reach = {"left": right - x, "right": x - left, "center": 2 * min(x - left, right - x)}[align]
    width, top = max(reach, size), middle - line / 2
    start = x - width * {"left": 0, "center": 0.5, "right": 1}[align]
    return Spot(Rect(start, top, width, bottom - top if bottom - top >= 2 * line else line), angle)
