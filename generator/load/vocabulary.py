"""A game's `symbols` and `keywords`, as game.yaml declares them."""

import re
from collections.abc import Collection
from typing import NamedTuple

from generator.base.diagnostics import Fault, Report
from generator.load import keys
from generator.load.fields import read_flag
from generator.load.nodes import Map, Scalar, is_blank

CODE = r"[^\s{}\\]{1,12}"
AMOUNT = re.compile("[0-9]{1,9}|X")  # in a cost, and after a keyword
_MOST = 1_000  # symbols, and keywords


class SymbolDef(NamedTuple):
    icon: Scalar
    color: Scalar | None
    name: Scalar | None


class KeywordDef(NamedTuple):
    name: Scalar  # its forms, with `|` between them
    reminder: Scalar | None
    text: Scalar | None
    icon: Scalar | None
    style: str
    always_reminds: bool


def read_symbols(declared: Map, report: Report) -> dict[str, SymbolDef]:
    symbols = {}
    for code, entries in _long_forms(declared, "symbols", keys.SYMBOL, "icon", report).items():
        place = declared.key_places[code]
        if not re.fullmatch(CODE, code):
            hint = "use up to 12 characters, without braces or spaces, as in `R: 🔥`"
            report.error(Fault(f"`{code}` cannot be a symbol's code", hint, place))
        elif icon := entries.scalar("icon"):
            symbols[code] = SymbolDef(icon, entries.scalar("color"), entries.scalar("name"))
        else:
            report.error(Fault(f"the symbol `{code}` has no icon", "add `icon: …`", place))
    return symbols


def read_keywords(declared: Map, report: Report) -> dict[str, KeywordDef]:
    keywords = {}
    for id, entries in _long_forms(declared, "keywords", keys.KEYWORD, "reminder", report).items():
        place, style = declared.key_places[id], entries.scalar("style")
        keywords[id] = keyword = KeywordDef(
            entries.scalar("name") or Scalar(id, place),
            entries.scalar("reminder"),
            entries.scalar("text"),
            entries.scalar("icon"),
            style.text if style else "keyword",
            read_flag(entries, "remind", f"keywords.{id}", report),
        )
        if keyword.always_reminds and not keyword.reminder:
            report.error(Fault(f"`{id}` has no reminder to print", "add `reminder: …`", place))
    return keywords


def _long_forms(
    declared: Map, what: str, known: dict[str, keys.Key], short: str, report: Report
) -> dict[str, Map]:
    """Each entry's keys. One value alone stands for the key `short`."""
    if len(declared.entries) > _MOST:
        message = f"more than {_MOST:,} {what}"
        report.error(Fault(message, "declare fewer", declared.place, code="limit"))
        return {}
    found = {}
    for name, node in declared.entries.items():
        if isinstance(node, Scalar):
            node = Map({} if is_blank(node) else {short: node}, {short: node.place}, node.place)
        found[name] = keys.checked(node, known, report, f"{what}.{name}")
    return found


def cost_parts(text: str, codes: Collection[str]) -> list[str] | None:
    """`2RR` or `{2}{R}{R}` as its amounts and codes. None if it has anything else in it."""
    parts = []
    for word in re.split(r"[\s{}]+", text) if len(text) <= 200 else ["?"]:
        while word:
            amount = AMOUNT.match(word)
            starts = (word[:length] for length in range(min(12, len(word)), 0, -1))
            code = next((start for start in starts if start in codes), "")
            if not (part := max(code, amount[0] if amount else "", key=len)):
                return None
            parts.append(part)
            word = word[len(part) :]
    return parts or None
