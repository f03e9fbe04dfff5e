"""What a game's symbols, keywords and `~` do to the values of one edition."""

import re
import unicodedata
from collections import ChainMap
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias

from generator.base.diagnostics import Fault
from generator.base.language import PSEUDO_LANGUAGES
from generator.base.markup import SPAN_END, TOKEN
from generator.load.fields import Field
from generator.load.nodes import Node, Scalar
from generator.load.vocabulary import CODE, SymbolDef, cost_parts
from generator.resolve.keywords import Keywords, with_name
from generator.resolve.phrases import Phrase, Translate, Wording
from generator.resolve.resolver import Resolver
from generator.resolve.templates.context import Context, Scope
from generator.resolve.templates.uses import literal_text, reworded
from generator.resolve.values import Cost, Lazy, Skipped, Struct, Text, as_text, spelled, with_text

Typed: TypeAlias = Callable[[Scalar, str, str], Any]  # a scalar, its type and its subject
# The end of a span is matched too, so that its braces are left alone.
_BRACES = re.compile(rf"{SPAN_END.pattern}|(?P<escape>\\)?\{{(?P<code>{CODE})\}}")
# In `Cost:pay{R}`, the colon and that of the icon would make an icon of `:pay:`.
_COLON_BEFORE_BRACES = re.compile(rf"{TOKEN.pattern}|(?P<colon>:)(?=[\w/-]{{1,80}}\{{)")
_LIKE_A_COST = re.compile(r"[A-Z0-9/]+")
_NOT_RULES = ("name", "type", "flavor")  # fields that have no keywords unless they ask for them
_PRIVATE_USE = 0xF0000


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
        return with_text(text, self._context.text(_BRACES.sub(replace, safe)))

    def only_declared(self, text: str) -> str:
        """Other braces print as they are typed."""

        def replace(match: re.Match[str]) -> str:
            parts = cost_parts(match["code"] or "", self._declared) or []
            if not any(part in self._declared for part in parts):
                return match[0]
            return match[0][1:] if match["escape"] else self._markup(parts)

        return _BRACES.sub(replace, text)

    def markups(self) -> list[str]:
        return [self._markup([code]) for code in self._declared]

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
        codes = (match["code"] or "" for match in _BRACES.finditer(text))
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


class Vocabulary:
    def __init__(self, edition: Resolver) -> None:
        self._edition, game = edition, edition.game
        self.symbols = Symbols(game.symbols, self._typed, edition.context)
        self.keywords = Keywords(game.keywords, self._typed, self.symbols.markups)
        self.names: dict[str, Any] = {"symbols": self.symbols.record, "keywords": self.keywords}

    def _typed(
        self, node: Scalar, kind: str, subject: str, own: dict[str, Any] | None = None
    ) -> Any:
        scope = ChainMap(own or {}, self._edition.names)
        return self._edition.typed(node, Field(kind, node.place), scope, subject)

    def check(self) -> None:
        with suppress(Skipped):
            self.symbols.record.members()
        with suppress(Skipped):
            try:
                self.keywords.check()
            except Fault as fault:
                self._edition.report.error(fault)

    def with_symbols(self, text: Text, kind: str) -> Text:
        """`kind` is the field's type, or empty for a value that may yet be put in a field."""
        if not self._edition.game.symbols:
            return text
        if kind == "symbols":
            return self.symbols.cost(text)
        return self.symbols.in_text(text, is_final=bool(kind))

    def in_layout(self, source: str) -> str:
        """A layout's own text, which may be a template."""
        if not (self._edition.game.symbols and _BRACES.search(source)):
            return source
        return reworded(source, lambda texts: [*map(self.symbols.only_declared, texts)], str)

    def in_field(self, value: Any, key: str, field: Field, node: Node, scope: Scope) -> Any:
        """A text field's value, with its keywords and the name of its piece."""
        if isinstance(value, tuple):
            return tuple(self.in_field(item, key, field, node, scope) for item in value)
        if not isinstance(value, Text) or key == "name":
            return value
        has_keywords = key not in _NOT_RULES if field.keywords is None else field.keywords
        has_keywords &= bool(self._edition.game.keywords)
        text = self.keywords.marked(value) if has_keywords else value
        if has_keywords and self._edition.translate and isinstance(node, Scalar):
            self._warn_of_lost_keywords(node, value)
        if "~" in text:
            name = as_text(scope.get("name"))
            text = with_text(text, with_name(text, name or "~"), name)
        return value if text == value else self._edition.context.text(text)

    def _warn_of_lost_keywords(self, source: Scalar, text: Text) -> None:
        wanted = self.keywords.source.found_in(literal_text(source.text))
        finder = self.keywords.finder
        for id in () if text.draft else sorted(wanted - finder.found_in(text)):
            message = f"the translation lacks the keyword “{finder.forms[id][0]}”"
            hint = f"use it, or add this form after a `|` in the entry game:keywords.{id}.name"
            fault = Fault(message, hint, text.place, code="translation", subject=text.subject)
            self._edition.report.warn(fault)

    def translated(self, phrase: Phrase, translate: Translate) -> Wording:
        """A translation must have the symbols of its source."""
        if self._edition.language in PSEUDO_LANGUAGES:
            return self._mock_translation(phrase, translate)
        wording = translate(phrase)
        wanted, given = map(self.symbols.codes_in, (phrase.scalar.text, wording.text))
        if wanted != given:
            lists = (" ".join(f"{{{code}}}" for code in each) or "none" for each in (given, wanted))
            message = "the translation's symbols are {}, and the source's {}".format(*lists)
            fault = Fault(message, "use the same ones", code="translation", subject=phrase.address)
            self._edition.report.error(fault.at(wording.place))
        return wording

    def _mock_translation(self, phrase: Phrase, translate: Translate) -> Wording:
        """Keywords and symbols are hidden from it, since it would spell them anew in each text."""
        hidden: dict[int, str] = {}

        def hide(match: re.Match[str]) -> str:
            hidden[code := _PRIVATE_USE + len(hidden)] = match[0]
            return chr(code)

        text = re.sub(f"{_BRACES.pattern}|{self.keywords.source.pattern}", hide, phrase.scalar.text)
        wording = translate(phrase._replace(scalar=phrase.scalar._replace(text=text)))
        return wording._replace(text=wording.text.translate(hidden))


def _amount(code: str) -> int:
    return int(code) if code.isascii() and code.isdigit() else int(code != "X")
