"""Breaking, fitting and placing lines. At the default 9 pt a Chinese character is EM wide."""

import random
from itertools import accumulate

import pyphen
import pytest
from icu4py.breakers import LineBreaker

from generator.base.frame import Stamp
from generator.text.breaks import Breaks, hyphenator
from generator.text.writing_system import CLOSING_MARKS, OPENING_MARKS, writing_system_of

EM = 9 * 25.4 / 72
CHINESE = "支付💵3，抽两张「装备」；若有警察（或“卧底”）则得💵+5、★3或💵−1……然后结束回合。"


@pytest.mark.parametrize("align", ["start", "center", "justify"])
def test_chinese_punctuation_and_icons_keep_their_company(typeset, align):
    for halves in range(9, 50):
        specimen = typeset(CHINESE, "zh-CN", halves * EM / 2, align=align)
        assert specimen.block.fits
        assert "".join(specimen.lines) == CHINESE
        for line in specimen.lines:
            assert line[0] not in "，。、；」）”…"
            assert line[-1] not in "「（“💵★+−"
        assert len(specimen.lines[-1].rstrip("。")) > 1


def test_japanese_small_kana_start_no_line(typeset):
    for width in range(4, 12):
        lines = typeset("ショップでチョコレートとジュースを買った", "ja", width * EM).lines
        assert not {line[0] for line in lines} & set("ョッューっ")


def test_thai_and_korean_break_between_words(typeset):
    assert typeset("จ่ายสามเหรียญ", "th", 12).lines == ["จ่ายสาม", "เหรียญ"]
    assert typeset("카드를 뽑습니다", "ko", 6 * EM).lines == ["카드를", "뽑습니다"]
    assert typeset("뽑았습니다", "ko", 3 * EM).lines == ["뽑았습", "니다"]


def test_an_icon_stays_with_its_number_across_a_space(typeset):
    assert typeset("Now pay 💵 3 more", width=18).lines == ["Now pay", "💵 3 more"]


def test_the_short_way_for_chinese_breaks_agrees_with_icu():
    chance = random.Random(2)
    text = "".join(chance.choices("牌堆顶" * 8 + CLOSING_MARKS + OPENING_MARKS + "a“”…—", k=3000))
    for tag in ("zh-CN", "ja"):
        allowed = Breaks(text, [], writing_system_of(tag), False).allowed
        expected = list(accumulate(map(len, LineBreaker(text, f"{tag}@lb=strict"))))
        assert list(filter(allowed, range(1, len(text) + 1))) == expected


def test_no_last_line_has_one_character(typeset):
    assert typeset("一二三四五六。", "zh-CN", 5 * EM).lines == ["一二三四", "五六。"]
    assert typeset("Go up to level 2.", width=21).lines == ["Go up to", "level 2."]
    assert typeset("垃圾袋", "zh-CN", 2.6 * EM, min_size=6).lines == ["垃圾袋"]
    assert typeset("垃圾袋", "zh-CN", 2.6 * EM).lines == ["垃圾", "袋"]


def test_centred_lines_are_balanced_and_keep_words_whole(typeset):
    def centred(text, language, width):
        return typeset(text, language, width, align="center").lines

    assert centred("one two six ten one two", "en", 32) == ["one two six", "ten one two"]
    assert centred("抽两张牌，然后结束回合", "zh-CN", 9 * EM) == ["抽两张牌，", "然后结束回合"]
    assert centred("超级市场购物中心广场", "zh-CN", 8 * EM)[0] in ("超级市场", "超级市场购物")


def test_shrinking_comes_before_hyphens_and_hyphens_before_failing(typeset):
    word = "Müllverbrennung"
    shrunk = typeset(word, "de", 21, min_size=6)
    assert (shrunk.lines, shrunk.block.fits) == ([word], True)
    assert not typeset(word, "de", 21, size=shrunk.block.size + 0.25, hyphenate=False).block.fits
    assert typeset(word, "de", 18).lines == ["Müllver-", "brennung"]
    assert typeset("достопримечательность", "ru", 24).lines == ["достопримеча-", "тельность"]
    whole = typeset(word, "de", 18, min_size=8, hyphenate=False)
    assert (whole.lines, whole.block.fits, whole.block.size) == ([word], False, 8)


def test_a_paragraph_is_hyphenated_only_where_it_would_be_very_ragged(typeset):
    lines = typeset(
        "Die Entsorgungsgebühren zahlt jeder von euch am Ende der Runde", "de", 34
    ).lines
    assert lines[0] == "Die Entsorgungsge-"
    assert "-" not in "".join(typeset("Jeder Spieler nimmt einen Spielstein " * 3, "de", 50).lines)


