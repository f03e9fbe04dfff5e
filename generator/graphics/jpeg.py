"""The structure of a JPEG file: its metadata, and damage that the decoder passes over."""

import math
import random
import re
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

from PIL import Image, JpegImagePlugin

_BASELINE, _PROGRESSIVE = (0xC0, 0xC1), 0xC2  # the kinds of JPEG that every PDF viewer decodes
_SCAN, _RESTART_INTERVAL, _END = 0xDA, 0xDD, b"\xff\xd9"
_JFIF = 0xE0
_METADATA = frozenset({*range(_JFIF, 0xEE), 0xEF, 0xFE})
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # any that ends a scan's data
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_ZEROS = bytes(256)
_NOISE = random.Random(0).randbytes(256).replace(b"\xff", b"")


def without_metadata(data: bytes) -> bytes | None:
    """Only the first picture. Metadata may say where a photo was taken, and more pictures or a
    video may follow it. None if not every viewer can show the file."""
    kept, markers = [data[:2]], set()
    for marker, header, start, end in _segments(data):
        markers.add(marker)
        if marker == _JFIF and header.startswith(b"JFIF\0"):  # without its thumbnail
            kept.append(b"\xff\xe0\0\x10" + header[:12].ljust(14, b"\0"))
        elif marker not in _METADATA:
            kept.append(data[start - len(header) - 4 : end if marker == _SCAN else start])
    is_supported = _SCAN in markers and not markers.isdisjoint((*_BASELINE, _PROGRESSIVE))
    return b"".join([*kept, _END]) if is_supported else None


def check_complete(data: bytes) -> None:
    """Raises if a part of the picture is missing or was overwritten with zeros.

    libjpeg only warns of that, and paints the rest gray or in stripes. Pillow drops the warning.
    """
    small = decoded_small(data)
    segments = list(_segments(data))
    scans = [(header, start, end) for marker, header, start, end in segments if marker == _SCAN]
    frames = [(m, header) for m, header, _, _ in segments if m in (*_BASELINE, _PROGRESSIVE)]
    if not frames or not scans:
        return
    kind, frame = frames[0]
    if kind == _PROGRESSIVE:
        whole = _progression_is_whole(data, frame, scans)
    else:
        _, start, end = scans[-1]
        intervals = [header for marker, header, _, _ in segments if marker == _RESTART_INTERVAL]
        interval = int.from_bytes(intervals[-1]) if intervals and len(scans) == 1 else 0
        restarts = math.ceil(_count_units(frame) / interval) - 1 if interval else 0
        whole = not restarts or len(_RESTART.findall(data, start, end)) >= restarts
        whole = whole and _scan_is_whole(data, start, end, small)
    if not whole:
        raise ValueError("a part of its pixels is missing")


def _scan_is_whole(data: bytes, start: int, end: int, small: Image.Image) -> bool:
    """Whether the decoder needs just the bytes that are there."""

    def reads_from(position: int) -> bool:
        return decoded_small(data[:position] + _NOISE + _END).tobytes() != small.tobytes()

    zeros = data.find(_ZEROS, start, end)
    last_pixel = small.crop((small.width - 1, small.height - 1, *small.size)).tobytes()
    ends_gray = all(abs(level - 128) < 3 for level in last_pixel)
    if (zeros >= 0 or ends_gray or small.mode == "CMYK") and reads_from(end):
        return False
    # Zeros may be a flat area, or padding. Otherwise the decoder is done before the data is.
    return zeros < 0 or reads_from(end - 64) or not reads_from(zeros + 16)


def _progression_is_whole(data: bytes, frame: bytes, scans: list[tuple[bytes, int, int]]) -> bool:
    """Whether each coefficient gets its last bit, and no scan has more zeros than a flat area."""
    missing = {(component, index) for component in frame[6::3] for index in range(64)}
    flat_bytes = _count_units(frame) * sum((f >> 4) * (f & 15) for f in frame[7::3]) // 4
    for header, start, end in scans:
        first, last, bits = header[-3:]
        if data.find(_ZEROS * 4 + bytes(0 if first else flat_bytes), start, end) >= 0:
            return False
        if not bits & 15:
            missing -= {(c, index) for c in header[1:-3:2] for index in range(first, last + 1)}
    return not missing


def _count_units(frame: bytes) -> int:
    """The number of minimum coded units."""
    factors = frame[7::3] if frame[5] > 1 else b"\x11"
    across, down = max(f >> 4 for f in factors), max(f & 15 for f in factors)
    height, width = int.from_bytes(frame[1:3]), int.from_bytes(frame[3:5])
    return math.ceil(width / 8 / across) * math.ceil(height / 8 / down)


def _segments(data: bytes) -> Iterator[tuple[int, bytes, int, int]]:
    """Each marker with its header, and where the data that follows the header starts and ends."""
    found = _MARKER.search(data, 2)
    while found and found[0] != _END:
        marker, position = found[0][1], found.end()
        start = position + max(2, int.from_bytes(data[position : position + 2]))
        found = _MARKER.search(data, start)
        yield marker, data[position + 2 : start], start, found.start() if found else len(data)


@lru_cache(maxsize=4)  # a thumbnail is often wanted right after the check, in any thread
def decoded_small(data: bytes) -> Image.Image:
    """At an eighth of the size, which reads all the data and is several times faster."""
    image = JpegImagePlugin.JpegImageFile(BytesIO(data))
    image.draft(None, (1, 1))
    image.load()
    return image
