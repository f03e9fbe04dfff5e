"""Fingerprints: equal for faces that look the same within their trim.

They are kept in manifests and compared with those of later versions, so what is hashed here, and
how, must not change. A new frame property may add to the hash only on faces that use it.
"""

import hashlib
import math
import struct
from collections import defaultdict
from functools import lru_cache

from generator.base import geometry
from generator.base.color import WHITE, Color
from generator.base.frame import (
    FontFace,
    Frame,
    Glyphs,
    Group,
    Item,
    Paint,
    Picture,
    Shape,
    Stamp,
    Stroke,
)
from generator.base.geometry import Matrix, Path, Rect
from generator.text.extent import extent

_EDGE = 0.005  # mm; what only touches the edge of a window does not show in it
# Lengths are rounded to thousandths, a little off the half: 3.175 / 2 lies exactly on it, where
# the last bit of a sum would decide.
_HALF = 0.4873
_CACHE_SIZE = 5000  # items; most are seen only once


class Fingerprinter:
    """Caches the items it has seen, so use one for all the faces of an edition."""

    def __init__(self) -> None:
        # By window, then by the item's `id()`.
        self._hashes: dict[Rect, dict[int, bytes]] = defaultdict(dict)
        self._kept: list[Item] = []  # kept alive, so that no `id()` is reused

    def of(self, *frames: Frame | None, clip: Rect | None = None) -> str:
        """The fingerprint of a piece's faces (None is a blank one), or of the part in `clip`."""
        if len(self._kept) > _CACHE_SIZE:
            self._hashes.clear()
            self._kept.clear()
        digest = hashlib.sha256()
        for frame in frames:
            if frame is None:
                digest.update(b"blank;")
                continue
            header, window = _view(clip or Rect(0, 0, frame.width, frame.height), frame.background)
            digest.update(header + self._items(frame.items, window) + b";")
            if frame.die:
                digest.update(" ".join(_path(line) for line in frame.die if line).encode())
        return digest.hexdigest()[:16]

    def _items(self, items: tuple[Item, ...], window: Rect) -> bytes:
        """What the items add to the hash: nothing for those that do not show in the window."""
        hashes = self._hashes[window]
        content = []
        for item in items:
            hashed = _glyphs(item, window) if type(item) is Glyphs else hashes.get(id(item))
            if hashed is None:
                if type(item) is Group:
                    hashed = self._group(item, window)
                elif type(item) is Stamp and not item.symbol.key:
                    symbol = item.symbol
                    group = Group(symbol.items, item.transform, geometry.rectangle(symbol.bounds))
                    hashed = self._group(group, window)
                elif isinstance(item, Picture):
                    hashed = _picture(item, window)
                else:
                    assert isinstance(item, Shape | Stamp)
                    hashed = _drawing(item, window)
                hashes[id(item)] = hashed
                self._kept.append(item)
            content.append(hashed)
        return b"".join(content)

    def _group(self, group: Group, window: Rect) -> bytes:
        header, inner = _enter_group(window, group.transform, group.clip, group.clip_even_odd)
        if inner is None or group.opacity <= 0:
            return b""
        if group.opacity < 1:
            header += f"opacity {_lengths(group.opacity)}".encode()
        content = self._items(group.items, inner)
        return b"(%s:%s)" % (header, content) if header and content else content


@lru_cache(maxsize=256)
def _view(box: Rect, background: Color | None) -> tuple[bytes, Rect]:
    return f"face {_lengths(*box)} {background or WHITE}:".encode(), box.grown(-_EDGE)


