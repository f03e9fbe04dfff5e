"""Lists the faces in a font file, and the bundled faces.

A file's structure is checked first, because HarfBuzz reads a damaged one without a word.
"""

import struct
from collections.abc import Iterator
from itertools import pairwise
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from generator.base.diagnostics import Fault
from generator.base.paths import BUNDLED, place_of

REGULAR, BOLD = 400, 700
# The last resort, after the emoji, for signs that no other font has.
SYMBOL_FAMILIES = ("Noto Sans Symbols 2", "Noto Sans Symbols", "Noto Sans Math", "Enclosing Marks")
_FAMILY, _FULL_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 16  # in a font's `name` table
_VERSIONS = (b"\0\1\0\0", b"OTTO", b"true", b"\0\2\0\0")
_HEAD_MAGIC = 0x5F0F3CF5
_MAX_FACES = 256
_OUTLINES = (b"glyf", b"CFF ", b"CFF2")
_PRINTED_FROM = (*_OUTLINES, *b"cmap loca hhea hmtx maxp kern GDEF GPOS GSUB gvar".split())
_BLANK = bytes(512)  # an unfinished download or copy leaves zeros


class FaceInfo(NamedTuple):
    """A face's names and style: enough to choose it without opening its file."""

    path: str
    index_in_file: int
    family: str
    weight: float = REGULAR
    italic: bool = False
    aliases: tuple[str, ...] = ()
    stretch: float = 100.0
    variations: tuple[tuple[str, float], ...] = ()
    context_free: bool = False  # ideographs and digits have no kerning or contextual forms


def bundled_faces() -> list[FaceInfo]:
    folder = BUNDLED / "fonts"
    # Most title and symbol faces declare a regular weight, but synthetic bold would clog them.
    faces = [
        FaceInfo(str(folder / file), 0, family, weight, italic, aliases)
        for file, family, weight, italic, aliases in (
            ("baloo-bhaijaan-2/BalooBhaijaan2_700Bold.ttf", "Baloo Bhaijaan 2", BOLD, False, ()),
            ("huninn/Huninn-Regular.ttf", "Huninn", REGULAR, False, ()),
            ("nunito/Nunito_900Black.ttf", "Nunito", 900, False, ("Nunito Black",)),
            ("righteous/Righteous_400Regular.ttf", "Righteous", BOLD, False, ()),
            ("smiley-sans/SmileySans-Oblique.ttf", "Smiley Sans", BOLD, True, ()),
            ("rocknroll-one/RocknRollOne_400Regular.ttf", "RocknRoll One", BOLD, False, ()),
            ("zcool-kuaile/ZCOOLKuaiLe_400Regular.ttf", "ZCOOL KuaiLe", BOLD, False, ()),
        )
    ]
    for family in SYMBOL_FAMILIES:
        file = f"{family.replace(' ', '')}_400Regular.ttf"
        faces.append(
            FaceInfo(str(folder / family.lower().replace(" ", "-") / file), 0, family, BOLD)
        )
    for weight, style in ((REGULAR, "Regular"), (BOLD, "Bold")):
        path = str(folder / f"noto-sans-cjk/NotoSansCJK-{style}.ttc")
        for index, region in enumerate(("JP", "KR", "SC", "TC", "HK")):
            family = f"Noto Sans CJK {region}"
            faces.append(FaceInfo(path, index, family, weight, context_free=True))
        for script in ("Arabic", "Hebrew", "Thai"):
            file = f"noto-sans-{script.lower()}/NotoSans{script}_{weight}{style}.ttf"
            faces.append(FaceInfo(str(folder / file), 0, f"Noto Sans {script}", weight))
        for family in ("Noto Sans", "Nunito", "Alegreya", "Barlow Condensed"):
            stem = f"{family.lower().replace(' ', '-')}/{family.replace(' ', '')}"
            for suffix in ("", "_Italic"):
                path = str(folder / f"{stem}_{weight}{style}{suffix}.ttf")
                faces.append(FaceInfo(path, 0, family, weight, bool(suffix)))
    return faces


def faces_in(path: Path) -> list[FaceInfo]:
    """Reads names and styles only. A variable font gives a face for each of its styles."""
    try:
        count = _count_faces(path)
        blob = hb.Blob.from_file_path(str(path))
    except Damage as damage:
        raise broken_font(path, f"is damaged: {damage}") from damage
    except (OSError, ValueError, struct.error, hb.HarfBuzzError) as error:
        raise broken_font(path, "is damaged, or is not a font") from error
    entries: list[FaceInfo] = []
    for index in range(count):
        face = hb.Face(blob, index)
        tables = set(face.table_tags)
        if not (face.glyph_count and tables >= {"cmap", "head", "hhea", "hmtx"}):
            raise broken_font(path, "is damaged, or is not a font")
        if not tables & {"glyf", "CFF ", "CFF2"}:
            raise broken_font(path, "has no outlines to print")
        names = [
            name
            for wanted in (_TYPOGRAPHIC_FAMILY, _FAMILY, _FULL_NAME)
            for name in _names(face, wanted)
        ]
        value = hb.Font(face).get_style_value
        entry = FaceInfo(
            str(path),
            index,
            names[0] if names else path.stem,
            value(hb.StyleTag.WEIGHT),
            bool(value(hb.StyleTag.ITALIC) or value(hb.StyleTag.SLANT_ANGLE)),
            tuple(names[1:]),
            value(hb.StyleTag.WIDTH),
        )
        entries += _instances(face, entry) if face.has_var_data else [entry]
    return entries


def broken_font(path: Path, problem: str) -> Fault:
    return Fault(
        f"the font file `{path.name}` {problem}",
        "put a whole TTF, OTF or TTC file in its place, or take it out of fonts/",
        place_of(path),
        code="broken-font",
    )


def _count_faces(path: Path) -> int:
    """Raises ValueError for a damaged file, which HarfBuzz would read as blank or wrong glyphs."""
    if not path.is_file():
        raise ValueError("not a file")
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
        starts = face_offsets(data)
        for start in starts:
            check_tables(data, start)
    return len(starts)


def _names(face: Any, name_id: int) -> list[str]:
    """In English first, then in every other language that the font gives."""
    languages = ["en", *(name.language for name in face.list_names() if name.name_id == name_id)]
    return [name for language in languages if (name := face.get_name(name_id, language))]


def _instances(face: Any, entry: FaceInfo) -> Iterator[FaceInfo]:
    """Regular and bold, upright and italic, within the axes' ranges; then the named instances."""
    axes = {axis.tag: axis for axis in face.axis_infos}

    def instance(wanted: dict[str, float], aliases: tuple[str, ...]) -> FaceInfo:
        coordinates = {
            tag: float(min(max(value, axes[tag].min_value), axes[tag].max_value))
            for tag, value in wanted.items()
            if tag in axes
        }
        return entry._replace(
            weight=coordinates.get("wght", entry.weight),
            italic=entry.italic or bool(coordinates.get("ital") or coordinates.get("slnt")),
            stretch=coordinates.get("wdth", entry.stretch),
            aliases=aliases,
            variations=tuple(sorted(coordinates.items())),
        )

    for weight in (REGULAR, BOLD):
        for italic in (0, 1):
            yield instance({"wght": weight, "wdth": 100, "ital": italic, "slnt": -12 * italic}, ())
    for named in face.named_instances:
        style = face.get_name(named.subfamily_name_id)
        yield instance(
            dict(zip(axes, named.design_coords, strict=False)), (f"{entry.family} {style}",)
        )
    yield instance({tag: axis.default_value for tag, axis in axes.items()}, entry.aliases)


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
