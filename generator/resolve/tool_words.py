"""The words that pnpgen itself prints.

`words/english.json` is their source, and `words/LANG.po` are the translations that ship with it.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from generator.base.color import BLACK
from generator.base.diagnostics import Fault, Place, Report, Source
from generator.base.language import script_of
from generator.base.markup import escape
from generator.base.players import numbers_in
from generator.load.catalog.po import read_catalog
from generator.load.nodes import Scalar
from generator.resolve.phrases import Phrase, Translate
from generator.resolve.templates.context import CONTEXT, Context
from generator.resolve.templates.template import render
from generator.resolve.values import as_text, located

TOOL = "tool:"  # starts the address of each
FOLDER = Path(__file__).with_name("words")
# Each language, and the script that its file is written in.
SHIPPED = {
    **dict.fromkeys(("de", "en", "es", "fr", "it", "pl", "pt"), "Latn"),
    "ar": "Arab",
    "ja": "Jpan",
    "ko": "Kore",
    "ru": "Cyrl",
    "zh-CN": "Hans",
    "zh-TW": "Hant",
}
_TRADITIONAL = frozenset({"Hant", "TW", "HK", "MO"})
_PLACE = Place(Source("pnpgen"))


def shipped(language: str) -> str | None:
    """The shipped language that serves this one, if there is one: `pt` for `pt-BR`."""
    first, *rest = language.split("-")
    if first == "zh":
        return "zh-TW" if "Hans" not in rest and _TRADITIONAL.intersection(rest) else "zh-CN"
    return first if first in SHIPPED and script_of(language) in ("", SHIPPED[first]) else None


def tool_phrases() -> list[Phrase]:
    return [_phrase(key) for key in _english()]


def shipped_text(language: str, phrase: Phrase) -> str | None:
    tag = shipped(language)
    if tag == "en":
        return phrase.scalar.text
    return _translations(tag).get((phrase.address, phrase.scalar.text)) if tag else None


class ToolWords:
    """Uses the project's translation of a text, or else the shipped one, or else English."""

    def __init__(self, language: str, translate: Translate | None = None) -> None:
        self.language, self._translate = language, translate

    def __call__(self, key: str, /, **values: Any) -> str:
        """Returns markup. The values are escaped, so they print as typed."""
        phrase, language = _phrase(key), self.language
        text, place, draft = phrase.scalar.text, _PLACE, False
        if self._translate:
            text, place, draft = self._translate(phrase)
        if place is _PLACE and text == phrase.scalar.text:
            found = shipped_text(language, phrase)
            text, language = (found, language) if found else (text, "en")
        scope = {
            name: escape(value) if isinstance(value, str) else value
            for name, value in values.items()
        }
        scope[CONTEXT] = Context(language, lambda _: BLACK)
        try:
            return located(as_text(render(text, scope)), place, phrase.address, draft)
        except Fault as fault:
            raise fault.at(place, phrase.address) from None

    def players(self, players: int | str) -> str:
        """A number, a range of numbers, or a mark such as 3+."""
        if isinstance(players, str) and not players.isdecimal():
            return self("box.players", mark=players)
        numbers = numbers_in(players if isinstance(players, int) else int(players))
        if len(numbers) > 1:
            return self("release.player_range", least=numbers[0], most=numbers[-1])
        return self("sheet.solo") if numbers[0] == 1 else self("sheet.players", players=numbers[0])

    def edition_label(self, players: int, paper: str) -> str:
        return f"{self.language} · {self.players(players)} · {paper.capitalize().replace('x', '×')}"

    def sheet_label(
        self, game: str, edition: str, sheet: int, sheets: int, side: str, build: str
    ) -> str:
        """`game` and `edition` are markup. `side` is front, back or both."""
        sides = [self(f"sheet.{side}")] if side != "both" else []
        number = self("sheet.number", sheet=sheet, sheets=sheets)
        build_label = self("sheet.build", build=build)
        return " · ".join([" ".join(game.split()), edition, number, *sides, build_label])


@cache
def _english() -> dict[str, str]:
    texts: dict[str, str] = json.loads((FOLDER / "english.json").read_bytes())
    return texts


@cache
def _translations(tag: str) -> dict[tuple[str, str], str]:
    catalog = read_catalog(FOLDER / f"{tag}.po", tag, Report())
    assert catalog
    usable = (each for each in catalog.entries if not (each.fuzzy or each.obsolete))
    return {(entry.address, entry.source): entry.text for entry in usable}


def _phrase(key: str) -> Phrase:
    return Phrase(TOOL + key, Scalar(_english()[key], _PLACE, True), "Printed by pnpgen itself")
