"""Each script, as printed in the PDF and as copied from it."""

import pytest
import uharfbuzz as hb
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

from generator.base.color import Color
from generator.base.frame import Stamp

SENTENCES = [
    ("en", "The office’s final raffle", "NotoSans-Regular"),
    ("pseudo", "Ţĥé ƒîñåļ öƒƒéŕ", "NotoSans-Regular"),
    ("pl", "Łódź, český, Tiếng Việt", "NotoSans-Regular"),
    ("ru", "Возьмите две карты", "NotoSans-Regular"),
    ("el", "Τραβήξτε δύο κάρτες", "NotoSans-Regular"),
    ("zh-CN", "抽两张「装备」，共𠮷3元。", "NotoSansCJKsc-Regular"),
    ("zh-TW", "抽兩張「裝備」。", "NotoSansCJKtc-Regular"),
    ("zh-HK", "抽兩張「裝備」。", "NotoSansCJKhk-Regular"),
    ("ja", "カードを２枚引く。", "NotoSansCJKjp-Regular"),
    ("ko", "카드를 두 장 뽑습니다.", "NotoSansCJKkr-Regular"),
    ("th", "จั่วการ์ดที่น้ำผึ้ง", "NotoSansThai-Regular"),
    ("ar", "اسحب بطاقتين لا أكثر", "NotoSansArabic-Regular"),
    ("he", "משכו שני קלפים", "NotoSansHebrew-Regular"),
]


@pytest.mark.parametrize(("language", "text", "face"), SENTENCES)
def test_a_language_is_set_in_its_own_face_and_copies_back(typeset, language, text, face):
    specimen = typeset(text, language)
    assert not specimen.block.faults
    assert set(specimen.faces) == {face}
    assert specimen.copied() == text


@pytest.mark.parametrize(
    ("language", "text", "face"), [row for row in SENTENCES if row[0] != "pseudo"]
)
def test_a_game_in_each_script_builds_with_the_bundled_fonts(project, language, text, face):
    project.edit("games/orchard/game.yaml", "language: en", f"language: {language}")
    project.write("cards/orchard/fruit.yaml", f"cards: [{{id: one, name: One, text: '{text}'}}]")
    output = project.build()
    assert text in output.text("cards.pdf")
    runs = output.pdf("cards.pdf")[0].get_objects([FPDF_PAGEOBJ_TEXT])
    assert any(face in run.get_font().get_base_name() for run in runs)


def test_each_region_has_its_own_letterforms(typeset):
    pictures = {
        typeset("骨直", tag, size=30).picture().tobytes() for tag in ("zh-CN", "zh-TW", "ja")
    }
    assert len(pictures) == 3


def test_arabic_letters_join_even_across_bold_and_with_tracking(typeset):
    (alone,) = typeset("ع", "ar").block.items
    for specimen in (typeset("ع**ع**ع", "ar"), typeset("ععع", "ar", tracking=0.2)):
        forms = [glyph for run in specimen.block.items for glyph in run.ids]
        assert len({*forms, *alone.ids}) == 4  # first, middle, last and alone
    assert typeset("ععع", "ar", tracking=0.2).block.width == typeset("ععع", "ar").block.width


@pytest.mark.parametrize(
    ("language", "words"), [("ar", ("ادفع", "ثم", "اسحب")), ("he", ("שלמו", "ואז", "משכו"))]
)
def test_wrapped_lines_run_from_the_right_and_from_the_top(typeset, language, words):
    first, second, third = words
    text = f"{first} 12 Vice City {second} 34 {third} 56 {third}"
    width = typeset(text.partition(" 34")[0], language).block.width + 1
    specimen = typeset(text, language, width)
    twelve, vice, city, four, six = map(specimen.position, ("12", "Vice", "City", "34", "56"))
    assert vice[0] < city[0] < twelve[0]
    assert six[0] < four[0]
    assert [place[1] for place in (twelve, vice, city, four, six)] == [0, 0, 0, 1, 1]
    rights = [line.left + line.width for line in specimen.block.lines]
    assert rights == pytest.approx([width, width])


def test_brackets_and_icons_follow_the_direction(typeset):
    # From left to right. A bracket stays with the Latin word that it belongs to.
    assert typeset("אב 💵3 (גד) ab (cd)", "he").lines == ["ab (cd) )דג( 3💵 בא"]
    (hebrew,), (latin,) = typeset("א(", "he").block.items, typeset(")", "he").block.items
    assert hebrew.ids[0] == latin.ids[0]
    assert typeset("ab \u2067אב 12!\u2069 cd").lines == ["ab !12 בא cd"]


