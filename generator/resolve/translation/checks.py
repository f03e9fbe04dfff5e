"""Checks that a translation has the same values, icons and spans as its source, in any order."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby

from generator.base import limits
from generator.base.diagnostics import Fault, suggest
from generator.base.markup import EMOJI, SPAN_END, parse
from generator.resolve.phrases import printed_strings
from generator.resolve.templates.plurals import CATEGORIES, plural_examples
from generator.resolve.templates.syntax import Term, parse_expression
from generator.resolve.templates.template import compile_template, split

# Filters that change how a value is worded, and not which value it is.
_WORDING = frozenset(
    {"upper", "lower", "title", "capitalize", "trim", "format"}
    | {"default", "join", "listed", "signed"}
)
_MAY_HOLD_ICONS = re.compile("[:\ufe0f\u20e3‼-⭕🀄-\U0001faff]")


def check_translation(source: str, text: str) -> None:
    """Raises a Fault if `text` is not a valid translation of `source`."""
    if len(text) > limits.TEXT_LENGTH:
        raise Fault(f"the translation has over {limits.TEXT_LENGTH:,} characters", "shorten it")
    try:
        source_parts = split(source)
    except Fault:
        return  # the error is reported at the source
    text_parts = split(text)
    if set(text_parts[1::2]) != set(source_parts[1::2]):
        compile_template(text)
        uses = _Uses(text_parts[1::2])
        if unknown := sorted(set().union(*uses.plurals).difference(CATEGORIES)):
            raise Fault(f"`{unknown[0]}` is not a plural category", suggest(unknown[0], CATEGORIES))
        _compare_values(_Uses(source_parts[1::2]), uses)
    wanted, given = _icons(source_parts), _icons(text_parts)
    if wanted != given:
        hint = "use the source's icons and no others; write a plain colon as `\\:`"
        raise _differs(sorted(wanted - given), sorted(given - wanted), hint)
    wanted, given = _spans(source), _spans(text)
    if lacks := sorted(wanted - given):
        raise _differs(lacks, [], "keep each `[words]{…}`, and translate only the words")


def lacking_forms(text: str, language: str) -> list[str]:
    """The language's plural categories that a `plural(…)` in this valid text does not give."""
    if "plural" not in text:
        return []
    calls = [forms for forms in _Uses(split(text)[1::2]).plurals if forms != {"other"}]
    needed = plural_examples(language) if calls else {}
    return [name for name in needed if any(name not in forms for forms in calls)]


def _compare_values(source: _Uses, text: _Uses) -> None:
    lacks = [at for value, at in source.printed.items() if value not in text.printed]
    lacks += [at for value, at in source.tested.items() if value not in text.tested]
    known = source.printed | source.counted
    adds = [at for value, at in text.printed.items() if value not in known]
    adds += [at for name, at in text.names.items() if name not in source.names]
    if lacks or adds:
        hint = "keep what the source has in `{{ }}`; only the words in quotes may change"
        lacks, adds = (["{{ " + at + " }}" for at in each] for each in (lacks, adds))
        raise _differs(lacks, adds, hint)
    for index, wanted in source.letters.items():
        if (given := text.labels.get(index, wanted)) < wanted:
            message = f"the translation has {given} of the source's {wanted} labels"
            raise Fault(message, "give one letter for each, or a list, as in `['I', 'II'][n]`")


def _differs(lacks: list[str], adds: list[str], hint: str) -> Fault:
    def listed(items: Iterable[str]) -> str:
        return ", ".join(f"`{item}`" for item in dict.fromkeys(items))

    said = [f"lacks the source's {listed(lacks)}"] if lacks else []
    said += [f"has {listed(adds)}, which the source has not"] if adds else []
    return Fault(f"the translation {' and '.join(said)}", hint)


def _spans(markup: str) -> set[str]:
    """The styles and colours of a text's spans. A translation chooses its own `lang`."""
    if not SPAN_END.search(markup):
        return set()
    attributes = {attribute for span in parse(markup) for attribute in span.attributes}
    return {f"[…]{{{each}}}" for each in attributes if each.startswith((".", "color="))}


def _icons(parts: list[str]) -> set[str]:
    """The icons in a text. A run of one icon, such as ⭐⭐, is an amount and counts as one item."""
    quoted = (part[a:b] for part in parts[1::2] for a, b in printed_strings(part))
    markup = " ".join((*parts[::2], *quoted))
    if not _MAY_HOLD_ICONS.search(markup):
        return set()
    row: list[str] = []  # with "" for each stretch of other text
    for span in parse(markup):
        if span.icon:
            row.append(f":{span.text}:")
            continue
        position = 0
        for match in EMOJI.finditer(span.text):
            row += [""] * (match.start() > position) + [match[0].replace("\ufe0f", "")]
            position = match.end()
        row += [""] * (position < len(span.text))
    return {"".join(run) for icon, run in groupby(row) if icon}


class _Uses:
    """How expressions use values. Each dict maps a value to the expression that uses it."""

    def __init__(self, expressions: list[str]) -> None:
        self.printed: dict[str, str] = {}
        self.tested: dict[str, str] = {}
        self.counted: dict[str, str] = {}  # only to choose a word's form
        self.names: dict[str, str] = {}
        self.labels: dict[str, int] = {}  # how many there are for an index, as 2 in `'AB'[n]`
        self.letters: dict[str, int] = {}  # the same, only where the labels are a text's letters
        self.plurals: list[set[str]] = []
        for self.at in expressions:
            with suppress(Fault):  # reported where it is used
                tree = parse_expression(self.at)
                self.print(tree)
                self.name(tree)

    def print(self, term: Term) -> None:
        inner: Iterable[Term] = ()
        match term:
            case Term("const"):
                pass
            case Term("if", parts=(test, *inner)):
                self.test(test)
            case Term("call", "plural", (number,), forms):
                self.counted[repr(number)] = self.at
                self.plurals.append({name for name, _ in forms})
                inner = (form for _, form in forms)
            case Term("index", parts=(Term("list" | "map") as choices, key)):
                self.test(key)
                inner = choices.parts if choices.kind == "list" else choices.parts[1::2]
                if choices.kind == "list":
                    self.labels[repr(key)] = len(choices.parts)
            case Term("index", parts=(Term("const", str(letters)), key)):
                self.test(key)
                self.letters[repr(key)] = self.labels[repr(key)] = len(letters)
            case Term("~" | "and" | "or" | "list"):
                inner = term.parts
            case Term("+", parts=(Term("const", str()), _) | (_, Term("const", str()))):
                inner = term.parts
            case Term("filter", name) if name in _WORDING:
                inner = term.parts
            case _:
                self.printed[repr(term)] = self.at
        for child in inner:
            self.print(child)

    def test(self, term: Term) -> None:
        match term:
            case Term("not" | "and" | "or"):
                for child in term.parts:
                    self.test(child)
            case Term("compare", parts=(number, Term("const", 1))):
                self.counted[repr(number)] = self.at  # `n == 1` chooses a plural form
            case _:
                self.tested[repr(term)] = self.at

    def name(self, term: Term) -> None:
        root = term
        while root.kind == "member":
            (root,) = root.parts
        if root.kind == "name":
            self.names[repr(term)] = self.at
        else:
            for child in (*term.parts, *(part for _, part in term.keywords)):
                self.name(child)
