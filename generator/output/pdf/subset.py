"""Font subsets with only the glyphs in use. A variable font becomes a static instance."""

import re
import struct
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from generator.base.diagnostics import Fault
from generator.base.frame import FontFace
from generator.text.typeface import open_font

_FLAGS = (
    hb.SubsetFlags.DOWNGRADE_CFF2
    | hb.SubsetFlags.DESUBROUTINIZE
    | hb.SubsetFlags.NO_BIDI_CLOSURE
    | hb.SubsetFlags.NO_HINTING
    | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    | hb.SubsetFlags.NOTDEF_OUTLINE
)
_UNUSED_TABLES = "BASE CBDT CBLC COLR CPAL GDEF GPOS GSUB MATH STAT SVG VORG sbix vhea vmtx"

# One entry of a CFF dictionary: operands, of which the last is captured, and then the operator.
_CFF_ENTRY = re.compile(
    rb"(\x1c..|\x1d....|\x1e.*?[\x0f\x1f/?O_o\x7f\x8f\x9f\xaf\xbf\xcf\xdf\xef\xff]"
    rb"|[\x20-\xf6]|[\xf7-\xfe].)*(\x0c.|.)",
    re.DOTALL,
)
# An `fvar` table: its header, and a weight axis that changes nothing.
_ONE_AXIS = struct.pack(">8H4s3i2H", 1, 0, 16, 2, 1, 20, 0, 8, b"wght", *[400 << 16] * 3, 0, 256)
_CFF_CHARSET, _CFF_CID_KEYED = b"\x0f", b"\x0c\x1e"


def truetype_subset(face: FontFace, glyphs: Mapping[int, str]) -> tuple[bytes, dict[int, int]]:
    """The font file, and each glyph's number in it. `glyphs` has the text that each shows."""
    subset, numbers = _subset(face, glyphs, _FLAGS, "glyf")
    return subset.blob.data, numbers


def cff_subset(face: FontFace, glyphs: Mapping[int, str]) -> bytes:
    """A bare CFF font in which each glyph's old number is its CID."""
    subset, numbers = _subset(face, glyphs, _FLAGS, "CFF ")
    program: bytes = subset.reference_table("CFF ").data
    entries = _top_dictionary(program)
    if _CFF_CID_KEYED not in entries:
        # Such a font has no CIDs but its glyph numbers, so these must stay.
        subset, _ = _subset(face, glyphs, _FLAGS | hb.SubsetFlags.RETAIN_GIDS, "CFF ")
        return bytes(subset.reference_table("CFF ").data)
    # Keeping the numbers would cost a Chinese font 80 kB in every file: append a new charset.
    cids = sorted(numbers, key=numbers.__getitem__)[1:]
    charset = struct.pack(f">B{len(cids)}H", 0, *cids)
    start, end = entries[_CFF_CHARSET].span(1)  # HarfBuzz writes offsets at their full width
    return program[: start + 1] + len(program).to_bytes(end - start - 1) + program[end:] + charset


def _subset(
    face: FontFace, glyphs: Mapping[int, str], flags: int, outlines: str
) -> tuple[Any, dict[int, int]]:
    font = open_font(face)
    source = font.face
    if "CFF2" in source.table_tags and not source.has_var_data:
        source = _with_an_axis(source)
    request = hb.SubsetInput()
    request.flags = flags
    characters = {ord(text) for text in glyphs.values() if len(text) == 1}
    if set(map(font.get_nominal_glyph, characters)) == glyphs.keys():
        # Given glyphs, HarfBuzz first reads the font's whole character map: ten times the work.
        request.unicode_set.update(characters)
    else:
        request.glyph_set.update(set(glyphs))
    for table in _UNUSED_TABLES.split():
        request.drop_table_tag_set.add(int.from_bytes(table.ljust(4).encode()))
    if source.has_var_data:
        request.pin_all_axes_to_default(source)
        for axis, value in face.variations:
            request.pin_axis_location(source, axis, value)
    try:
        plan = hb.SubsetPlan(source, request)
        subset = plan.execute()
    except RuntimeError:
        subset = None
    if subset is None or outlines not in subset.table_tags:
        raise Fault(
            f"the font `{Path(face.path).name}` cannot be embedded in a PDF",
            "it is damaged or has no outlines: use another TrueType or OpenType file",
            code="font",
        )
    return subset, dict(plan.old_to_new_glyph_mapping.items())


def _with_an_axis(face: Any) -> Any:
    """A PDF takes no CFF2, and HarfBuzz turns it into CFF only while it pins a font's axes."""
    tables = {tag: face.reference_table(tag).data for tag in face.table_tags}
    tables["fvar"] = _ONE_AXIS
    return hb.Face.create_for_tables(lambda _, tag, __: tables.get(tag), None)


def _top_dictionary(program: bytes) -> dict[bytes, re.Match[bytes]]:
    """By operator. It follows the header and the font's name, each of the two an INDEX of one."""
    start = end = program[2]
    for _ in range(2):
        width = program[end + 2]
        start = end + 3 + 2 * width
        end = start + int.from_bytes(program[start - width : start]) - 1
    return {entry[2]: entry for entry in _CFF_ENTRY.finditer(program, start, end)}
