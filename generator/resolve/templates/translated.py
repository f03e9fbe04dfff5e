"""Checks that a translation's templates use the same values as its source's, in any order."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from generator.base.diagnostics import Fault, suggest
from generator.resolve.templates.plurals import CATEGORIES, plural_examples
from generator.resolve.templates.syntax import Term, parse_expression
from generator.resolve.templates.template import compile_template, split

# Filters that change how a value is worded, and not which value it is.
_WORDING = frozenset(
    {"upper", "lower", "title", "capitalize", "trim", "format"}
    | {"default", "join", "listed", "signed"}
)


def check_values(source: str, text: str) -> None:
    """Raises a Fault if they differ."""
    try:
        expected = split(source)[1::2]
    except Fault:
        return  # the error is reported at the source
    if set(given := split(text)[1::2]) != set(expected):
        compile_template(text)
        uses = _Uses(given)
        if unknown := sorted(set().union(*uses.plurals).difference(CATEGORIES)):
            raise Fault(f"`{unknown[0]}` is not a plural category", suggest(unknown[0], CATEGORIES))
        _compare_values(_Uses(expected), uses)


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
        raise differs(lacks, adds, hint)
    for index, wanted in source.letters.items():
        if (given := text.labels.get(index, wanted)) < wanted:
            message = f"the translation has {given} of the source's {wanted} labels"
            raise Fault(message, "give one letter for each, or a list, as in `['I', 'II'][n]`")


def differs(lacks: list[str], adds: list[str], hint: str) -> Fault:
    def listed(items: Iterable[str]) -> str:
        return ", ".join(f"`{item}`" for item in dict.fromkeys(items))

    said = [f"lacks the source's {listed(lacks)}"] if lacks else []
    said += [f"has {listed(adds)}, which the source has not"] if adds else []
    return Fault(f"the translation {' and '.join(said)}", hint)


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
            case Term("filter", "replace", (value, _, new)):
                inner = value, new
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
