"""Each of Eco Town's rule values reaches every place that states it."""

import re

import pytest
import yaml
from support import Project

GAME = "games/eco-town/game.yaml"
# Every value is new, and the worked example can still be played.
CHANGED = {
    "age": 9,
    "minutes": {"shortest": 25, "longest": 45},
    "satiety": 5,
    "morality": 4,
    "bag_slots": 5,
    "magic_slots": 1,  # a check keeps it so
    "draw": 7,
    "plays": {"food": 8, "item": 9},
    "rubbish": {"small": 2, "large": 3, "nutritious": 2},
    "nutrition": 6,
    "hunger": 2,
    "dump_cost": 3,
    "litter_cost": 13,
    "bin_reward": 14,
    "magic_penalty": 15,
    "aid": {"uses": 2, "morality": 16, "satiety": 17},
    "ability_uses": 3,
    "two_player_hand": 18,
}
# What each value makes a piece, the cover, the rules or the aid say. Icons are left out.
STATED = {
    "age": {"cover": "9岁以上"},
    "minutes.shortest": {"cover": "25–"},
    "minutes.longest": {"cover": "–45分钟"},
    "satiety": {"rules": "每人拿5个", "aid": "上限：5，"},
    "morality": {"items/bin": "补至4", "rules": "和4个", "aid": "，4。人物技能"},
    "bag_slots": {"bags/bag": "12345", "rules": "只有5格"},
    "draw": {"rules": "摸7张牌", "aid": "摸7张牌"},
    "plays.food": {"rules": "8张食物卡", "aid": "8张食物"},
    "plays.item": {"rules": "9张道具卡", "aid": "9张道具"},
    "rubbish.small": {
        "food/banana": "占2格",
        "items/magic_bag": "一张2格的",
        "rules": "街头小吃2–10",
        "aid": "占2格。",
    },
    "rubbish.large": {"food/burger": "占3格", "rules": "外卖大餐3–26", "aid": "占3格！"},
    "rubbish.nutritious": {"food/milk": "占2格", "rules": "营养食品2+", "aid": "占2格。回复"},
    "nutrition": {"food/milk": "回复6", "rules": "+64牛奶", "aid": "回复6"},
    "hunger": {"rules": "都要失去2", "aid": "没有吃东西−2"},
    "dump_cost": {"rules": "失去3，放进别人", "aid": "装得下）−3"},
    "litter_cost": {"rules": "每张失去13", "aid": "每丢掉一张−13"},
    "bin_reward": {"items/bin": "回复14", "rules": "袋子，回复14", "aid": "回复14"},
    "magic_penalty": {"items/magic_bag": "失去15", "rules": "一张，并失去15", "aid": "失去15"},
    "aid.uses": {"bags/bag": "每局2次", "rules": "补助（每局2次）", "aid": "（每局2次）"},
    "aid.morality": {"bags/bag": "失去16", "rules": "阶段，失去16", "aid": "−16"},
    "aid.satiety": {"bags/bag": "回复17", "rules": "回复17。这个回合", "aid": "+17"},
    "ability_uses": {"characters/chef": "每局3次", "rules": "技能，每局3次", "aid": "技能每局3次"},
    "two_player_hand": {"rules": "每人先摸18张"},
}


def leaves(values, prefix=""):
    for name, value in values.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    project = Project.bundled(tmp_path_factory.mktemp("eco"), "eco-town")
    game = yaml.safe_load(project.read(GAME))
    before = {name: value for name, value in leaves(game["rules"]) if isinstance(value, int)}
    after = dict(leaves(CHANGED))
    assert {name for name in before if before[name] != after[name]} == set(STATED)
    assert set(before) - set(STATED) == {"magic_slots"}
    project.write(
        GAME, yaml.safe_dump(game | {"rules": game["rules"] | CHANGED}, allow_unicode=True)
    )
    return project.build("--backs", "none")


@pytest.fixture(scope="module")
def book(changed):
    cover, *rules, aid = changed.pages("rulebook.pdf")
    return {"cover": cover, "rules": "".join(rules), "aid": aid}


@pytest.mark.parametrize("rule", STATED)
def test_a_changed_value_is_printed_wherever_it_is_stated(changed, book, rule):
    for where, words in STATED[rule].items():
        text = book.get(where) or changed.text_in(changed.placements(where)[0])
        assert words in re.sub(r"\s|:[a-z]+:", "", text), where


def test_tokens_follow_the_rules(changed):
    printed = [len(changed.placements(f"tokens/{id}")) for id in ("satiety", "morality", "used")]
    assert printed == [5 * 6, 4 * 6, (2 + 3) * 6]
