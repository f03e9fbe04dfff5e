"""YAML to nodes, from the parser's events: plain loading would read `no` as false, `010` as 8,
and let a repeated key win."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Report, Source
from generator.base.language import is_unspaced
from generator.base.paths import place_of
from generator.load import yaml_hints
from generator.load.encoding import read_source
from generator.load.nodes import Map, Node, Scalar, Sequence, is_blank, value_too_long

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path, report: Report, language: str = "") -> Map | None:
    """The file's map of keys, or None once it has been reported as unreadable."""
    try:
        source = read_source(path, report, language)
        return parse_yaml(source, report)
    except Fault as fault:
        report.error(fault.at(place_of(path)))
        return None


def parse_node(source: Source, report: Report, lines: range | None = None) -> Node:
    """What a source holds, or some of its lines (from 1), such as a fenced block."""
    text, skipped = source.text, 0
    if lines is not None:
        text, skipped = "\n".join(map(source.line, lines)) + "\n", lines.start - 1
    try:
        return _Composer(source, text, skipped, report).document()
    except yaml.YAMLError as error:
        raise yaml_hints.syntax_fault(error, source, text, skipped) from None


def parse_yaml(source: Source, report: Report, lines: range | None = None) -> Map:
    node = parse_node(source, report, lines)
    if not isinstance(node, Map):
        hint = yaml_hints.line_hint(source.line(node.place.line))
        raise Fault("expected `key: value` lines", hint or "start with a key", node.place)
    return node


class _Composer:
    def __init__(self, source: Source, text: str, skipped: int, report: Report) -> None:
        self.source = source
        self.first_line = skipped + 1
        self.report = report
        self.has_comments = "#" in text
        self.unused_anchors: dict[str, Place] = {}  # only those on unquoted text
        self.next_event: Any = _LOADER(text).get_event
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.deepest = 0
        self.line = (0, "")  # the number and text of the last line that `rest` read

    def document(self) -> Node:
        self.next_event()
        if isinstance(self.next_event(), yaml.StreamEndEvent):
            return Map({}, {}, Place(self.source, self.first_line))
        node = self.node(self.next_event(), 0)
        self.next_event()
        if not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            hint = "remove the `---` line, or move what follows it to a file of its own"
            raise Fault("a second YAML document starts here", hint, self.place(event))
        for anchor, place in self.unused_anchors.items():
            message = f"`&{anchor}` is read as a YAML anchor, and is not printed"
            self.report.warn(
                Fault(message, "put the value in quotes", place, code="yaml", doubt=True)
            )
        return node

    def rest(self, mark: Any) -> str:
        """The start of what follows a mark on its line. A whole file may be one line."""
        if self.line[0] != (number := mark.line + self.first_line):
            self.line = number, self.source.line(number)
        return self.line[1][mark.column : mark.column + 200]

    def place(self, event: Any) -> Place:
        mark = event.start_mark
        return Place(self.source, mark.line + self.first_line, mark.column + 1)

    def node(self, event: Any, depth: int) -> Node:
        place = self.place(event)
        kind = type(event)
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                hint = "put text that starts with `*` in quotes"
                raise Fault(f"`*{event.anchor}` names no anchor above it", hint, place)
            node, values, height = self.anchors[event.anchor]
            self.unused_anchors.pop(event.anchor, None)
            self.count(values, depth + height, place)
            return node
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            hint = "put text that starts with `!` in quotes"
            raise Fault(f"`{event.tag}` is read as a YAML tag", hint, place)
        values, deepest = self.values, self.deepest
        self.deepest = 0
        is_scalar = kind is yaml.ScalarEvent
        self.count(1 + (is_scalar and len(event.value) // limits.VALUE_CHARACTERS), depth, place)
        if is_scalar:
            node = self.scalar(event, place)
        elif kind is yaml.SequenceStartEvent:
            node = Sequence([], place)
            while type(child := self.next_event()) is not yaml.SequenceEndEvent:
                node.items.append(self.node(child, depth + 1))
        else:
            node = self.mapping(place, depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.deepest - depth
            if is_scalar and not event.style:
                self.unused_anchors[event.anchor] = place
        self.deepest = max(deepest, self.deepest)
        return node

    def count(self, values: int, depth: int, place: Place) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            message = f"nested more than {limits.NESTING} levels deep"
            raise Fault(message, "flatten it", place, code="limit")
        if self.values > limits.YAML_VALUES:
            message = f"more than {limits.YAML_VALUES:,} values, counting what aliases repeat"
            raise Fault(message, "split the file, or use fewer aliases", place, code="limit")

    def scalar(self, event: Any, place: Place) -> Scalar:
        text, end = event.value, event.end_mark
        if len(text) > limits.TEXT_LENGTH:
            raise value_too_long(place)
        last_line = end.line + self.first_line
        if last_line > place.line and event.style != "|" and not text.isascii():
            text = _unfolded(text, [self.source.line(n) for n in range(place.line, last_line + 1)])
        if event.style in ("|", ">"):
            text = text.rstrip("\n")
        elif not event.style:
            text = text.rstrip()  # of the no-break spaces that come with pasted text
            if self.has_comments and "#" in (rest := self.rest(end)):
                yaml_hints.check_comment(text, rest, place, self.report)
        return Scalar(text, place, bool(event.style))

    def mapping(self, place: Place, depth: int) -> Map:
        result = Map({}, {}, place)
        merged: list[Node] = []
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                hint = 'put a value that starts with `{{` in quotes: "{{ … }}"'
                raise Fault("a template without quotes is read as a YAML map", hint, place)
            key, key_place = event.value.rstrip(), self.place(event)
            value = self.node(self.next_event(), depth)
            if is_blank(value):
                if not (rest := self.rest(event.end_mark).lstrip()).startswith(":"):
                    self.report.error(yaml_hints.lone_key(key, key_place))
                    continue
                if value.place.line > key_place.line:  # in `{…}`, its place is the next token
                    yaml_hints.check_comment("", rest[1:], key_place, self.report)
            if key == "<<" and not event.style:
                merged += value.items if isinstance(value, Sequence) else [value]
            elif key in result.entries:
                hint = (
                    f"it is on line {result.key_places[key].line} too: remove one, "
                    "or start a new item with `- `"
                )
                self.report.error(Fault(f"duplicate key `{key}`", hint, key_place))
            else:
                result.entries[key], result.key_places[key] = value, key_place
        for other in merged:
            if not isinstance(other, Map):
                raise Fault("`<<` merges maps only", "give it an alias of a map", place)
            for key, value in other.entries.items():
                result.entries.setdefault(key, value)
                result.key_places.setdefault(key, other.key_places[key])
        return result


def _unfolded(text: str, lines: list[str]) -> str:
    """Take out the space that YAML puts for a line break, where the script has no spaces."""
    start = 0
    for above, below in pairwise(line.strip() for line in lines):
        if above and below and is_unspaced(above[-1] + below[0]):
            for tail in (above, above[-6:], above[-1]):
                if (found := text.find(f"{tail} {below[0]}", start)) >= 0:
                    start = found + len(tail)
                    text = text[:start] + text[start + 1 :]
                    break
    return text
