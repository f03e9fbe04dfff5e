"""Eco Town as printed. Expected figures are typed from the game's rules."""

import re
from collections import Counter

import polib
import pytest
from PIL import ImageChops, ImageOps, ImageStat
from support import ROOT, Project, squeezed, sweep

GAME = "eco-town"
GREEN = ["草莓", "番茄", "胡萝卜", "西兰花", "蓝莓"]
SMALL = ["香蕉", "西瓜", "冰棍", "薯片", "汽水", "甜甜圈", "棒棒糖", "巧克力", "包子", "热狗"]
LARGE = ["汉堡", "方便面", "比萨", "珍珠奶茶", "炸鸡桶", "生日蛋糕"]
NUTRITIOUS = ["牛奶", "水煮蛋", "烤鱼", "玉米"]
FOODS = GREEN + SMALL + LARGE + NUTRITIOUS
CHARACTERS = ["清洁工呱呱", "大厨团团", "侦探阿狐", "绵绵奶奶", "狮子镇长", "淘气包小浣"]
NAMES = {*FOODS, *CHARACTERS, "垃圾袋", "垃圾箱", "魔法垃圾袋", "饱食度", "道德指数", "已使用"}


def printed_names(output):
    """Each front has its name standing alone, and no other piece's."""
    names = Counter()
    for place in output.placements():
        (name,) = NAMES.intersection(output.text_in(place).split())
        names[name] += 1
    return names


@pytest.fixture(scope="module")
def full(built):
    return built(GAME, "zh-CN", "color")


@pytest.mark.parametrize(
    ("players", "cards", "markers", "used"),
    sweep([(2, 68, 6, 4), (6, 72, 18, 12)], [(3, 69, 9, 6), (4, 70, 12, 8), (5, 71, 15, 10)]),
)
def test_every_piece_is_printed_as_often_as_the_rules_say(built, players, cards, markers, used):
    fewer = ("--players", players, "--backs", "none") if players < 6 else ()
    output = built(GAME, "zh-CN", "color", *fewer)
    assert printed_names(output) == {
        **dict.fromkeys(CHARACTERS, 1),
        **dict.fromkeys(GREEN, 2),
        **dict.fromkeys(SMALL + NUTRITIOUS, 1),
        **dict(zip(LARGE, [5, 5, 4, 4, 4, 4], strict=True)),
        "垃圾袋": players,
        "垃圾箱": 2,
        "魔法垃圾袋": 8,
        "饱食度": markers,
        "道德指数": markers,
        "已使用": used,
    }
    assert sum(place["file"] == "cards.pdf" for place in output.placements()) == cards
    assert f"可供{players}人游戏，共{cards}张卡牌" in squeezed(output.text("rulebook.pdf"))


def test_the_fifty_foods_say_what_they_leave(full):
    effects = Counter()
    for place in full.placements("food"):
        text = squeezed(full.text_in(place))
        effects[re.search(r"没有垃圾|占\d格", text)[0], "+1" in text] += 1
    assert effects == {
        ("没有垃圾", False): 10,
        ("占1格", False): 10,
        ("占2格", False): 26,
        ("占1格", True): 4,
    }


def test_a_back_does_not_tell_food_from_items(full):
    backs = [*full.placements("food", "back"), *full.placements("items", "back")]
    assert len(backs) == 60
    # Cards at the same place on their sheets lie alike on the pixels.
    firsts = {place["piece"]: place["rect_mm"] for place in reversed(backs)}
    twin = next(id for id, rect in firsts.items() if "food/" in id and rect == firsts["items/bin"])
    food, item = (full.face(piece, "back") for piece in (twin, "items/bin"))
    assert max(ImageStat.Stat(ImageChops.difference(food, item)).mean) < 1


def slot_centres(face):
    """Millimetres from the top to the middle of each white square down the left, at 127 dpi."""
    column = "".join("#" if min(face.getpixel((84, y))) > 250 else " " for y in range(face.height))
    return [(run.start() + run.end()) / 10 for run in re.finditer("#{40,}", column)]


def test_tucked_rubbish_lines_up_with_the_slots(full):
    first, second, third = slot_centres(full.face("bags/bag", dpi=127))
    upper, lower = slot_centres(full.face("food/burger", dpi=127))
    (magic,) = slot_centres(full.face("items/magic_bag", dpi=127))
    steps = [third - second, lower - upper, 88 + magic - third]
    assert steps == pytest.approx([second - first] * 3, abs=0.5)


@pytest.mark.parametrize(
    ("language", "name", "slots"),
    sweep(
        [("ar", "كعكة", "خانتين")],
        [("en", "BirthdayCake", "2slots"), ("de", "Geburtstagstorte", "2Fächer")],
    ),
)
def test_translations_leave_no_chinese(built, language, name, slots):
    output = built(GAME, language, "color")
    for file in output.manifest["files"]:
        assert not re.findall("[\u3000-\u9fff\uff00-\uffef]", output.text(file)), file
    cake = squeezed(output.text_in(output.placements("food/cake")[0]))
    assert name in cake
    assert slots in cake
    assert len(output.pdf("rulebook.pdf")) == 8


def test_the_traditional_edition_has_no_simplified_character():
    catalog = polib.pofile(ROOT / "games/eco-town/locales/zh-TW.po")
    text = "".join(entry.msgstr for entry in catalog.translated_entries())
    assert "環保小鎮" in text
    # Big5, Taiwan's character set, has no simplified forms.
    assert {char for char in text if char >= "一" and not char.encode("cp950", "ignore")} == set()


def test_arabic_cards_are_mirrored_and_still_line_up(built, full):
    arabic = built(GAME, "ar", "color")
    for piece in ("bags/bag", "food/burger", "items/magic_bag"):
        mirrored = ImageOps.mirror(arabic.face(piece, dpi=127))
        usual = slot_centres(full.face(piece, dpi=127))
        assert slot_centres(mirrored) == pytest.approx(usual, abs=0.5), piece


def test_cards_can_show_two_languages(tmp_path):
    shown = {
        "food/milk": ["牛奶", "Milk", "占1格", "1slot"],
        "items/bin": ["所有人", "everyone’s"],
        "items/magic_bag": ["全装满了", "Allfull?"],
        "characters/rascal": ["装得下", "ifithasroom"],
        "bags/bag": ["跳过进食阶段", "Skiptheeatingphase"],
    }
    only = [word for piece in shown for word in ("--only", piece)]
    output = Project.bundled(tmp_path, GAME).build("--lang", "zh-CN+en", "--backs", "none", *only)
    for piece, words in shown.items():
        text = squeezed(output.text_in(output.placements(piece)[0]))
        assert [word for word in words if word not in text] == [], piece
