"""Vice City as printed, against figures typed from the original rules."""

import functools
import re
from collections import Counter

import pytest
from support import Project, squeezed, sweep

GAME = "vice-city"

# Each card's name, and what else it has to say.
EQUIPMENT = {
    "突击步枪": ["阈值−1", "🎯狙击手", "价格💵3"],
    "跑车": ["多走3步", "🚧路障", "价格💵3"],
    "黑客": ["最上面3张", "1张弃掉", "线人", "价格💵3"],
    "打手": ["重掷1次", "🚓巡逻队", "价格💵3"],
    "防弹背心": ["免疫1次资产损失", "🔨突袭", "🎯狙击手", "价格💵3"],
    "夜视镜": ["不受惩罚", "💊缉毒组", "价格💵3"],
}
POLICE = {
    "巡逻队": ["损失💵3", "👥打手", "贿赂💵2"],
    "突袭": ["1处地产", "损失💵4", "🦺防弹背心", "摆平💵4"],
    "线人": ["少走2步", "💻黑客", "封口💵2"],
    "路障": ["暂停1回合", "跑车", "绕行💵2"],
    "缉毒组": ["热度立即+3", "🔦夜视镜", "支付💵3"],
    "狙击手": ["损失💵5", "帝国声望−2", "🦺防弹背心", "突击步枪", "不收钱"],
}
TREASURE = {
    "黄金泳池": ["★+8", "收入+💵1", "永久"],
    "粉色超跑": ["★+5", "多走1步", "永久"],
    "钻石项链": ["★+6", "纯帝国声望"],
    "私人游艇": ["★+7", "热度上限+2", "永久"],
    "海岛别墅": ["★+8", "纯帝国声望"],
    "传奇车牌": ["★+5", "每处地产收入+💵1", "永久"],
}
# The names of those cards, then of a banknote and a number card.
NAMES = {
    "zh-CN": " ".join([*EQUIPMENT, *POLICE, *TREASURE, "现金", "点数{}"]),
    "en": """AssaultRifle SportsCar Hacker Enforcer BodyArmour NightVision
        Patrol Raid Informant Roadblock DrugSquad Sniper
        GoldenPool PinkSupercar DiamondNecklace PrivateYacht IslandVilla LegendaryPlate
        Cash Rollof{}""",
    "de": """Sturmgewehr Sportwagen Hacker Schläger Schutzweste Nachtsichtgerät
        Streife Razzia Spitzel Straßensperre Drogenfahndung Scharfschütze
        GoldenerPool PinkerBolide Diamantcollier Privatjacht Inselvilla Kultkennzeichen
        Geld Wurf:{}""",
}
GRID = """
    hideout  road   laundry road     police road    property
    road     arms   road    property road   police  road
    laundry  road   highway road     heist  road    laundry
    road     police road    beach    road   arms    road
    property road   laundry road     police road    property
    road     heist  road    arms     road   highway road
    laundry  road   police  road     heist  road    mansion
"""