@lru_cache(maxsize=4096)
def _enter_group(
    window: Rect, transform: Matrix | None, clip: Path | None, even_odd: bool
) -> tuple[bytes, Rect | None]:
    """What a group's transform and clip add to the hash, and the window in its items' space."""
    header = _matrix(transform)
    if transform:
        if not (back := geometry.inverse(transform)):
            return b"", None
        window = geometry.moved(window, back)
    if clip is None:
        return header.encode(), window
    box = geometry.bounds(clip)
    covers = box.x <= window.x and box.y <= window.y
    covers = covers and box.right >= window.right and box.bottom >= window.bottom
    if covers and _path(clip) == _path(geometry.rectangle(box)):
        return header.encode(), window
    return _digest(f"{header} clip {_path(clip)} {even_odd:d}"), geometry.intersection(window, box)


def _shows(item: Item, window: Rect) -> bool:
    box = extent(item)
    return bool(box and geometry.intersection(box, window))


@lru_cache(maxsize=16384)
def _drawing(item: Shape | Stamp, window: Rect) -> bytes:
    """Cached by value too: cards whose text is equally long have equal shapes around it."""
    if not _shows(item, window):
        return b""
    if isinstance(item, Stamp):
        return _digest(f"symbol {item.symbol.key} {_matrix(item.transform)}")
    fill, stroke = _paint(item.fill), _stroke(item.stroke)
    if not fill and not stroke:
        return b""
    return _digest(f"shape {_path(item.path)} {fill} {stroke} {item.even_odd:d}")


def _picture(picture: Picture, window: Rect) -> bytes:
    raster, rect = picture
    return _digest(f"picture {raster.key} {_lengths(*rect)}") if _shows(picture, window) else b""


def _glyphs(run: Glyphs, window: Rect) -> bytes:
    left, top, width, height = window
    face, size, x, y, color, ids, advances, _, offsets, _, slant, embolden, outline = run
    starts_inside = left < x < left + width and top < y < top + height
    if not starts_inside and not _shows(run, window):
        return b""
    values = ids + advances[:-1]  # the last advance moves nothing
    if offsets and any(map(any, offsets)):
        values += tuple(value for offset in offsets for value in offset)
    head = len(ids), len(values), math.floor(x * 1000 + _HALF), math.floor(y * 1000 + _HALF)
    style = _style(face, size, color, slant, embolden, outline)
    return style + struct.pack(f"<4q{len(values)}i", *head, *values)


@lru_cache(maxsize=1024)
def _style(
    face: FontFace, size: float, color: Color, slant: float, embolden: float, outline: Stroke | None
) -> bytes:
    axes = " ".join(f"{axis} {_lengths(value)}" for axis, value in sorted(face.variations))
    font = f"{face.key} {face.index_in_file} {axes}"
    return _digest(f"glyphs {font} {_lengths(size, slant, embolden)} {color} {_stroke(outline)}")


def _stroke(stroke: Stroke | None) -> str:
    if stroke is None or stroke.width <= 0 or not (paint := _paint(stroke.paint)):
        return ""
    dash = _lengths(*stroke.dash, stroke.dash_offset) if any(stroke.dash) else ""
    join = _lengths(stroke.miter_limit) if stroke.join == "miter" else stroke.join
    return f"stroke {paint} {_lengths(stroke.width)} [{dash}] {stroke.cap} {join}"


def _paint(paint: Paint | None) -> str:
    if paint is None:
        return ""
    if isinstance(paint, Color):
        return str(paint) if paint.alpha > 0 else ""
    stops = " ".join(f"{_lengths(offset)} {color}" for offset, color in paint.stops)
    return f"{stops} {_lengths(*paint.start, *paint.end, paint.radius)} {_matrix(paint.transform)}"


def _path(path: Path) -> str:
    return f"{path.verbs} {_lengths(*path.points)}"


@lru_cache(maxsize=4096)
def _matrix(matrix: Matrix | None) -> str:
    if matrix is None or matrix == geometry.IDENTITY:
        return ""
    return _lengths(*(factor * 1000 for factor in matrix[:4]), *matrix[4:])


def _lengths(*values: float) -> str:
    return ",".join([str(math.floor(value * 1000 + _HALF)) for value in values])


def _digest(description: str) -> bytes:
    return b"#" + hashlib.sha256(description.encode()).digest()[:15]