def test_a_soft_hyphen_shows_only_where_it_breaks(typeset):
    assert typeset("Auf\xadlage", "de").lines == ["Auflage"]
    assert typeset("Auf\xadlage", "de", 8, hyphenate=False).lines == ["Auf-", "lage"]


@pytest.mark.parametrize(
    ("tag", "name", "words"),
    [
        ("en", "en_US", "hyphenation Equipment neighbourhood"),
        ("fr", "fr", "anticonstitutionnellement déchèterie"),
        ("el", "el", "ανακύκλωση σκουπίδια"),
        ("ru", "ru", "Переработка"),
    ],
)
def test_hyphenation_agrees_with_pyphen(tag, name, words):
    reference = pyphen.Pyphen(lang=name, left=3, right=3)
    for word in words.split():
        assert hyphenator(tag).points(word) == reference.positions(word) != []


def test_only_something_as_long_as_an_address_is_cut_anywhere(typeset):
    address = "https://example.org/international0123456789"
    specimen = typeset(address, width=15)
    assert (specimen.block.fits, "".join(specimen.lines)) == (True, address)
    assert not typeset("1234567890", width=10).block.fits


def test_text_shrinks_to_its_height_and_lines_and_is_never_cut(typeset):
    text = "一二三四五六七八九十" * 2
    assert typeset(text, "zh-CN", 8 * EM, max_lines=2, min_size=6).block.size == 7
    assert typeset(text, "zh-CN", 8 * EM, 2.6 * EM, min_size=6).block.size == 7
    over = typeset(text, "zh-CN", 8 * EM, EM, min_size=6)
    assert (over.block.fits, over.block.size, "".join(over.lines)) == (False, 6, text)


def test_widths_are_those_of_the_longest_word_and_line(typeset):
    narrowest, widest = typeset("a wonderful day\nout").widths()
    assert narrowest == pytest.approx(typeset("wonderful").block.width, abs=0.05)
    assert typeset("a wonderful day\nout", width=widest).lines == ["a wonderful day", "out"]


@pytest.mark.parametrize(
    ("text", "tag"), [("so it is on the way to " * 4, "en"), (CHINESE, "zh-CN")]
)
def test_justified_lines_reach_both_edges(typeset, text, tag):
    block = typeset(text, tag, 40, align="justify").block
    for line in block.lines[:-1]:
        run = line.items[-1]
        blank = EM / 2 if run.texts[-1] in CLOSING_MARKS else 0
        assert run.x + sum(run.advances) * EM / 1000 - blank == pytest.approx(40, abs=0.05)
    assert block.lines[-1].width < 40


@pytest.mark.parametrize(
    ("text", "font"),
    [
        *(("8", font) for font in ("Noto Sans", "Noto Sans CJK", "Nunito Black", "Righteous")),
        *(("国王", font) for font in ("Noto Sans CJK", "ZCOOL KuaiLe", "Smiley Sans")),
        ("《国王》", "Noto Sans CJK"),
        ("⚫", "Noto Sans"),
    ],
)
def test_text_sits_in_the_middle_of_its_box(typeset, text, font):
    style = {"fonts": (font,), "size": 30, "align": "center", "tracking": 0.1}
    specimen = typeset(text, "zh-CN", 60, **style)
    left, top, right, bottom = specimen.ink()
    assert (left + right) / 2 == pytest.approx(30, abs=0.6)
    assert (top + bottom) / 2 == pytest.approx(specimen.block.height / 2, abs=0.3)


def test_all_faces_share_a_baseline_and_large_icons_get_room(typeset):
    block = typeset("国aก💵\n💵", "zh-CN", fonts=("Righteous",), icon_scale=2).block
    first, second = block.lines
    assert {item.y for item in first.items[:-1]} == {first.baseline}
    assert second.top == pytest.approx(2.3 * EM)


def test_any_mixture_loses_nothing_and_keeps_to_its_box(typeset):
    parts = [
        *("支付", "，", "（", "）", " ", "\n", "\xad", "💵", "3", "★", "office", "international"),
        *("e\u0301", "\u200d", "\u200b", "\u2067", "\u3000", "\ufe0e", "السَّلَامُ", "שלום", "(", "น้ำ"),
    ]
    chance = random.Random(3)
    for _ in range(400):
        text = "".join(chance.choices(parts, k=chance.randint(1, 14)))
        width = chance.choice([0, 8, 20, 35])
        tag = chance.choice(["zh-CN", "en", "ar", "th"])
        align = chance.choice(("start", "center", "end", "left", "right", "justify"))
        specimen = typeset(text, tag, width, min_size=7, align=align)
        printed = "".join(specimen.lines)
        assert sorted(filter(str.isalnum, printed)) == sorted(filter(str.isalnum, text))
        assert specimen.block.width <= width + 0.001 or not specimen.block.fits
        assert all(isinstance(item, Stamp) or 0 not in item.ids for item in specimen.block.items)
