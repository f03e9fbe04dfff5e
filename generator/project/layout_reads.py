"""What a layout can read, as far as its text tells."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from generator.base.diagnostics import Place
from generator.load.layouts import Layout
from generator.load.nodes import Map, Scalar
from generator.resolve.templates.syntax import QUOTED
from generator.resolve.templates.template import split

_QUOTED = re.compile(QUOTED, re.DOTALL)
_PATH = re.compile(r"(?<![\w.])([^\W\d]\w*(?:\.[^\W\d]\w*)*)(\s*\|\s*length\b)?")
_MEMBER = re.compile(r"""(?:[.|'"]\s*)(\w+)""")
# An index, or an argument of a filter, may compute the name of a field: `card[stat]`.
_INDEX = re.compile(r"[\w)\]}']\s*\[(?!''\]|-?\d+\])")
_KEYWORD_BEFORE_LIST = re.compile(r"\b(?:if|else|in|or|and|not)\s*\[")
_FILTER = re.compile(r"\|\s*(\w+)\s*\(([^)]*)")
_LITERALS = re.compile(r"(?:\w+\s*=|''|true|false|[\d.,\s])*")
_TAKE_NO_NAME = ("alpha", "darken", "default", "float", "int", "lighten", "mix", "round")


class Read(NamedTuple):
    """A name in a template, such as `rules.aid.uses`."""

    path: tuple[str, ...]
    only_length: bool


class Definition:
    """Part of a game's files, flattened once. `shape` is all of it except its lines and columns,
    which an edit elsewhere may move."""

    def __init__(self, node: object) -> None:
        self.shape: list[object] = []
        self.scalars: list[Scalar] = []
        self.maps: list[Map] = []
        self._add(node)

    def _add(self, node: Any) -> None:
        kind = type(node)
        if kind is Scalar:
            self.scalars.append(node)
            self.shape += node.text, node.quoted
        elif kind is Map:
            self.maps.append(node)
            self.shape.append(node.place.source.path)
            self._add(node.entries)
        elif kind is Place:
            self.shape.append(node.source.path)
        elif kind is Layout:
            self.shape.append(node.name)
        elif isinstance(node, dict | tuple | list):
            self.shape.append(tuple(node) if kind is dict else len(node))
            for each in node.values() if isinstance(node, dict) else node:
                self._add(each)
        else:
            self.shape.append(sorted(node) if isinstance(node, frozenset | set) else node)


class Reads(NamedTuple):
    paths: list[Read]
    words: frozenset[str]  # those that may name a field or a filter: after `.` or `|`, or in quotes
    computes_names: bool  # so it may read fields that are not among the words


def reads_of(scalars: list[Scalar], text_of: Callable[[Scalar], str]) -> Reads:
    texts = (text for text in map(text_of, scalars) if "{{" in text)
    expressions = [expression for text in texts for expression in split(text)[1::2]]
    code = " ; ".join(_QUOTED.sub("''", expression) for expression in expressions)
    paths = {Read(tuple(path.split(".")), bool(length)) for path, length in _PATH.findall(code)}
    computes = bool(_INDEX.search(_KEYWORD_BEFORE_LIST.sub("(", code))) or not all(
        name in _TAKE_NO_NAME
        or _LITERALS.fullmatch(arguments.partition(",")[0] if name == "where" else arguments)
        for name, arguments in _FILTER.findall(code)
    )
    return Reads(sorted(paths), frozenset(_MEMBER.findall(" ".join(expressions))), computes)
