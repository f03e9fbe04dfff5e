"""What people call a spreadsheet's columns, and which of its rows holds those names."""

import re
import unicodedata
from collections.abc import Sequence

# For each field, the likelier names first. `Number`, `No.` and `#` are missing on purpose: they
# number the cards at least as often as they count them.
_USUAL = {
    "name": "name, card name, title, card title, card, 名称, 名字, 卡名, 牌名, 卡牌名称, 卡片名称, "
    "卡牌名, 标题, 卡牌, 名稱, 標題",
    "text": "text, card text, rules text, rule text, effect, effects, effect text, description, "
    "desc, rules, rule, ability, abilities, body, 效果, 卡牌效果, 效果描述, 描述, 卡牌描述, 说明, "
    "文本, 文字, 规则, 能力, 技能, 内容, 說明, 規則",
    "type": "type, card type, category, kind, 类型, 卡牌类型, 类别, 种类, 分类, 類型, 類別, 種類",
    "cost": "cost, price, mana cost, mana, 费用, 花费, 消耗, 成本, 价格, 造价, 費用, 價格",
    "image": "image, picture, art, artwork, illustration, img, pic, photo, portrait, avatar, "
    "image file, image path, 图片, 插图, 插画, 图像, 卡图, 配图, 圖片, 插圖",
    "icon": "icon, emoji, game icon, symbol, 图标, 圖示, 圖標",
    "flavor": "flavor, flavour, flavor text, flavour text, quote, lore, 风味, 风味文字, 台词",
    "color": "color, colour, 颜色, 顏色",
    "count": "count, qty, quantity, copies, card count, number of copies, no of copies, "
    "num copies, of copies, number of cards, num cards, "
    "数量, 张数, 份数, 卡牌数量, 枚数, 數量, 張數, 份數",
    "players": "players, player count, number of players, 人数, "
    "玩家人数, 玩家数, 适用人数, 游戏人数, 人數, 玩家人數",
    "id": "id, card id, 编号, 編號",
}
USUAL_FIELDS = tuple(_USUAL)
_HEADER_SEARCH_ROWS = 30


def folded(header: str) -> str:
    """The form in which headers are compared."""
    return re.sub(r"[\s_]+", "_", unicodedata.normalize("NFKC", header).strip().casefold())


def plain(header: str) -> str:
    """A header without its case, spaces, punctuation and a remark in brackets."""
    text = unicodedata.normalize("NFKC", header[:100]).casefold()
    return re.sub(r"(?<=.)\(.*\)|[\W_]", "", text)


_MEANINGS = {
    name.replace(" ", ""): (field, rank)
    for field, names in _USUAL.items()
    for rank, name in enumerate(names.split(","))
}


def usual_meaning(header: str) -> tuple[str, int] | None:
    """The field that such a column usually fills, and how far down the list of names it is."""
    return _MEANINGS.get(plain(header))


def recognised(row: Sequence[str]) -> int:
    """How many fields have a usual header in this row."""
    return len({meaning[0] for text in row[:200] if text and (meaning := usual_meaning(text))})


def header_index(rows: Sequence[Sequence[str]]) -> int:
    """Which of the rows, none of them empty, is the header: those above it are a title."""
    top = rows[:_HEADER_SEARCH_ROWS]
    filled = [sum(map(bool, row)) for row in top]
    wide = next(index for index, count in enumerate(filled) if 2 * count > max(filled))
    scores = [recognised(row) for row in top]
    best = scores.index(max(scores))
    if scores[best] > scores[wide] and (scores[best] > 1 or best < wide):
        return best
    return wide