# A rule's value in `house`, another, and the phrase that shows it in each part of the game.
RULES = {
    "winning_prestige": (30, 34, {"map": "★{}获胜", "book": "攒到{}点", "aid": "👑★{}"}),
    "dice": (2, 3, {"map": "掷{}颗骰子，最多", "book": "掷{}颗骰子，点数", "aid": "掷{}颗骰子"}),
    "action_points": (1, 5, {"map": "花{}个行动点", "book": "有{}个行动点", "aid": "{}个行动点"}),
    "action_cost": (1, 4, {"map": "{}AP+本钱", "book": "{}AP+本钱", "aid": "{}AP+本钱"}),
    "start_cash": (8, 9, {"book": "每人拿💵{}"}),
    "bank_cash": (60, 41, {}),  # the counts show it
    "head_start": (1, 2, {"book": "比前一位多★{}"}),
    "property_cost": (5, 11, {"map": "💵{}：收购", "book": "💵{}停在无主", "aid": "💵{}：收购"}),
    "property_prestige": (3, 6, {"map": "★+{}，收入", "book": "旗帜，★+{}", "aid": "旗帜，★+{}"}),
    "property_income": (2, 7, {"map": "，收入+💵{}", "book": "带来💵{}", "aid": "地产+💵{}"}),
    "equipment_cost": (
        3,
        12,
        {
            "cards": "价格💵{}",
            "map": "💵{}：任选",
            "book": "💵{}停在:pistol:",
            "aid": "💵{}停在:pistol:",
        },
    ),
    "bribe_cost": (2, 13, {"book": "💵{}）甩掉", "aid": "💵{}手里"}),
    "laundry_cash": (2, 8, {"map": "+💵{}，可", "book": "从银行拿💵{}", "aid": "+💵{}，可"}),
    "laundry_heat": (1, 3, {"map": "可🔥−{}", "book": "还可以让热度−{}", "aid": "可🔥−{}"}),
    "laundry_cooling": (2, 6, {"map": "AP：🔥−{}", "book": "热度−{}；", "aid": "热度−{}；"}),
    "beach_cash": (3, 5, {"book": "还能获得💵{}"}),
    "police_prestige": (3, 9, {"book": "之后，获得★{}"}),
    "exact_steps": (0, 0, {}),
    "beach_cooling": (6, 7, {"map": "AP：🔥−{}+", "book": "🌴则−{}", "aid": "🌴则−{}"}),
    "highway_steps": (3, 14, {"map": "再走{}步", "book": "马上再走{}步", "aid": "再走{}步"}),
    "police_cards": (1, 2, {"map": "抽{}张警方卡🔥", "book": "抽{}张警方卡，"}),
    "police_heat": (2, 5, {"map": "警方卡🔥+{}", "book": "警方卡，热度+{}", "aid": "卡🔥+{}"}),
    "treasure_cards": (1, 2, {"map": "抽{}张宝藏", "book": "抽{}张宝藏", "aid": "抽{}张宝藏"}),
    "treasure_limit": (1, 3, {"map": "每人限{}张", "book": "每局限抽{}张", "aid": "每人限{}张"}),
    "treasure_heat": (
        3,
        6,
        {"map": "宝藏卡🔥+{}", "book": "会让热度+{}", "aid": "宝藏卡🔥+{}"},
    ),
    "heist_dice": (1, 3, {"book": "再掷{}颗"}),
    "heist_heat": (3, 4, {"map": "★+11🔥+{}", "book": "成功时+{}", "aid": "★+11🔥+{}"}),
    "start_heat": (0, 1, {"book": "放在🔥{}"}),
    "heat_decay": (1, 2, {"map": "，🔥−{}", "book": "然后热度−{}", "aid": "，🔥−{}"}),
    "wanted_heat": (4, 8, {"map": "{}或更高", "book": "{}或更高", "aid": "{}或更高"}),
    "wanted_cards": (1, 3, {"map": "更高：抽{}张", "book": "更高，抽{}张", "aid": "更高：抽{}张"}),
    "heat_limit": (10, 11, {"map": "达到{}，全面", "book": "达到上限{}", "aid": "达到{}，全面"}),
    "raid_cash": (6, 15, {"map": "损失💵{}和", "book": "损失💵{}和", "aid": "损失💵{}和"}),
    "raid_properties": (1, 2, {"map": "和{}处地产", "book": "和{}处地产", "aid": "和{}处地产"}),
    "raid_heat": (4, 5, {"map": "重置为{}", "book": "重置为{}", "aid": "重置为{}"}),
}
SUPPLY = {"rounds": 19, "equipment_copies": 1, "police_copies": 4, "treasure_copies": 3}


@functools.cache
def page_texts(output, name):
    return [output.text_page(name, page).get_text_range() for page in output.numbers(name)]


@functools.cache
def parts(output):
    *book, aid, _scores = page_texts(output, "rulebook.pdf")
    texts = {"cards": "".join(printed_cards(output))}
    texts |= {"map": "".join(page_texts(output, "boards.pdf"))}
    texts |= {"book": "".join(book), "aid": aid}
    return {part: squeezed(text) for part, text in texts.items()}


def printed_cards(output):
    """The text of every card front, as read from the sheets."""
    cards = (place for place in output.placements() if place["file"] == "cards.pdf")
    return [squeezed(output.text_in(place)) for place in cards]


@pytest.fixture(scope="module")
def edition(built):
    """German is in gray, as the test of legibility has it."""
    return lambda language: built(GAME, language, "gray" if language == "de" else "color")


@pytest.fixture(scope="module")
def house(built):
    return built(GAME, "zh-CN", "color", "--variant", "house")


@pytest.fixture(scope="module")
def house_rules(tmp_path_factory):
    """The game with every rule value changed."""
    project = Project.bundled(tmp_path_factory.mktemp("house"), GAME)
    name = f"games/{GAME}/game.yaml"
    values = {rule: new for rule, (_, new, _) in RULES.items()} | SUPPLY
    head, rules, tail = re.split(r"(?m)^rules:$|^(?=words:)", project.read(name))
    rules, computed = rules.split("  # Computed")
    assert set(re.findall(r"(?m)^  (\w+):", rules)) == set(values)
    changed = "".join(f"  {rule}: {value}\n" for rule, value in values.items())
    project.write(name, f"{head}rules:\n{changed}  # Computed{computed}{tail}")
    return project.build("--backs", "none")


@pytest.mark.parametrize(
    ("language", "players", "cash", "copies", "rounds"),
    sweep([("de", 3, 84, 2, 22), ("zh-CN", 4, 92, 3, 24)], [("en", 2, 76, 2, 20)]),
)
def test_every_piece_is_printed_as_often_as_the_rules_say(
    edition, language, players, cash, copies, rounds
):
    output = edition(language)
    *cards, note, die = NAMES[language].split()
    expected = dict(zip(cards, [copies] * 12 + [2] * 6, strict=True))
    expected |= {note: cash} | {die.format(pips): 2 for pips in range(1, 7)}
    name = re.compile("|".join(expected))
    assert Counter(name.search(text)[0] for text in printed_cards(output)) == expected

    tokens = Counter(place["piece"] for place in output.placements("tokens"))
    each = {"pawn": 1, "flag": 4, "heat": 1, "prestige": 1}
    seats = range(1, players + 1)
    assert tokens == {"tokens/round": rounds} | {
        f"tokens/{kind}/{seat}": count for kind, count in each.items() for seat in seats
    }
    assert (len(output.pdf("boards.pdf")), len(output.pdf("rulebook.pdf"))) == (4, 12)


