"""Drawing imposed sheets as pages. Each face is stored once, and stamped for each copy."""

from collections.abc import Callable
from functools import lru_cache

from generator.base.color import Color
from generator.base.frame import (
    Bookmark,
    Document,
    Frame,
    Group,
    Item,
    Shape,
    Stamp,
    Symbol,
    spread,
)
from generator.base.geometry import Rect, rectangle, translation
from generator.base.options import PrintOptions
from generator.base.sizes import BLEED
from generator.impose.arrange import SHAPED_BLEED, options_for
from generator.impose.lettering import Lettering
from generator.impose.marks import (
    FOLD_LINE,
    PRINTED_CUTS,
    Segment,
    cut_marks,
    die_lines,
    edge_line,
    lines,
)
from generator.impose.model import Page, Pattern, Placement, PrintFile
from generator.impose.pattern import overlap_clearly
from generator.impose.registration import registration_marks
from generator.impose.split import part_footprint
from generator.impose.tabs import over_part, under_part

_FOLD_LABEL_WIDTH = 30.0  # the gap in the fold line for its label


def draw(
    file: PrintFile,
    options: PrintOptions,
    lettering: Lettering,
    label: Callable[[Page], str],
    title: str,
    language: str,
) -> Document:
    """`label` gives each page's label as markup."""
    painter = _Painter(file, options_for(file.group, options), lettering)
    pages = []
    starts: dict[str, Bookmark] = {}
    for index, page in enumerate(file.pages):
        items = [painter.placed(placement) for placement in page.placements]
        if page.side != "back":
            items.append(painter.marks(page))
        items.append(lettering.strip(label(page), page.label))
        pages.append(Frame(file.width, file.height, tuple(items)))
        for placement in page.placements:
            if (heading := placement.piece.set_title) not in starts:
                starts[heading] = Bookmark(heading, index)
    return Document(title, language, pages, list(starts.values()), file.duplex)


@lru_cache(maxsize=256)
def _ground(trim: Rect, bleed: float, color: Color | None) -> tuple[Rect, tuple[Item, ...]]:
    """A face's bounds with the bleed, and its background. Many faces share both."""
    bounds = trim.grown(bleed)
    return bounds, (Shape(rectangle(bounds), color),) if color else ()


class _Painter:
    """Draws a file's faces and marks, each of them once."""

    def __init__(self, file: PrintFile, options: PrintOptions, lettering: Lettering) -> None:
        self._paper = Rect(0, 0, file.width, file.height)
        self._options = options
        self._lettering = lettering
        self._faces: dict[tuple[int, str | None], tuple[Stamp]] = {}
        self._marks: dict[Pattern, Stamp] = {}

    def placed(self, placement: Placement) -> Item:
        piece, _, side, slot, part = placement
        frame = piece.back if side == "back" and piece.back else piece.front
        face = self._face(frame, piece.shape if side == "front" else None)
        if part is None or part.whole:
            return Group(face, slot.matrix, slot.clip)
        x, y, width, _ = part.rect
        if side == "front":
            art = Group((face[0]._replace(transform=translation(-x, -y)),), clip=slot.clip)
            over = over_part(piece, part, self._options, self._lettering)
            return Group((*under_part(part), art, *over), slot.matrix)
        # Seen from behind, the tabs lie on top, so the back's picture continues over them.
        room = part_footprint(piece, part, self._options)
        art_at = translation(x + width - frame.width, -y)
        clip = rectangle(Rect(-room.pads[2], -room.pads[1], *room.size))
        return Group((face[0]._replace(transform=art_at),), slot.matrix, clip)

    def marks(self, page: Page) -> Item:
        if page.pattern not in self._marks:
            style = self._options.marks
            items = [cut_marks(page, style)] if style in PRINTED_CUTS else []
            items += registration_marks(*self._paper[2:]) if style == "silhouette" else []
            items += self._fold(page.pattern) if page.pattern.fold else []
            self._marks[page.pattern] = Stamp(Symbol(tuple(items), self._paper))
        return self._marks[page.pattern]

    def _face(self, frame: Frame, shape: str | None) -> tuple[Stamp]:
        """A back has no `shape`, and gets no lines."""
        key = (id(frame), shape)
        if key not in self._faces:
            trim = Rect(0, 0, frame.width, frame.height)
            bounds, ground = _ground(trim, max(BLEED, self._options.bleed), frame.background)
            items = ground + frame.items
            die, cuts = frame.die, self._options.marks in PRINTED_CUTS
            if die and die.edge:
                bleed = max(SHAPED_BLEED, self._options.bleed)
                items = (Group(items, clip=spread(die.edge, bleed)),)
            elif cuts and shape and shape != "rect":
                items += edge_line(shape, trim)
            if die and shape:
                items += die_lines(die, bounds, cuts=cuts)
            self._faces[key] = (Stamp(Symbol(items, bounds)),)
        return self._faces[key]

    def _fold(self, pattern: Pattern) -> list[Item]:
        """The dashed line across the printable area, with its name in a gap in the middle."""
        room = self._paper.grown(-self._options.margin)
        x, y = self._paper.width / 2, self._paper.height / 2
        half, label = _FOLD_LABEL_WIDTH / 2, pattern.label
        segments: list[Segment]
        if pattern.fold == "x":
            strip = Rect(x - 1.7, y - half, 3.4, _FOLD_LABEL_WIDTH)
            end = label.y if overlap_clearly(label, Rect(x - 1, 0, 2, 2 * y)) else room.bottom
            segments = [(x, y - half, x, room.y), (x, y + half, x, end)]
        else:
            strip = Rect(x - half, y - 1.7, _FOLD_LABEL_WIDTH, 3.4)
            end = label.x if overlap_clearly(label, Rect(0, y - 1, 2 * x, 2)) else room.right
            segments = [(x - half, y, room.x, y), (x + half, y, end, y)]
        name = self._lettering.strip(self._lettering.words("sheet.fold"), strip)
        return [Shape(lines(segments), None, FOLD_LINE), name]
