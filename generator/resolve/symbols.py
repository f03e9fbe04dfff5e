"""A game's symbols in one edition: `{R}` in a text, and a cost such as `2RR`."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, TypeAlias

from generator.base.diagnostics import Fault
from generator.base.markup import SPAN_END, TOKEN
from generator.load.nodes import Scalar
from generator.load.vocabulary import CODE, SymbolDef, cost_parts
from generator.resolve.templates.context import Context
from generator.resolve.values import (
    Cost,
    Lazy,
    Struct,
    Text,
    spelled,
    with_text,
)

Typed: TypeAlias = Callable[[Scalar, str, str], Any]  # a scalar, its type and its subject

# The end of a span is matched too, so that its braces are left alone.
BRACES = re.compile(rf"{SPAN_END.pattern}|(?P<escape>\\)?\{{(?P<code>{CODE})\}}")
# In `Cost:pay{R}`, the colon and that of the icon would make an icon of `:pay:`.
_COLON_BEFORE_BRACES = re.compile(rf"{TOKEN.pattern}|(?P<colon>:)(?=[\w/-]{{1,80}}\{{)")
_LIKE_A_COST = re.compile(r"[A-Z0-9/]+")


class Symbols:
    def __init__(self, declared: dict[str, SymbolDef], typed: Typed, context: Context) -> None:
        self._declared, self._typed, self._context = declared, typed, context
        self.record = Struct("symbols", Lazy(declared, self._symbol))

    def in_text(self, text: Text, *, is_final: bool = True) -> Text:
        """Escapes are taken out only where the text is final, so that they last until then."""

        def replace(match: re.Match[str]) -> str:
            if not (code := match["code"]) or (match["escape"] and not is_final):
                return match[0]
            if match["escape"]:
                return match[0][1:]
            if parts := cost_parts(code, self._declared):
                return self._markup(parts)
            if _LIKE_A_COST.fullmatch(code) or len(code) == 1:
                raise self._unknown(match[0], f"to print the braces, write \\{match[0]}")
            return match[0]

        if "{" not in text:
            return text
        safe = _COLON_BEFORE_BRACES.sub(lambda match: "\\:" if match["colon"] else match[0], text)
        return with_text(text, self._context.text(BRACES.sub(replace, safe)))

    def cost(self, text: Text) -> Text:
        """Other text, such as `Free` or `2+`, is not a cost."""
        typed = unicodedata.normalize("NFKC", text)
        parts = cost_parts(typed, self._declared)
        if parts and any(part in self._declared for part in parts):
            return spelled(with_text(text, self._markup(parts)), typed, Cost)
        is_lower_case = typed[:1].isdigit() and cost_parts(typed.upper(), self._declared)
        meant = typed.upper() if is_lower_case else typed
        if not parts and _LIKE_A_COST.fullmatch(meant) and any(c in meant for c in self._declared):
            raise self._unknown(text, "for words, declare the field as `text`")
        return self.in_text(text)

    def parts(self, typed: str) -> tuple[Struct, ...]:
        parts = cost_parts(typed, self._declared)
        if typed and not parts:
            raise self._unknown(typed, "`symbols` takes a cost such as 2RR")
        return tuple(self._part(part) for part in parts or ())

    def codes_in(self, text: str) -> list[str]:
        codes = (match["code"] or "" for match in BRACES.finditer(text))
        parts = (part for code in codes for part in cost_parts(code, self._declared) or ())
        return sorted(part for part in parts if part in self._declared)

    def _part(self, code: str) -> Struct:
        if code in self._declared:
            symbol: Struct = self.record.get(code)
            return symbol
        empty = dict.fromkeys(("icon", "color", "name"))
        return Struct("symbol", {"code": code, "amount": _amount(code), **empty})

    def _symbol(self, code: str) -> Struct:
        values: dict[str, Any] = {"code": code, "amount": _amount(code)}
        for key, scalar in self._declared[code]._asdict().items():
            kind = "text" if key == "name" else key
            values[key] = scalar and self._typed(scalar, kind, f"symbols.{code}.{key}")
        return Struct("symbol", values)

    def _markup(self, parts: list[str]) -> str:
        markup = ""
        for symbol in map(self._part, parts):
            icon, color = symbol.get("icon") or symbol.get("code"), symbol.get("color")
            # A span takes no spaces. Otherwise a theme's name stays one, to follow the ink.
            if color and " " in color:
                color = str(self._context.color(color))
            markup += f"[{icon}]{{color={color}}}" if color else icon
        return markup

    def _unknown(self, text: str, otherwise: str) -> Fault:
        known = ", ".join(list(self._declared)[:24])
        hint = f"game.yaml declares the symbols {known}; {otherwise}"
        return Fault(f"`{text}` has an unknown symbol", hint, code="unknown-symbol")


def _amount(code: str) -> int:
    return int(code) if code.isascii() and code.isdigit() else int(code != "X")