def test_cards_give_the_original_effects(edition):
    texts = printed_cards(edition("zh-CN"))
    for name, phrases in (EQUIPMENT | POLICE | TREASURE).items():
        text = next(text for text in texts if text.startswith(name))
        assert [phrase for phrase in phrases if phrase not in text] == [], name


def test_the_map_has_the_original_grid_and_its_tracks(edition):
    output = edition("zh-CN")
    rows = [[f"terrain/{tile}" for tile in row.split()] for row in GRID.strip().splitlines()]
    assert output.pieces["map/city"]["grid"] == rows
    assert set(map(str, range(31))) <= set(
        re.findall(r"\d+", " ".join(page_texts(output, "boards.pdf")))
    )
    assert "1112" in parts(output)["map"]
    assert "数量12454352311" in parts(output)["book"]
    assert "C1A3G3C5A7" in parts(output)["book"]


def test_the_rulebook_has_the_heists_and_works_its_example_out(edition):
    book = parts(edition("zh-CN"))["book"]
    assert "便利店劫案（易）1AP+💵2—🎲≥3💵+5★+4🔥+3🔥+2" in book
    assert "运钞车劫案（中）1AP+💵41🎲≥4💵+9★+7🔥+3🔥+3💵−3" in book
    assert "金库大劫（难）1AP+💵62🎲≥5💵+15★+11🔥+3🔥+3💵−5" in book
    assert "💵15、🔥5、★10结束回合。" in book  # 8 + 2 - 4 + 9; 3 - 1 + 3; 3 + 7


@pytest.mark.parametrize("rule", RULES)
def test_a_changed_rule_changes_wherever_it_is_printed(house, house_rules, rule):
    before, after = parts(house), parts(house_rules)
    old, new, phrases = RULES[rule]
    for part, phrase in phrases.items():
        assert phrase.format(old) in before[part], part
        assert phrase.format(new) in after[part], part
        assert phrase.format(old) not in after[part], part


@pytest.mark.parametrize(
    ("part", "original", "tuned"),
    [
        ("map", "正好走", "最多走"),
        ("aid", "正好走", "最多走"),
        ("book", "正好要走", "最多能走"),
        ("book", "多给的步数要走满", "多给的步数可以不走满"),
        ("book", "她掷出4点，走了4步", "她掷出7点，走了4步"),
        *(("book", "", said) for said in ("比前一位", "每局限", "或更高", "还得抽", "也免不了")),
        *((part, "", said) for part in ("map", "aid") for said in ("每人限", "或更高")),
    ],
)
def test_each_edition_reads_as_if_the_other_did_not_exist(edition, house, part, original, tuned):
    plain, changed = parts(edition("zh-CN"))[part], parts(house)[part]
    assert (original in plain, tuned in plain, tuned in changed) == (True, False, True)
    assert not (original and original in changed)


def test_changed_rules_change_the_counts_and_the_example(house_rules):
    counts = {name: piece["count"] for name, piece in house_rules.pieces.items()}
    assert counts["cash/note"] == 41 + 9 * 4
    assert (counts["equipment/car"], counts["police/raid"], counts["treasure/pool"]) == (1, 4, 3)
    assert (counts["dice/six"], counts["tokens/round"]) == (3, 19)
    # 9 + 7 - 4 + 9; 3 - 2 + 4; 6 + 7
    assert "💵21、🔥5、★13结束回合。新手提示" in parts(house_rules)["book"]


def test_the_booklet_has_no_blank_page_and_the_aid_on_its_back(edition):
    outside, inside, *_ = map(squeezed, page_texts(edition("de"), "booklet.pdf"))
    assert "Spielhilfe" in outside
    assert "Spielregel" in outside
    assert "Willkommen" in inside
    assert inside.count("Wertungsbogen") == 2  # in the contents, and as the last page but one


@pytest.mark.parametrize("language", sweep(["de"], ["en"]))
def test_translations_leave_no_chinese(edition, language):
    output = edition(language)
    for name in (file.name for file in output.folder.glob("*.pdf")):
        text = "".join(page_texts(output, name))
        assert re.findall(r"[\u3000-\u9fff\uff00-\uffef]+", text) == [], name


def test_coins_dice_and_beans_leave_only_the_three_decks_and_the_map(built):
    output = built(GAME, "en", "color", "--skip-optional", "--backs", "none")
    sets = Counter(place["piece"].split("/")[0] for place in output.placements())
    assert sets == {"equipment": 12, "police": 12, "treasure": 12, "map": 4}  # the map's 4 parts
    assert "2realdice" in squeezed(output.text("guide.pdf"))
