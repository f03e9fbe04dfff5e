"""What a game's symbols, keywords and `~` do to the values of one edition."""

import re
from collections import ChainMap
from contextlib import suppress
from typing import Any

from generator.base.diagnostics import Fault
from generator.base.language import PSEUDO_LANGUAGES
from generator.load.fields import Field
from generator.load.nodes import Node, Scalar
from generator.resolve.keywords import Keywords, with_name
from generator.resolve.phrases import Phrase, Translate, Wording
from generator.resolve.resolver import Resolver
from generator.resolve.symbols import BRACES, Symbols
from generator.resolve.templates.context import Scope
from generator.resolve.templates.uses import literal_text
from generator.resolve.values import Skipped, Text, as_text, with_text

_NOT_RULES = ("name", "type", "flavor")  # fields that have no keywords unless they ask for them
_PRIVATE_USE = 0xF0000


class Vocabulary:
    def __init__(self, edition: Resolver) -> None:
        self._edition, game = edition, edition.game
        self.symbols = Symbols(game.symbols, self._typed, edition.context)
        self.keywords = Keywords(game.keywords, self._typed)
        self.names: dict[str, Any] = {
            "symbols": self.symbols.record,
            "keywords": self.keywords,
        }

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

        text = re.sub(f"{BRACES.pattern}|{self.keywords.source.pattern}", hide, phrase.scalar.text)
        wording = translate(phrase._replace(scalar=phrase.scalar._replace(text=text)))
        return wording._replace(text=wording.text.translate(hidden))
