"""Fonts dropped into a project. Each is made here: its one letter, a rune, is a bar."""

import shutil
import struct

import pytest
from fontTools.cffLib.CFFToCFF2 import convertCFFToCFF2
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from generator.base.diagnostics import Fault
from generator.base.paths import BUNDLED
from generator.text.font_files import bundled_faces, faces_in
from generator.text.fonts import FontLibrary

RUNE = "ᚠ"
TEN_MM = 10 * 72 / 25.4


def font(family, bar=200, *, cff=False, variable=False):
    def drawn(width):
        pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
        if width:
            pen.moveTo((0, 0))
            for corner in ((0, 700), (width, 700), (width, 0)):
                pen.lineTo(corner)
            pen.closePath()
        return pen.getCharString() if cff else pen.glyph()

    builder = FontBuilder(1000, isTTF=not cff)
    glyphs = {".notdef": drawn(0), "rune": drawn(bar), "blank": drawn(0)}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(RUNE): "rune", ord("a"): "blank"})
    if cff:
        builder.setupCFF(family.replace(" ", ""), {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "psName": family.replace(" ", "")})
    builder.setupOS2()
    builder.setupPost()
    if variable:  # the bar grows by the weight above 400
        heavy = {"location": {"wght": 900}, "stylename": "Heavy"}
        builder.setupFvar([("wght", 400, 400, 900, "Weight")], [heavy])
        moves = [(0, 0), (0, 0), (500, 0), (500, 0), *[(0, 0)] * 4]
        builder.setupGvar({"rune": [TupleVariation({"wght": (0, 1, 1)}, moves)]})
    return builder.font


@pytest.fixture
def fonts(tmp_path):
    (tmp_path / "fonts").mkdir()
    return tmp_path / "fonts"


@pytest.fixture
def bar(typeset, fonts):
    def printed_width(markup=RUNE, **style):
        specimen = typeset(markup, root=fonts.parent, size=TEN_MM, **style)
        assert (specimen.block.faults, specimen.copied()) == ((), RUNE)
        left, _, right, _ = specimen.ink()
        return pytest.approx(right - left, abs=0.2)

    return printed_width


@pytest.mark.parametrize("file", ["runes.ttf", "Runes.OTF", "新 字体/runes.ttf"])
def test_a_dropped_font_cures_a_missing_glyph(fonts, bar, file):
    (fonts / file).parent.mkdir(exist_ok=True)
    font("Old Runes", cff=file.endswith("OTF")).save(fonts / file)
    assert bar() == 2


def test_a_build_names_the_missing_glyph_and_its_cure_works(project):
    project.edit("cards/orchard/fruit.yaml", "name: Apple", f"name: Apple {RUNE}")
    said = project.errors()
    assert "fruit.yaml:5:" in said
    assert "U+16A0" in said
    assert "fonts/" in said
    assert "Apple" in project.build("--draft", warnings=True).text("cards.pdf")
    path = project.write("fonts/runes.ttf", b"not a font")
    assert "runes.ttf:1:1: error: the font file" in project.errors()
    font("Runes").save(path)
    assert f"Apple {RUNE}" in project.build().text("cards.pdf")


def test_a_font_is_named_by_family_or_file_and_comes_before_a_bundled_one(fonts, bar):
    collection = TTCollection()
    collection.fonts = [font("Thin Runes", 100), font("Wide Runes", 600)]
    collection.save(fonts / "both.ttc")
    font("Nunito", 400).save(fonts / "mine.ttf")
    assert bar(fonts=("wide runes",)) == 6
    assert bar(fonts=("Thin Runes",)) == 1
    assert bar(fonts=("MINE",)) == 4
    assert bar(fonts=("Nunito",)) == 4


def test_a_variable_font_has_real_weights(fonts, bar):
    font("Runes", variable=True).save(fonts / "Runes[wght].ttf")
    assert bar() == 2
    assert bar(f"**{RUNE}**") == 5
    assert bar(fonts=("Runes Heavy",)) == 7


def test_bold_and_italic_are_made_up_for_a_lone_light_face_only(typeset, fonts, bar):
    font("Runes").save(fonts / "runes.ttf")
    shutil.copy(BUNDLED / "fonts/righteous/Righteous_400Regular.ttf", fonts / "poster.ttf")
    assert bar(bold=True) == 2.3
    assert bar(italic=True) == 3.4
    (heavy,) = typeset("**o**", root=fonts.parent, fonts=("poster",)).block.items
    assert heavy.embolden == 0


def test_a_glyph_that_a_font_leaves_blank_comes_from_the_next(typeset, fonts):
    font("Runes").save(fonts / "runes.ttf")
    assert typeset("a", root=fonts.parent, fonts=("Runes",)).faces == ["NotoSans-Regular"]


