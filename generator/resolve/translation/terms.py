"""Checks that a translation uses the translated name of each thing that its source mentions."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.base.language import is_unspaced
from generator.base.markup import parse
from generator.load.nodes import has_template
from generator.resolve.templates.uses import typed_words
from generator.resolve.translation.review import TERMS_ACCEPTED, Unit

_NAME = re.compile(r"[^.:]*/[^.]+\.name|game:(?:keywords|symbols)\.[^.]+\.name|game:words\..+")
_FORMS = re.compile(r"\s*forms\s*[:：](.*)", re.IGNORECASE)
_NO_TERM = re.compile(r"\s*not a term", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+")
_TOKEN = re.compile(r"[^\W_]+|\S")
_MOST_WORDS, _MOST_HAN = 4, 8  # a longer text is a sentence, and not a name
_GAP = "\ufffc"  # stands for a value or an icon


class Term(NamedTuple):
    unit: Unit
    source: str
    forms: list[str]  # of its translation


def lacking_terms(units: Sequence[Unit], names: Sequence[Unit]) -> list[tuple[Unit, Term]]:
    """Each translated unit that lacks a term of `names`, unless it has been accepted as it is."""
    glossary = _Glossary(names)
    found = []
    for unit in units if glossary.terms else ():
        address = unit.entry.address
        # A name may hold another by chance: a sea horse is no horse.
        if unit.state != "translated" or address.startswith("tool:") or _is_name(address):
            continue
        if TERMS_ACCEPTED not in unit.entry.flags:
            for terms in glossary.mentioned_in(_printed(unit.entry.source)):
                text = _folded(_printed(unit.entry.text))
                if not any(_is_in(form, text) for term in terms for form in term.forms):
                    found.append((unit, terms[0]))
    return found


def _is_name(address: str) -> bool:
    return address.endswith((".name", ".title", ":title"))


class _Glossary:
    def __init__(self, units: Sequence[Unit]) -> None:
        self.terms: dict[tuple[str, ...], list[Term]] = defaultdict(list)  # with homonyms
        for unit in units:
            is_term = not any(map(_NO_TERM.match, unit.entry.comments))
            if is_term and unit.state == "translated" and _NAME.fullmatch(unit.entry.address):
                for term in _terms_of(unit):
                    self.terms[_tokens(term.source)].append(term)
        self._longest = max(map(len, self.terms), default=0)

    def mentioned_in(self, text: str) -> Iterator[list[Term]]:
        """The longest name wins: “Fire Station” does not mention “Fire”."""
        tokens, start, seen = _tokens(text), 0, set()
        while start < len(tokens):
            for end in range(min(start + self._longest, len(tokens)), start, -1):
                if key := self._key(tokens[start:end]):
                    if key not in seen:
                        seen.add(key)
                        yield self.terms[key]
                    start = end - 1
                    break
            start += 1

    def _key(self, tokens: tuple[str, ...]) -> tuple[str, ...] | None:
        *first, last = tokens
        endings = last, last.removesuffix("s"), last.removesuffix("es")
        return next((key for each in endings if (key := (*first, each)) in self.terms), None)


def _terms_of(unit: Unit) -> Iterator[Term]:
    sources, forms = (
        [form.strip(f" {_GAP}") for form in _printed(text).split("|")] for text in unit.entry[1:3]
    )
    for match in filter(None, map(_FORMS.fullmatch, unit.entry.comments)):
        forms += (form.strip() for form in re.split("[,|，、،]", match[1]))
    for source in sources if not has_template(unit.entry.source) else ():
        is_short = len(_tokens(source)) <= (_MOST_HAN if is_unspaced(source) else _MOST_WORDS)
        # One letter or one Han character is part of too many other words.
        if is_short and len("".join(_WORD.findall(source))) > 1:
            yield Term(unit, source, list(filter(None, forms)))


def _printed(source: str) -> str:
    """The words of a text, without its markup and values."""
    return "".join(_GAP if span.icon else span.text for span in parse(typed_words(source, _GAP)))


def _tokens(text: str) -> tuple[str, ...]:
    """Words, or single characters where a script has no spaces."""
    text = text.casefold()
    if text.isascii():
        return tuple(_TOKEN.findall(text))
    return tuple(_TOKEN.findall("".join(f" {c} " if is_unspaced(c) else c for c in text)))


def _folded(text: str) -> str:
    """Without case, accents and vowel signs, which inflection changes: Apfel, Äpfel."""
    letters = unicodedata.normalize("NFD", text.casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c != "\xad")
    return unicodedata.normalize("NFC", bare)


def _is_in(name: str, text: str) -> bool:
    """Whether the text has the stem of each word, also with a prefix or in a compound."""
    words = _WORD.findall(_folded(name))
    # Short words are articles and prepositions, which change with the sentence.
    main = [word for word in words if len(word) > 3 or not word.isascii()] or words
    return all(_stem(word) in text for word in main)


def _stem(word: str) -> str:
    if is_unspaced(word) or "가" <= word[0] <= "힣":
        return word
    word = word.removeprefix("ال") if len(word) > 4 else word  # the Arabic article
    return word[: max(3, len(word) - (2 if len(word) < 7 else 3))]