def test_start_and_end_follow_the_direction(typeset):
    assert typeset("Vice", "ar", 50).ink()[2] == pytest.approx(50, abs=0.4)
    assert typeset("שלום", "en", 50).ink()[2] == pytest.approx(50, abs=0.4)
    assert typeset("שלום", "he", 50, align="end").ink()[0] == pytest.approx(0, abs=0.4)
    assert typeset("שלום", "he", 50, align="left").ink()[0] == pytest.approx(0, abs=0.4)


def test_each_cluster_falls_back_alone(typeset):
    titles = ("ZCOOL KuaiLe", "Nunito")
    faces = typeset("星★≥", "zh-CN", fonts=titles).faces
    assert faces == ["ZCOOLKuaiLe-Regular", "NotoSansCJKsc-Regular", "Nunito-Regular"]
    assert typeset("星Я", "zh-CN").faces == ["NotoSansCJKsc-Regular", "NotoSans-Regular"]
    assert typeset("aq\u0353", fonts=("Righteous",)).faces == [
        "Righteous-Regular",
        "NotoSans-Regular",
    ]


def test_chinese_title_faces_are_for_simplified_chinese(typeset):
    assert typeset("直", "ja", fonts=("Smiley Sans",)).faces == ["NotoSansCJKjp-Regular"]
    assert typeset("直", "zh-Hant", fonts=("ZCOOL KuaiLe",)).faces == ["NotoSansCJKtc-Regular"]
    assert typeset("Eco", "de", fonts=("ZCOOL KuaiLe", "Nunito Black")).faces == ["Nunito-Black"]


def test_bold_and_italic_are_real_where_a_family_has_them(typeset):
    red = Color(1, 0, 0)
    specimen = typeset("a**b***c*", bold_color=red)
    assert typeset("***a***").faces == ["NotoSans-BoldItalic"]
    assert specimen.faces == ["NotoSans-Regular", "NotoSans-Bold", "NotoSans-Italic"]
    assert [run.color == red for run in specimen.block.items] == [False, True, False]
    assert typeset("*中*", "zh-CN").block.items[0].slant > 0
    (title,) = typeset("***中***", "zh-CN", fonts=("Smiley Sans",)).block.items
    assert (title.slant, title.embolden) == (0, 0)


def test_pictographs_are_emoji_and_signs_are_letters(typeset):
    specimen = typeset("★©↔3#🛣🏎🕵🏝️©️1️⃣❤👍🏽:gi-pistol-gun:")
    icons = [item.text for item in specimen.block.items if isinstance(item, Stamp)]
    assert icons == ["🛣", "🏎", "🕵", "🏝️", "©️", "1️⃣", "❤", "👍🏽", ":gi-pistol-gun:"]
    assert not specimen.block.faults


@pytest.mark.parametrize(
    ("text", "named"), [("aᚠᚠ", "U+16A0"), ("🇩🇪", "U+1F1E9"), ("\ud800", "U+D800")]
)
def test_a_missing_glyph_is_named_and_drawn_as_a_box(typeset, text, named):
    specimen = typeset(text)
    (fault,) = specimen.block.faults
    assert (fault.code, named in fault.message, "fonts/" in fault.hint) == (
        "missing-glyph",
        True,
        True,
    )
    assert specimen.ink()[2] == pytest.approx(specimen.block.width, abs=0.6)


def test_an_unknown_icon_or_font_is_a_fault(typeset):
    assert [fault.code for fault in typeset("a :nope: b").block.faults] == ["unknown-icon"]
    assert typeset("a", fonts=("Nunitto",)).block.faults[0].hint == "did you mean `Nunito`?"


def test_control_characters_print_nothing(typeset):
    specimen = typeset("a\tb\0\x1b\ufeff\u200bc\r\nd\u2028\ne\n")
    assert specimen.lines == ["a bc", "d", "", "e"]
    assert not specimen.block.faults
    assert typeset("").block.height == 0


@pytest.mark.parametrize("language", ["zh-CN", "zh-TW", "zh-HK", "ja", "ko"])
def test_the_short_way_for_ideographs_agrees_with_harfbuzz(typeset, language):
    signs = "0123456789，。、；：！？）」』】》〉〕］｝．（「『【《〈〔［｛"
    text = "".join(f"{chr(0x4E00 + 37 * n)}{signs[n % len(signs)]}" for n in range(500)) + "1147"
    (run,) = typeset(text, language).block.items
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.language = language
    buffer.guess_segment_properties()
    face = hb.Face(hb.Blob.from_file_path(run.face.path), run.face.index_in_file)
    hb.shape(hb.Font(face), buffer)
    assert list(run.ids) == [info.codepoint for info in buffer.glyph_infos]
    assert list(run.advances) == [place.x_advance for place in buffer.glyph_positions]


def test_chinese_follows_a_right_to_left_override(typeset):
    forwards = [glyph for run in typeset("一二三", "zh-CN").block.items for glyph in run.ids]
    run, *_ = typeset("\u202e一二三\u202c", "zh-CN").block.items
    assert list(run.ids) == forwards[::-1]
