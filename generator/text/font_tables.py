"""Checks the structure of a font file. HarfBuzz reads a damaged one as blank or wrong glyphs."""

import struct
from itertools import pairwise
from mmap import mmap

_VERSIONS = (b"\0\1\0\0", b"OTTO", b"true", b"\0\2\0\0")
_HEAD_MAGIC = 0x5F0F3CF5
_MAX_FACES = 256
_OUTLINES = (b"glyf", b"CFF ", b"CFF2")
_PRINTED_FROM = (*_OUTLINES, *b"cmap loca hhea hmtx maxp kern GDEF GPOS GSUB gvar".split())
_BLANK = bytes(512)  # an unfinished download or copy leaves zeros


class Damage(ValueError):
    """What is wrong with a file that is a font."""


def face_offsets(data: mmap) -> tuple[int, ...]:
    tag, _, count = struct.unpack_from(">4sII", data)
    if tag != b"ttcf":
        return (0,)
    if not 0 < count <= _MAX_FACES:
        raise Damage("its list of faces is not valid")
    return struct.unpack_from(f">{count}I", data, 12)


def check_tables(data: mmap, start: int) -> None:
    """Raises ValueError or struct.error if the face at `start` is not whole."""
    version, count = struct.unpack_from(">4sH", data, start)
    if version not in _VERSIONS:
        raise ValueError("not a font")
    first = start + 12
    records = [struct.unpack_from(">4sIII", data, first + 16 * index) for index in range(count)]
    tables = {tag: (offset, length) for tag, _, offset, length in records}
    if len(tables) < count or any(not 0x20 <= byte <= 0x7E for tag in tables for byte in tag):
        raise Damage("its table directory has an invalid name")
    if any(offset + length > len(data) for offset, length in tables.values()):
        raise Damage("it is cut off")
    _check_sizes(data, tables)
    # Good fonts with wrong checksums exist, so a checksum only confirms another sign of damage.
    starts = sorted({len(data), *(offset for offset, length in tables.values() if length)})
    following = dict(pairwise(starts))
    for tag, checksum, offset, length in records:
        if tag in _PRINTED_FROM and length:
            gap = following[offset] - offset - length
            shares = sum(other == offset and size > 0 for other, size in tables.values()) > 1
            # In a collection, other faces' tables lie in the gaps.
            is_misplaced = offset % 4 or shares or gap < 0 or (gap > 3 and not start)
            is_blanked = tag in _OUTLINES and data.find(_BLANK, offset, offset + length) >= 0
            if (is_misplaced or is_blanked) and _checksum(
                data[offset : offset + length]
            ) != checksum:
                raise Damage(f"its `{tag.decode().strip()}` table is not what its directory says")


def _check_sizes(data: mmap, tables: dict[bytes, tuple[int, int]]) -> None:
    def number(tag: bytes, at: int, form: str = ">H") -> int:
        offset, length = tables.get(tag, (0, 0))
        if at + struct.calcsize(form) > length:
            raise Damage(f"its `{tag.decode()}` table is missing or too short")
        return int(struct.unpack_from(form, data, offset + at)[0])

    if number(b"head", 12, ">I") != _HEAD_MAGIC:
        raise Damage("its `head` table is not valid")
    glyphs = number(b"maxp", 4)
    number(b"hmtx", 4 * max(1, min(glyphs, number(b"hhea", 34))) - 2)
    if b"glyf" in tables:
        is_long = number(b"head", 50)
        end = number(b"loca", 4 * glyphs, ">I") if is_long else 2 * number(b"loca", 2 * glyphs)
        if end > tables[b"glyf"][1] + 3:  # the last glyph's padding may be left out
            raise Damage("its `glyf` table is too short")


def _checksum(table: bytes) -> int:
    words = struct.iter_unpack(">I", table + bytes(-len(table) % 4))
    return sum(word for (word,) in words) % 2**32
