"""One generated deck, as a pnpgen project and as a Typst document."""

from __future__ import annotations

import csv
import random
import shutil
from collections.abc import Callable
from pathlib import Path

from benchmarks.emoji_font import write_emoji_font
from generator.base.paths import BUNDLED

EMOJI = "🍎🍐🍇🍓🥕🌽🍞🧀🐱🐶🦊🐼🐸🌳🌻🔥💧⭐💎🔑🏠🚗🎲🎁💵"
COLORS = ("#c62828", "#1565c0", "#2e7d32", "#6a1b9a", "#ef6c00", "#00838f")
# The thousand characters that come first in GB 2312's list of common ones.
_CHARACTERS = b"".join(bytes((0xB0 + n // 94, 0xA1 + n % 94)) for n in range(1000)).decode("gb2312")


def write_deck(folder: Path, designs: int, cards: int) -> None:
    rows = [("id", "name", "cost", "icon", "color", "text", "count")]
    chance = random.Random(designs)
    for number in range(designs):
        text = chance.choices(_CHARACTERS, k=chance.randint(38, 58))
        for comma in range(9, len(text) - 4, 11):
            text[comma] = "，"
        text.insert(chance.randrange(len(text)), chance.choice(EMOJI))
        name = "".join(chance.choices(_CHARACTERS, k=chance.randint(3, 5)))
        count = cards // designs + (number < cards % designs)
        look = str(chance.randint(0, 9)), chance.choice(EMOJI), chance.choice(COLORS)
        rows.append((f"c{number}", name, *look, "".join(text) + "。", str(count)))
    for name in ("games/deck", "cards/deck"):
        (folder / name).mkdir(parents=True)
    (folder / "games/deck/game.yaml").write_text("format: 1\ntitle: Deck\nlanguage: zh-CN\n")
    (folder / "cards/deck/cards.yaml").write_text("back: none\ncards: cards.csv\n")
    with (folder / "cards/deck/cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def write_typst(folder: Path) -> None:
    """Typst gets the same CSV, the same font files and the same vector emoji."""
    shutil.copy(Path(__file__).with_name("cards.typ"), folder)
    write_emoji_font(folder / "emoji.ttf", EMOJI)


def typst_script() -> str:
    fonts = [str(BUNDLED / "fonts" / "noto-sans-cjk"), "."]
    return (
        "import typst; typst.compile('cards.typ', output='typst.pdf', "
        f"font_paths={fonts!r}, ignore_system_fonts=True)"
    )


def typst_compiler(folder: Path) -> Callable[[], object]:
    """One that keeps its work between calls, as `typst watch` does."""
    import typst

    fonts = [str(BUNDLED / "fonts" / "noto-sans-cjk"), str(folder)]
    compiler = typst.Compiler(str(folder / "cards.typ"), font_paths=fonts, ignore_system_fonts=True)
    return lambda: compiler.compile(output=str(folder / "typst.pdf"))
