"""What surrounds a part of a split board: glue tabs, matching marks, its name and the key."""

from generator.base.color import WHITE, Color
from generator.base.frame import Group, Item, Shape
from generator.base.geometry import Path, Point, Rect, polyline, rectangle, translation
from generator.base.markup import escape
from generator.base.options import PrintOptions
from generator.impose import marks
from generator.impose.lettering import Lettering
from generator.impose.marks import Segment
from generator.impose.model import Part, Printable
from generator.impose.split import EDGE, FOOT, TAB, board_parts

GLUE = Color(0.9, 0.9, 0.9)
_HERE = Color(0.35, 0.35, 0.35)
_TAPER = 4.0
_POINTER = 2.4
_CLEAR = EDGE + 0.6  # of the bleed, which continues under the neighbour to close the seam


def part_outline(part: Part) -> Path:
    """The line to cut, from the part's own top left."""
    _, _, width, height = part.rect
    right, bottom = _tabs(part)
    corners = [(0.0, 0.0), *(right or [(width, 0.0), (width, height)])]
    return polyline([*corners, *(bottom[1:] or [(0.0, height)])], closed=True)


def under_part(part: Part) -> list[Item]:
    return [Shape(polyline(tab, closed=True), GLUE) for tab in _tabs(part) if tab]


def over_part(
    board: Printable, part: Part, options: PrintOptions, lettering: Lettering
) -> list[Item]:
    parts = board_parts(board, options)
    _, _, width, height = part.rect
    right, bottom = _tabs(part)
    items = [item for tab in (right, bottom) if tab for item in marks.line_with_halo(polyline(tab))]
    if options.marks in marks.PRINTED_CUTS:
        # No line where a tab is attached, because people would cut along it.
        cut = Rect(-1, -1, width + (0.7 if right else 2), height + (0.7 if bottom else 2))
        items.append(Group(marks.edge_line("rect", Rect(0, 0, width, height)), clip=rectangle(cut)))
        items += _matching_marks(part)

    number = int(part.name)
    if right and height > 30:
        strip = Rect(width + _CLEAR, _TAPER, TAB - _CLEAR, height - 2 * _TAPER)
        items.append(lettering.strip(lettering.words("sheet.glue_under", part=number + 1), strip))
    strip = Rect(_TAPER, height + _CLEAR, width - 2 * _TAPER, FOOT - _CLEAR - 0.6)
    if strip.width > strip.height:
        scale = min(strip.height / board.front.height, strip.width / 3 / board.front.width)
        items.append(_key(parts, part, strip.x, strip.y, scale))
        used = board.front.width * scale + 2
        strip = strip._replace(x=strip.x + used, width=strip.width - used)
        said = [f"**{lettering.words('sheet.part', part=number, parts=len(parts))}**"]
        said += [lettering.words("sheet.glue_under", part=number + part.columns)] if bottom else []
        said += [escape(board.name[:60])] if board.name and strip.width > 90 else []
        caption = " · ".join(said) if strip.width > 25 else part.name
        items.append(lettering.strip(caption, strip, 8, "left"))
    return items


def _tabs(part: Part) -> tuple[list[Point], list[Point]]:
    """The corners of the right and the bottom tab, clockwise; none where it has no neighbour."""
    _, _, x, y = part.rect
    across, down = min(_TAPER, x / 3), min(_TAPER, y / 3)
    right = [(x, 0.0), (x + TAB, down), (x + TAB, y - down), (x, y)]
    bottom = [(x, y), (x - across, y + FOOT), (across, y + FOOT), (0.0, y)]
    return (
        right if part.column + 1 < part.columns else [],
        bottom if part.row + 1 < part.rows else [],
    )


def _matching_marks(part: Part) -> list[Item]:
    """On each seam two short ticks that meet the neighbour's, and a pointer to them."""
    _, _, width, height = part.rect
    seams = []
    for share in (0.2, 0.8):
        x, y = width * share, height * share
        seams += [(0.0, y, -1, 0)] if part.column else []
        seams += [(width, y, 1, 0)] if part.column + 1 < part.columns else []
        seams += [(x, 0.0, 0, -1)] if part.row else []
        seams += [(x, height, 0, 1)] if part.row + 1 < part.rows else []
    ticks: list[Segment] = [
        (x, y, x - dx * marks.ARM, y - dy * marks.ARM) for x, y, dx, dy in seams
    ]
    items = list(marks.two_tone_line(marks.lines(ticks)))
    half = _POINTER / 2
    for x, y, dx, dy in seams:
        base = (x + dx * _POINTER, y + dy * _POINTER)
        ends = [(base[0] + dy * side, base[1] + dx * side) for side in (-half, half)]
        pointer = polyline([(x, y), *ends], closed=True)
        items.append(Shape(pointer, WHITE, marks.HAIRLINE._replace(join="round")))
    return items


def _key(parts: list[Part], part: Part, x: float, y: float, scale: float) -> Item:
    """A small map of the whole board, with this part filled in."""
    whole = Rect(0, 0, parts[-1].rect.right, parts[-1].rect.bottom)
    xs = [each.rect.x for each in parts[1 : part.columns]]
    ys = [each.rect.y for each in parts[part.columns :: part.columns]]
    seams = [(at, 0.0, at, whole.height) for at in xs] + [(0.0, at, whole.width, at) for at in ys]
    pen = marks.HAIRLINE._replace(width=marks.HAIRLINE.width / scale)
    shapes = (
        Shape(rectangle(whole), WHITE, pen),
        Shape(rectangle(part.rect), _HERE),
        Shape(marks.lines(seams), None, pen),
    )
    return Group(shapes, translation(x, y, scale))
