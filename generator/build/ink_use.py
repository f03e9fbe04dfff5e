"""How much ink `--ink low` saves, measured on rendered faces."""

import json
from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import accumulate
from weakref import WeakKeyDictionary

from generator.base.cache import cached, program_version
from generator.base.diagnostics import Report
from generator.base.frame import Frame, Group
from generator.base.geometry import translation
from generator.base.players import as_flag
from generator.base.sizes import INCH
from generator.impose.model import Printable
from generator.layout.compositor import Compositor
from generator.load.layouts import LayoutLibrary
from generator.output.fingerprint import Fingerprinter
from generator.resolve.edition import Edition
from generator.text.fonts import FontLibrary

_SAMPLES = 12
_PIXELS = 300  # along a face's longer side; with fewer, thin lines count too much


# By the loaded game, which its layouts stand for. Paper and ink do not change the figure.
_known: WeakKeyDictionary[LayoutLibrary, dict[Hashable, int]] = WeakKeyDictionary()


def low_ink_saving(
    compositor: Compositor, fonts: FontLibrary, pieces: Sequence[Printable], *, backs: bool
) -> int:
    """In percent, to the nearest 5. The pieces are sampled evenly by the paper that they cover."""
    edition = compositor.edition
    known = _known.setdefault(edition.game.layouts, {})
    copies = tuple((piece.id, len(piece.copies)) for piece in pieces if piece.kind != "box")
    key = edition.languages, as_flag(edition.box_players), backs, copies
    if key not in known:
        known[key] = _measured(compositor, fonts, pieces, backs)
    return known[key]


def _measured(
    compositor: Compositor, fonts: FontLibrary, pieces: Sequence[Printable], backs: bool
) -> int:
    faces = [
        (piece, side)
        for side in ("front", "back")
        for piece in pieces
        if piece.kind != "box" and (side == "front" or (backs and piece.back))
    ]
    if not faces:
        return 0
    areas = [len(piece.copies) * piece.front.width * piece.front.height for piece, _ in faces]
    weights: dict[int, float] = dict(enumerate(areas))
    if len(faces) > _SAMPLES:
        ends = list(accumulate(areas))
        step = ends[-1] / _SAMPLES
        weights = dict(Counter(bisect(ends, (n + 0.5) * step) for n in range(_SAMPLES)))

    other = _in_other_ink(compositor, fonts)
    frames: list[Frame] = []
    for piece, side in (faces[index] for index in weights):
        own = piece.back if side == "back" else piece.front
        source = compositor.edition.piece(piece.id)
        twin = other.face(
            other.edition.for_players(source.edition.players).find(source.design.label), side
        )
        assert own and twin
        frames += (own, twin) if compositor.ink == "color" else (twin, own)
    key = "coverage", program_version(), list(map(Fingerprinter().of, frames))
    covered: list[float] = json.loads(cached(key, lambda: json.dumps(_coverages(frames)).encode()))
    color, low = (
        sum(weight * share for weight, share in zip(weights.values(), covered[at::2], strict=True))
        for at in (0, 1)
    )
    return 5 * round(20 * (1 - low / color)) if color else 0


def _in_other_ink(compositor: Compositor, fonts: FontLibrary) -> Compositor:
    """It has a report of its own: a fault in the other ink is no fault of this build."""
    edition = compositor.edition
    twin = Edition(edition.game, edition.language, edition.players, Report(), edition.translate)
    return Compositor(twin, fonts, "low" if compositor.ink == "color" else "color")


def _coverages(frames: list[Frame]) -> list[float]:
    """The mean of cyan, magenta and yellow on each face, from 0 to 1."""
    from PIL import ImageStat

    from generator.output.raster import render_frames

    def an_inch_long(frame: Frame) -> Frame:
        scale = INCH / max(frame.width, frame.height)
        items = (Group(frame.items, translation(0, 0, scale)),)
        return Frame(frame.width * scale, frame.height * scale, items, frame.background)

    images = render_frames(list(map(an_inch_long, frames)), dpi=_PIXELS)
    return [1 - sum(ImageStat.Stat(image).mean[:3]) / 765 for image in images]