def test_a_face_is_known_by_its_content(fonts):
    font("Runes").save(fonts / "one.ttf")
    font("Runes", 300).save(fonts / "other.ttf")
    shutil.copy(fonts / "one.ttf", fonts / "same.ttf")
    library = FontLibrary(fonts.parent)
    one, same, other = (library.font(name).face.key for name in ("one", "same", "other"))
    assert one == same != other


@pytest.mark.parametrize("kept", [0, 5, 300, 20_000, None])
def test_a_broken_font_is_a_fault_that_names_its_file(fonts, kept):
    whole = (BUNDLED / "fonts/righteous/Righteous_400Regular.ttf").read_bytes()
    (fonts / "bad.ttf").write_bytes(b"<html>" * 50_000 if kept is None else whole[:kept])
    with pytest.raises(Fault) as raised:
        FontLibrary(fonts.parent)
    assert raised.value.code == "broken-font"
    assert raised.value.place.source.path.endswith("bad.ttf")


def test_a_link_may_not_lead_out_of_the_project(fonts, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "runes.ttf"
    font("Runes").save(outside)
    (fonts / "runes.ttf").symlink_to(outside)
    with pytest.raises(Fault, match="outside the project"):
        FontLibrary(fonts.parent)


def test_the_list_of_bundled_faces_matches_the_files():
    listed = bundled_faces()
    files = {str(path) for path in (BUNDLED / "fonts").rglob("*.tt[fc]")}
    assert {entry.path for entry in listed} == files
    for entry in listed:
        path = BUNDLED / entry.path
        found = faces_in(path)[entry.index_in_file]
        # The enclosing marks are a second cut of a font, listed under a name of their own.
        family = entry.family.replace("Enclosing Marks", "Noto Sans Symbols")
        assert (found.family, found.italic) == (family, entry.italic)
        assert "Open Font License" in (path.parent / "LICENSE.txt").read_text(encoding="utf-8")


def righteous(tag):
    """The font's bytes, where a table's entry lies in its directory, and the table's extent."""
    data = bytearray((BUNDLED / "fonts/righteous/Righteous_400Regular.ttf").read_bytes())
    entry = data.index(tag)
    return data, entry, *struct.unpack_from(">II", data, entry + 8)


@pytest.mark.parametrize("tag", [b"glyf", b"loca", b"cmap", b"hmtx"])
@pytest.mark.parametrize("damage", ["tag", "offset", "length", "unnamed"])
def test_a_damaged_table_directory_is_refused(fonts, tag, damage):
    data, entry, offset, length = righteous(tag)
    if damage in ("tag", "unnamed"):
        data[entry + 1] = 0xE9 if damage == "tag" else ord("z")
    else:
        extent = (offset + 8, length) if damage == "offset" else (offset, length // 2)
        struct.pack_into(">II", data, entry + 8, *extent)
    (fonts / "bad.ttf").write_bytes(data)
    with pytest.raises(Fault, match=r"`bad\.ttf` (is damaged|has no outlines)"):
        FontLibrary(fonts.parent)


def test_zeroed_outlines_are_refused_but_a_wrong_checksum_alone_is_not(fonts):
    data, entry, offset, length = righteous(b"glyf")
    data[entry + 4] ^= 0xFF
    (fonts / "mine.ttf").write_bytes(data)
    assert FontLibrary(fonts.parent).project_families == ("Righteous",)
    data[offset + length // 2 : offset + length] = bytes(length - length // 2)
    (fonts / "mine.ttf").write_bytes(data)
    with pytest.raises(Fault, match="`glyf` table"):
        FontLibrary(fonts.parent)


def test_a_static_cff2_font_prints(fonts, bar):
    font("Runes", 300, cff=True).save(fonts / "runes.otf")
    converted = TTFont(fonts / "runes.otf")
    convertCFFToCFF2(converted)
    converted.save(fonts / "runes.otf")
    assert bar() == 3


def test_game_signs_print_and_copy_in_any_style(typeset):
    signs = "♔♜♘⚀⚅♤♧🁣🂡🀇↺⇨⟳⤾"
    for style in ({}, {"bold": True, "italic": True}):
        specimen = typeset(signs, **style)
        assert (specimen.block.faults, specimen.copied().replace(" ", "")) == ((), signs)


def test_the_symbol_fonts_come_after_every_other_font_and_the_emoji(typeset, fonts):
    own = font("Mine")
    for table in own["cmap"].tables:
        table.cmap[ord("♜")] = "rune"
    own.save(fonts / "mine.ttf")
    assert typeset("♜♠♟", root=fonts.parent).faces == ["Mine", "NotoSansCJKsc-Regular"]
