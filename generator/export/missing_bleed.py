"""Finding artwork that stops at the cut, where a cut that is a little off leaves a bare strip."""

import math
from collections.abc import Iterator, Sequence

from PIL import Image

from generator.base.color import WHITE
from generator.base.diagnostics import Fault
from generator.base.frame import Frame
from generator.base.geometry import Path, Point, corners, sides, subpaths, wound
from generator.base.sizes import INCH
from generator.export.target import Design, Job
from generator.output.raster import render_frames

CODE = "no-bleed"
_DOTS = 4  # to a millimetre
_LARGEST = 1_000_000  # square millimetres of a face that is still rendered
_REACH = 0.35  # mm, from the cut to the two points that are compared
_SAME, _DIFFERENT = 4, 40  # levels of a channel
_SHARE = 0.1  # of the edge; less is a line or a corner that merely touches it


def warn_of_missing_bleed(job: Job, designs: Sequence[Design], bleed: float) -> None:
    """Once for each set and layout."""
    if bleed < _REACH:
        return
    pieces = {piece.label: piece for piece in job.quantities}
    faces: dict[int, tuple[Frame, Design, str]] = {}  # many pieces share a back
    for design in designs:
        if CODE not in pieces[design.id].definition.allow:
            for side, face in (("front", design.front), ("back", design.back)):
                if face and face.width * face.height <= _LARGEST:
                    faces.setdefault(id(face), (face, design, side))

    frames, reported = [face for face, _, _ in faces.values()], set()
    images = render_frames(frames, dpi=_DOTS * INCH, bleed=2 * _REACH)
    for (face, design, side), image in zip(faces.values(), images, strict=True):
        piece = pieces[design.id]
        definition = (side == "back" and piece.definition.back) or piece.definition.front
        key = piece.set.label, definition.layout
        if key in reported:
            continue
        seen = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if side == "back" else image
        if _bare_share(face, seen, design.front.edge(design.shape)) >= _SHARE:
            reported.add(key)
            message = f"the artwork of its {side} stops at the cut, and leaves the bleed bare"
            hint = f"place what reaches the edge `in: bleed`, or give the set `allow: [{CODE}]`"
            job.compositor.report.warn(
                Fault(message, hint, definition.layout.place, code=CODE, subject=design.id)
            )


def _bare_share(face: Frame, image: Image.Image, edge: Path) -> float:
    """Of the edge that has artwork just inside it, and only the background just outside."""
    color = face.background or WHITE
    ground = [255 * (level * color.alpha + 1 - color.alpha) for level in color[:3]]

    def contrast(point: Point) -> float:
        x, y = (
            int((mm + 2 * _REACH) / (length + 4 * _REACH) * dots)
            for mm, length, dots in zip(point, face[:2], image.size, strict=True)
        )
        pixel = image.crop((x, y, x + 1, y + 1)).tobytes()
        return max(abs(level - bare) for level, bare in zip(pixel, ground, strict=True))

    total = bare = 0.0
    for inside, outside, length in _across(edge):
        total += length
        if contrast(outside) <= _SAME and contrast(inside) >= _DIFFERENT:
            bare += length
    return bare / total if total else 0.0


def _across(edge: Path) -> Iterator[tuple[Point, Point, float]]:
    """A point on either side of each stretch of the outer edge, and the stretch's length."""
    for (x, y), (to_x, to_y) in sides(corners(wound(next(subpaths(edge)), clockwise=True))):
        across, down = to_x - x, to_y - y
        length = math.hypot(across, down)
        count = math.ceil(length / 3)
        for step in range(count):
            at_x, at_y = x + across * (step + 0.5) / count, y + down * (step + 0.5) / count
            out_x, out_y = down / length * _REACH, -across / length * _REACH
            yield (at_x - out_x, at_y - out_y), (at_x + out_x, at_y + out_y), length / count
