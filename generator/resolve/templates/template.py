"""Text with `{{ }}` in it, compiled once to a function of a scope."""

import re
from functools import lru_cache, partial, reduce
from itertools import accumulate
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.language import is_unspaced
from generator.base.markup import TOKEN
from generator.resolve.templates.context import CONTEXT, Evaluate, Scope, joined
from generator.resolve.templates.expressions import compile_term
from generator.resolve.templates.syntax import QUOTED, Term, is_path, parse_expression
from generator.resolve.values import Label, as_text, member, refuse_empty_rule

_TOKEN = re.compile(r"\}\}|[{}]|" + QUOTED, re.DOTALL)
_SHORT = 160  # expressions with fewer characters than this cost no steps to run


class Template(NamedTuple):
    evaluate: Evaluate
    names: frozenset[str]  # the names that it looks up in the scope
    parsed: frozenset[str] = frozenset()  # its expressions that needed the parser


def split(source: str) -> list[str]:
    """Literal text at the even indexes, and expressions at the odd ones."""
    parts: list[str] = []
    start = 0
    while (opening := source.find("{{", start)) >= 0:
        depth = 0
        for token in _TOKEN.finditer(source, opening + 2, opening + limits.EXPRESSION_LENGTH):
            if token[0] == "}}" and depth <= 0:
                break
            depth += {"{": 1, "}": -1, "}}": -2}.get(token[0], 0)
        else:
            hint = (
                f"close it with `}}}}` within {limits.EXPRESSION_LENGTH:,} characters; "
                "to print two braces, write {{ '{{' }}"
            )
            raise Fault("`{{` is not closed", hint, code="template")
        parts += source[start:opening], source[opening + 2 : token.start()].strip()
        start = token.end()
    return [*parts, source[start:]]


def are_words(parts: list[str]) -> list[bool]:
    """For each expression: false if it is part of an icon's name or a span's attributes."""
    literals = parts[::2]
    ends = accumulate(len(literal) + 1 for literal in literals[:-1])
    tokens = [token.span() for token in TOKEN.finditer("x".join(literals)) if token[0][0] in ":]"]
    return [not any(start < end <= stop for start, stop in tokens) for end in ends]


def render(source: str, scope: Scope) -> Any:
    if "{{" not in source:
        return source
    template = compile_template(source)
    if template.parsed:
        scope[CONTEXT].admit(template.parsed)
    return template.evaluate(scope)


@lru_cache(maxsize=8192)
def compile_template(source: str) -> Template:
    parts = split(source)
    expressions = [_expression(part) for part in parts[1::2]]
    template = _combine(parts, expressions)
    if (cost := sum(len(part) + 4 for part in parts[1::2])) < _SHORT:
        return template

    def evaluate(scope: Scope) -> Any:
        scope[CONTEXT].spend(cost // 4)
        return template.evaluate(scope)

    return template._replace(evaluate=evaluate)


def _combine(parts: list[str], expressions: list[Template]) -> Template:
    if len(parts) == 3 and not parts[0].strip() and not parts[2].strip():
        return expressions[0]
    first = parts[0]
    expressions = [
        each if is_words else each._replace(evaluate=partial(_as_typed, each.evaluate))
        for each, is_words in zip(expressions, are_words(parts), strict=True)
    ]
    steps = [
        (
            expression.evaluate,
            "" if expression.parsed else name,
            literal,
            _is_needed(before, literal),
        )
        for expression, name, literal, before in zip(
            expressions, parts[1::2], parts[2::2], parts[:-1:2], strict=True
        )
    ]

    def evaluate(scope: Scope) -> str:
        values = [first]
        for expression, name, literal, is_needed in steps:
            if (value := expression(scope)) is None and name and not scope[CONTEXT].gaps:
                hint = f"give it one; or, where it may be empty, write {{{{ {name} or '' }}}}"
                raise Fault(f"`{name}` has no value, which would leave a gap", hint, code="empty")
            if is_needed and value == "":
                refuse_empty_rule(value)
            values += as_text(value), literal
        return joined(values, scope)

    names = frozenset().union(*(e.names for e in expressions))
    return Template(evaluate, names, frozenset().union(*(e.parsed for e in expressions)))


def _is_needed(before: str, after: str) -> bool:
    """Whether a value between these is inside a sentence. A word's ending may be empty, and so
    may a sentence of its own."""
    if any(char.isalpha() and not is_unspaced(char) for char in before[-1:] + after[:1]):
        return False
    starts = before.rstrip()[-1:] in ".!?…。！？" or before.endswith("\n")
    return not (starts and not after.lstrip(" ")[:1].islower())


def _as_typed(evaluate: Evaluate, scope: Scope) -> Any:
    return value.typed if type(value := evaluate(scope)) is Label else value


@lru_cache(maxsize=8192)
def _expression(source: str) -> Template:
    first, *rest = source.split(".")
    names: set[str] = set()
    if not is_path(source):
        evaluate = compile_term(parse_expression(source), names)
        return Template(evaluate, frozenset(names), frozenset({source}))
    root = compile_term(Term("name", first), names)

    def follow_path(scope: Scope) -> Any:
        return reduce(member, rest, root(scope))

    return Template(follow_path if rest else root, frozenset(names))


def sole_expression(source: str) -> str | None:
    """The expression of a text that is one template and nothing else."""
    parts = split(source)
    return parts[1] if len(parts) == 3 and not (parts[0] + parts[2]).strip() else None


def compared_values(expression: str, scope: Scope) -> list[Any]:
    """The two sides of a comparison. Empty for any other expression."""
    term = parse_expression(expression)
    is_pair = term.kind == "compare" and len(term.parts) == 2
    return [compile_term(part, set())(scope) for part in term.parts if is_pair]
