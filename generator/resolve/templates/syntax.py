"""An expression to a tree of terms, with Jinja's parser.

The parser gets its tokens from here, because Jinja's lexer refuses or changes some values that
format 1 accepts: `007`, `a.01`, `"C:\\users"`, `"a\\b"`, `"\\x41"`, a carriage return in quotes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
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
_KEYWORDS = frozenset({"true", "false", "none", "True", "False", "None", "not"})
_OPERATOR_WORDS = ("and", "or", "in", "if", "else")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|([nt\\'\"]))")


class Quoted(str):
    """A text in quotes. `typed` is what stands between them, and `span` is where."""

    __slots__ = ("span", "typed")
    span: tuple[int, int]
    typed: str


class Term(NamedTuple):
    """`kind` is const, name, member, index, slice, list, map, if, not, sign, compare, filter, call
    or a binary operator. `value` is the constant, the name, or Jinja's names of comparisons."""

    kind: str
    value: Any = None
    parts: tuple[Term, ...] = ()
    keywords: tuple[tuple[str, Term], ...] = ()


def is_path(source: str) -> bool:
    """Whether the expression only names a value, as most do. Such a one does not need Jinja."""
    path = source.split(".")
    return path[0] not in _KEYWORDS and all(name.isidentifier() for name in path)


@lru_cache(maxsize=4096)
def parse_expression(source: str) -> Term:
    first, *keys = source.split(".")
    if is_path(source) and len(keys) < limits.NESTING:
        return reduce(lambda owner, key: Term("member", key, (owner,)), keys, Term("name", first))
    from jinja2 import TemplateSyntaxError
    from jinja2.lexer import Token, TokenStream
    from jinja2.parser import Parser

    matches = list(_TOKEN.finditer(source))
    words = [*(match[0] for match in matches), ""]
    parser = Parser(_environment(), "")
    try:
        # A token's line number is the index of its word, so that an error can quote the word.
        parser.stream = TokenStream((Token(*token) for token in _tokens(matches)), None, None)
        tree = parser.parse_expression()
        parser.stream.expect("end")
        return _term(tree, 1, matches)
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


def _tokens(matches: list[re.Match[str]]) -> Iterator[tuple[int, str, Any]]:
    """The index, Jinja's token type and the value of each word, and of the end."""
    depth, before = 0, ""
    for index, word in enumerate([*(match[0] for match in matches), ""]):
        yield index, *_token(word, before)
        depth += (word in ("(", "[", "{")) - (word in (")", "]", "}"))
        if depth > limits.NESTING:
            raise _too_deep()
        before = word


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


def _term(node: Any, depth: int, words: list[re.Match[str]]) -> Term:
    """Jinja's node as a term. A part that was left out, such as `else`, is the constant None."""
    from jinja2 import nodes

    def term(kind: str, value: Any, *parts: Any) -> Term:
        return Term(kind, value, tuple(_term(part, depth + 1, words) for part in parts))

    def call(kind: str, name: str, *arguments: Any) -> Term:
        named = tuple((each.key, _term(each.value, depth + 1, words)) for each in node.kwargs)
        return term(kind, name, *arguments)._replace(keywords=named)

    if depth > limits.NESTING:
        raise _too_deep()
    match node:
        case None:
            return Term("const")
        case nodes.Const(value=str()):
            text, word = Quoted(node.value), words[node.lineno]
            text.typed, text.span = word[0][1:-1], (word.start() + 1, word.end() - 1)
            return Term("const", text)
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
