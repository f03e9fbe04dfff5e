"""The words that pnpgen itself prints. The key `AREA.NAME` is in `words/AREA.json`."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from generator.base.color import BLACK
from generator.base.diagnostics import Fault, Place, Source
from generator.base.markup import escape
from generator.load.nodes import Scalar
from generator.resolve.phrases import Phrase, Translate, Wording
from generator.resolve.templates.context import CONTEXT, Context
from generator.resolve.templates.template import render
from generator.resolve.values import as_text, located

_FOLDER = Path(__file__).with_name("words")
_TRADITIONAL = frozenset({"Hant", "TW", "HK", "MO"})
_PLACE = Place(Source("pnpgen"))


def shipped(language: str) -> str | None:
    """The bundled language to use for this language, if there is one."""
    first, *rest = language.split("-")
    if first == "zh" and "Hans" not in rest and _TRADITIONAL.intersection(rest):
        return None
    return first if first in ("en", "zh", "de") else None


class ToolWords:
    """For a language that is not bundled, uses the game's translation, or else English."""

    def __init__(self, language: str, translate: Translate | None = None) -> None:
        self.language = language
        self._shipped = shipped(language)
        self._translate = None if self._shipped else translate

    def __call__(self, key: str, /, **values: Any) -> str:
        """Returns markup. The values are escaped, so they print as typed."""
        area, _, name = key.partition(".")
        if self._translate:
            text, place, draft = self._translate(_phrase(area, name))
        else:
            text, place, draft = Wording(_area(area)[name][self._shipped or "en"], _PLACE)
        scope = {
            name: escape(value) if isinstance(value, str) else value
            for name, value in values.items()
        }
        language = self.language if self._translate or self._shipped else "en"
        scope[CONTEXT] = Context(language, lambda _: BLACK)
        try:
            return located(as_text(render(text, scope)), place, f"tool:{key}", draft)
        except Fault as fault:
            raise fault.at(place, f"tool:{key}") from None

    def phrases(self) -> list[Phrase]:
        """The phrases that the game must translate for this language."""
        if self._shipped:
            return []
        areas = sorted(path.stem for path in _FOLDER.glob("*.json"))
        return [_phrase(area, name) for area in areas for name in _area(area)]

    def edition_label(self, players: int, paper: str) -> str:
        who = self("sheet.solo") if players == 1 else self("sheet.players", players=players)
        return f"{self.language} · {who} · {paper.capitalize().replace('x', '×')}"

    def sheet_label(
        self, game: str, edition: str, sheet: int, sheets: int, side: str, build: str
    ) -> str:
        """`game` and `edition` are markup. `side` is front, back or both."""
        sides = [self(f"sheet.{side}")] if side != "both" else []
        number = self("sheet.number", sheet=sheet, sheets=sheets)
        build_label = self("sheet.build", build=build)
        return " · ".join([" ".join(game.split()), edition, number, *sides, build_label])


@cache
def _area(area: str) -> dict[str, dict[str, str]]:
    words: dict[str, dict[str, str]] = json.loads((_FOLDER / f"{area}.json").read_bytes())
    return words


def _phrase(area: str, name: str) -> Phrase:
    scalar = Scalar(_area(area)[name]["en"], _PLACE, True)
    return Phrase(f"tool:{area}.{name}", scalar, f"Printed by pnpgen itself: {area}")
