import random

import pytest

from generator.base.markup import Span, escape, icons_in, parse, plain


@pytest.mark.parametrize(
    "text",
    [
        *("3 * 4 * 5", "3*4 or 5*6", "*", "a ** b", "10:30:45", "a:b", "* one\n* two", "*****"),
        *("cost*, gain*.", "**never closed", r"C:\games\new", "<b>x</b> _y_ %n", ":1up:", "****"),
    ],
)
def test_anything_else_is_printed_as_typed(text):
    assert parse(text) == (Span(text),)


def test_emphasis_works_beside_chinese_and_its_punctuation():
    assert parse("先**注意：**抽*「两」*张") == (
        Span("先"),
        Span("注意：", bold=True),
        Span("抽"),
        Span("「两」", italic=True),
        Span("张"),
    )


def test_emphasis_nests_and_reaches_icons():
    assert parse("*a **b:coin:***") == (
        Span("a ", italic=True),
        Span("b", True, True),
        Span("coin", True, True, icon=True),
    )
    assert parse("**a****b**") == (Span("a", bold=True), Span("b", bold=True))


def test_a_backslash_makes_markup_plain():
    assert parse(r"\*a\* \:coin: \\") == (Span("*a* :coin: \\"),)
    assert plain("**3**:coin:") == "3:coin:"


def test_escaped_text_comes_back_whole():
    chance = random.Random(1)
    for _ in range(500):
        text = "".join(chance.choices("*:\\a 粗", k=chance.randint(1, 12)))
        assert parse(escape(text)) == (Span(text),)


def test_icons_are_listed_without_letters_and_signs():
    assert icons_in("★ © 3 💵 :金币: 🕵️‍♂️ 🛣️🛣 ❤️ \\:no:") == ["💵", ":金币:", "🕵‍♂", "🛣", "🛣", "❤"]


@pytest.mark.parametrize(
    "text",
    [
        *("Roll 2*d6 + 3*level.", "Deal X*2, heal Y*3.", "攻击力*2，防御力*3", "2*X*Y"),
        *("ATK*DEF and HP*level", "(a+b)*c + (d+e)*f", "2*a + 3*b + 4*c", "💵*2 or 💎*3"),
        *("2*攻击力，3*防御力", "a*b+c*d", "공격력*2, 방어력*3"),
        *("[2]{R}", "[a]{1}", "[a] {.b}", "[a]{}", "a]{.b}", "[a]{x=1}", r"\[a\]", "[[a]"),
    ],
)
def test_products_and_brackets_print_as_typed_without_a_doubt(text):
    doubtful = []
    assert parse(text, doubtful=doubtful) == (Span(text),)
    assert doubtful == []


@pytest.mark.parametrize(
    ("text", "italic", "is_doubtful"),
    [
        *(("*draw 2*.", "draw 2", False), ("Gain *2* or *3*", "23", False)),
        *(("抽*2*张", "2", False), ("先*弃牌*再抽", "弃牌", False), ("*抽2*张", "抽2", False)),
        *(("*Roll 2*d6 now*", "Roll 2*d6 now", False), ("*2*nd and *3*rd", "23", False)),
        *(("a*b*c", "b", True), ("2*d6 (see note*)", "d6 (see note", True)),
        *(("获得3*金币*和", "金币", True), ("攻击*等级*2", "等级", True)),
        *(("攻击*等级*倍率", "等级", True), ("伤害=骰子*距离*三", "距离", True)),
        *(("攻击*2*等级", "2", True), ("攻击*2*次", "2", False), ("骰子*距离*X", "距离", True)),
        *(("长*宽*高*密度", "宽", True), ("先*弃牌*再*抽牌*吧", "弃牌抽牌", False)),
        *(("金*人口，木*人口", "人口，木", True), ("攻击*等级*最高的单位", "等级", False)),
        ("骰子*（距离+1）*三", "（距离+1）", True),
    ],
)
def test_italics_stay_and_are_doubted_where_they_could_multiply(text, italic, is_doubtful):
    doubtful = []
    spans = parse(text, doubtful=doubtful)
    assert "".join(span.text for span in spans if span.italic) == italic
    assert bool(doubtful) == is_doubtful


def test_spans_nest_and_hold_brackets_emphasis_and_icons():
    assert parse("[a [1] [**b**:c:]{color=red}]{.x lang=ja}.") == (
        Span("a [1] ", attributes=(".x", "lang=ja")),
        Span("b", True, attributes=(".x", "lang=ja", "color=red")),
        Span("c", icon=True, attributes=(".x", "lang=ja", "color=red")),
        Span("."),
    )


def test_an_escaped_span_is_text():
    assert plain(r"[a]\{.b}") == "[a]{.b}"
    chance = random.Random(2)
    for _ in range(500):
        text = "".join(chance.choices(["[", "]", "{.a}", "]{color=red}", *"\\*:a{}"], k=8))
        assert parse(escape(text)) == (Span(text),)
