"""An expression to a tree of terms, with Jinja's parser.

The parser gets its tokens from here, because Jinja's lexer refuses or changes some values that
format 1 accepts: `007`, `a.01`, `"C:\\users"`, `"a\\b"`, `"\\x41"`, a carriage return in quotes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault

HINT = "see Templates in docs/files.md; text inside `{{ }}` needs quotes"
QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""

_PUNCTUATION = r"!-/:-@\[-^`{-~"  # all of ASCII's, except `_`
_TOKEN = re.compile(
    r"(?<!\.)[0-9]+\.[0-9]+(?:e[+-]?[0-9]+)?|[0-9]+(?:e[+-]?[0-9]+)?"
    rf"|{QUOTED}|\*\*|//|[=!<>]=|[{_PUNCTUATION}]|[^\s{_PUNCTUATION}]+",
    re.DOTALL,
)
_OPERATOR_WORDS = ("and", "or", "in", "if", "else")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|([nt\\'\"]))")


class Term(NamedTuple):
    """`kind` is const, name, member, index, slice, list, map, if, not, sign, compare, filter, call
    or a binary operator. `value` is the constant, the name, or Jinja's names of comparisons."""

    kind: str
    value: Any = None
    parts: tuple[Term, ...] = ()
    keywords: tuple[tuple[str, Term], ...] = ()


@lru_cache(maxsize=4096)
def parse_expression(source: str) -> Term:
    from jinja2 import TemplateSyntaxError
    from jinja2.lexer import Token, TokenStream
    from jinja2.parser import Parser

    words = [*_TOKEN.findall(source), ""]
    parser = Parser(_environment(), "")
    try:
        # A token's line number is the index of its word, so that an error can quote the word.
        parser.stream = TokenStream((Token(*token) for token in _tokens(words)), None, None)
        tree = parser.parse_expression()
        parser.stream.expect("end")
        return _term(tree, 1)
    except TemplateSyntaxError as error:
        word = words[error.lineno]
        if word in ("**", "is"):
            raise _not_allowed(f"`{word}`") from None
        reason = f"unexpected `{word}`" if word else "it ends too soon"
    except ValueError as error:
        reason = str(error)
    except RecursionError:
        raise _too_deep() from None
    raise Fault(f"cannot read the template `{source[:60]}`: {reason}", HINT, code="template")


@cache
def _environment() -> Any:
    from jinja2 import Environment

    return Environment()


def _tokens(words: list[str]) -> Iterator[tuple[int, str, Any]]:
    """The index, Jinja's token type and the value of each word. The last word is empty."""
    has_keyword: list[bool] = []  # for each open bracket: whether it has a `name=` so far
    for index, word in enumerate(words):
        yield index, *_token(word, words[index - 1])
        if word in ("(", "[", "{"):
            has_keyword.append(False)
            if len(has_keyword) > limits.NESTING:
                raise _too_deep()
        elif has_keyword and word in (")", "]", "}"):
            has_keyword.pop()
        elif has_keyword and word == "=":
            has_keyword[-1] = True
        # Jinja refuses `f(a=1, 2)`, so the 2 goes in as a keyword argument with no name.
        after = words[index + 1 : index + 3]
        if word == "," and any(has_keyword[-1:]) and after[0] != ")" and after[1:] != ["="]:
            yield from ((index, "name", ""), (index, "assign", "="))


def _token(word: str, before: str) -> tuple[str, Any]:
    """What only Jinja has is `invalid`: powers, tests, `f(*list)`, and two texts side by side."""
    from jinja2.lexer import operators

    is_test = word == "is" and before not in (".", "|")
    if is_test or word == "**" or (word == "*" and before in ("(", ",")):
        return "invalid", word
    if word in _OPERATOR_WORDS and not before:
        return "invalid", word
    if word.isidentifier():
        return "name", word
    if word[1:] and word[0] in "'\"" and not before.endswith(("'", '"')):
        return "string", _ESCAPE.sub(_unescape, word[1:-1])
    if word.isdecimal() and (word.isascii() or before == "."):
        return "integer", int(word)
    if "0" <= word[:1] <= "9":
        return "float", float(word)
    return operators.get(word, "invalid" if word else "end"), word


def _unescape(match: re.Match[str]) -> str:
    if match[3]:
        return {"n": "\n", "t": "\t"}.get(match[3], match[3])
    code = int(match[1] or match[2], 16)
    if 0xD800 <= code < 0xE000 or code > 0x10FFFF:
        raise ValueError(f"`{match[0]}` is half a character, or none")
    return chr(code)


def _term(node: Any, depth: int) -> Term:
    """Jinja's node as a term. A part that was left out, such as `else`, is the constant None."""
    from jinja2 import nodes

    def term(kind: str, value: Any, *parts: Any) -> Term:
        return Term(kind, value, tuple(_term(part, depth + 1) for part in parts))

    def call(kind: str, name: str, *arguments: Any) -> Term:
        unnamed = (each.value for each in node.kwargs if not each.key)
        named = tuple((each.key, _term(each.value, depth + 1)) for each in node.kwargs if each.key)
        return term(kind, name, *arguments, *unnamed)._replace(keywords=named)

    if depth > limits.NESTING:
        raise _too_deep()
    match node:
        case None:
            return Term("const")
        case nodes.Const():
            return Term("const", node.value)
        case nodes.Name() if node.name in (*_OPERATOR_WORDS, "not"):
            raise ValueError(f"unexpected `{node.name}`")
        case nodes.Name():
            return Term("name", node.name)
        case nodes.Getattr():
            return term("member", node.attr, node.node)
        case nodes.Getitem(arg=nodes.Slice() as ends):
            return term("slice", None, node.node, ends.start, ends.stop, ends.step)
        case nodes.Getitem() if node.arg.lineno != node.lineno:  # else `a[]` or `a[1, 2]`
            return term("index", None, node.node, node.arg)
        case nodes.List() | nodes.Tuple():
            return term("list", None, *node.items)
        case nodes.Dict():
            return term("map", None, *(n for pair in node.items for n in (pair.key, pair.value)))
        case nodes.CondExpr():
            return term("if", None, node.test, node.expr1, node.expr2)
        case nodes.Not():
            return term("not", None, node.node)
        case nodes.Neg() | nodes.Pos():
            return term("sign", -1 if node.operator == "-" else 1, node.node)
        case nodes.BinExpr():
            return term(node.operator, None, node.left, node.right)
        case nodes.Concat():
            return term("~", None, *node.nodes)
        case nodes.Compare():
            operators = tuple(each.op for each in node.ops)
            return term("compare", operators, node.expr, *(each.expr for each in node.ops))
        case nodes.Filter():
            return call("filter", node.name, node.node, *node.args)
        case nodes.Call(node=nodes.Name() as function):
            return call("call", function.name, *node.args)
        case nodes.Call():
            raise _not_allowed("calling a value")
    raise ValueError("`[…]` after a value takes one index or one slice")


def _not_allowed(what: str) -> Fault:
    return Fault(f"{what} is not allowed in a template", HINT, code="template")


def _too_deep() -> Fault:
    message = f"the template is more than {limits.NESTING} operations deep"
    return Fault(message, "split it over several values", code="limit")
