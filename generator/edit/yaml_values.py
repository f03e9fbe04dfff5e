"""Changing one value in the text of a YAML file."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from generator.base.diagnostics import Fault, Place, Report, Source
from generator.edit.text_file import first_readable, spliced
from generator.load.nodes import Scalar, scalars
from generator.load.scalars import PLAIN_DECIMAL
from generator.load.yaml_file import parse_yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PROPERTIES = re.compile(r"(?:[&!][^\s,\]}]*\s*)*")  # an anchor or a tag before a value
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_HINT = "change this value in the file itself"


class _Span(NamedTuple):
    """A node, as the index of its first event and of the one after its last."""

    first: int
    after: int


def set_scalar(text: str, place: Place, new: str) -> str:
    """Replace the scalar that starts at the place."""
    document = _Document(text)
    return document.replaced(document.at(place, yaml.ScalarEvent), new)


def set_key(text: str, place: Place, key: str, new: str | None) -> str:
    """Give the map at the place its own value for the key. None removes the key."""
    document = _Document(text)
    owner = document.at(place, yaml.MappingStartEvent)
    children = document.children(owner)
    for name, value in zip(children[::2], children[1::2], strict=True):
        if getattr(document.events[name.first], "value", None) == key:
            if new is None:
                return document.removed(owner, _Span(name.first, value.after))
            return document.replaced(value.first, new)
    return text if new is None else document.appended(owner, key, new)


def set_item(text: str, place: Place, index: int, new: str | None) -> str:
    """Change an item of the list at the place, or add one at its end. No text removes it."""
    document = _Document(text)
    owner = document.at(place, yaml.SequenceStartEvent)
    items = document.children(owner)
    if index >= len(items):
        return document.appended(owner, None, new) if new else text
    if new or (len(items) == 1 and not document.events[owner].flow_style):
        return document.replaced(items[index].first, new or "")
    return document.removed(owner, items[index])


def add_item(text: str, place: Place, entries: Mapping[str, str], *, copies: bool) -> str:
    """Put a map with these entries after the one at the place, in its list and its style."""
    document = _Document(text)
    owner, item = document.item_at(place)
    event, end = document.events[item.first], document.end(item.after - 1)
    key = next(iter(entries), "")
    raw = f"{{{key}: x}}" if event.flow_style else f"{key}: x"
    if copies:
        raw = text[event.start_mark.index : end]
        for each in document.events[item.first : item.after]:
            if getattr(each, "anchor", None) and type(each) is not yaml.AliasEvent:
                raw = re.sub(rf"&{re.escape(each.anchor)}\s*", "", raw, count=1)
    if document.events[owner].flow_style:
        text = f"{text[:end]}, {raw}{text[end:]}"
    else:
        end, dash = _line_end(text, end), document.events[owner].start_mark.column
        gap = " " * max(1, event.start_mark.column - dash - 1)
        text = f"{text[:end]}\n{' ' * dash}-{gap}{raw}{text[end:]}"
    old, new = list(map(_meaning, document.events)), _events(text)
    rest = new[len(new) - len(old) + item.after :]
    if list(map(_meaning, new[: item.after] + rest)) != old:
        raise Fault("nothing can be added here", "add it in the file itself")
    line, column = _position(new[item.after])
    for key, value in entries.items():
        text = set_key(text, place._replace(line=line, column=column), key, value)
    return text


def remove_item(text: str, place: Place) -> str:
    document = _Document(text)
    owner, item = document.item_at(place)
    if len(document.children(owner)) == 1:
        raise Fault("this is the only one in its list", "add another first")
    return document.removed(owner, item)


class _Document:
    def __init__(self, text: str) -> None:
        self.text, self.events = text, _events(text)

    def at(self, place: Place, kind: type) -> int:
        for index, event in enumerate(self.events):
            if type(event) is kind and _position(event) == (place.line, place.column):
                return index
        raise Fault("the value is no longer where it was", "try again", code="conflict")

    def item_at(self, place: Place) -> tuple[int, _Span]:
        """The list that has the map at the place, and that map."""
        first = self.at(place, yaml.MappingStartEvent)
        for owner in reversed(range(first)):
            is_list = type(self.events[owner]) is yaml.SequenceStartEvent
            for item in self.children(owner) if is_list else ():
                if item.first == first:
                    return owner, item
        raise Fault("this is in no list", "change it in the file itself")

    def children(self, owner: int) -> list[_Span]:
        spans, depth, first = [], 0, owner + 1
        for index in range(owner + 1, len(self.events)):
            event = self.events[index]
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth < 0:
                break
            if depth == 0:
                spans.append(_Span(first, index + 1))
                first = index + 1
        return spans

    def replaced(self, index: int, new: str) -> str:
        event, text = self.events[index], self.text
        if isinstance(event, yaml.CollectionStartEvent):
            raise Fault("this value is a list or a map", _HINT)
        start, end = self._bounds(index)
        if start == end:  # a key with no value
            spellings: Iterator[str] = (" " + each for each in _one_line(new, ""))
        elif type(event) is yaml.AliasEvent:
            spellings = _one_line(new, "")
        else:
            old = self._scalar_at(event, text, Report())
            if old and old.text == new:
                return text
            spellings = _respelled(text[start:end], event.style or "", old.text if old else "", new)
        anchor = event.anchor if type(event) is yaml.ScalarEvent else None
        check = self._check(_Span(index, index + 1), [(yaml.ScalarEvent, anchor, None)], new)
        return first_readable((text[:start] + s + text[end:] for s in spellings), check, _HINT)

    def appended(self, owner: int, key: str | None, new: str) -> str:
        text, children = self.text, self.children(owner)
        after = children[-1].after if children else owner + 1
        end = self.end(after - 1)
        label = f"{key}: " if key else ""
        if self.events[owner].flow_style:
            lead = ", " if children else ""
        else:
            first = self.events[children[0].first].start_mark
            before = text[first.index - first.column : first.index]
            indent = " " * len(before) if key else before.rpartition("-")[0].replace("-", " ")
            lead = f"\n{indent}{'' if key else '- '}"
            end = _line_end(text, end)
        added: list[Any] = [(yaml.ScalarEvent, None, key)] if key else []
        check = self._check(_Span(after, after), [*added, (yaml.ScalarEvent, None, None)], new)
        candidates = (text[:end] + lead + label + s + text[end:] for s in _one_line(new, ""))
        return first_readable(candidates, check, _HINT)

    def removed(self, owner: int, span: _Span) -> str:
        text = self.text
        start, end = self.events[span.first].start_mark.index, self.end(span.after - 1)
        line, line_end = text.rfind("\n", 0, start) + 1, _line_end(text, end)
        following = self.events[span.after].start_mark.index
        if self.events[owner].flow_style:
            cuts = [(self.end(span.first - 1), end), (start, following), (start, end)]
        elif "#" in text[end:line_end]:  # the comment stays, on a line of its own
            comment = text.index("#", end)
            cuts = [(start, comment), (line + len(text[line:start].rstrip("- ")), comment)]
        else:
            cuts = [(max(0, line - 1), line_end), (start, following)]
        candidates = (
            text[:a] + text[b:] for a, b in cuts if "#" not in text[a:start] + text[end:b]
        )
        return first_readable(candidates, self._check(span, [], None), _HINT)

    def _bounds(self, index: int) -> tuple[int, int]:
        """Of a scalar without its anchor, or of an alias."""
        event, text = self.events[index], self.text
        start, end = event.start_mark.index, event.end_mark.index
        if start == end:  # in `{…}`, a missing value has the position of the next token
            start = self.events[index - 1].end_mark.index
            colon = re.compile(r"[ \t]*:").match(text, start)
            return (colon.end(), colon.end()) if colon else (end, end)
        end = start + len(text[start:end].rstrip(" \n"))
        properties = _PROPERTIES.match(text, start, end)
        assert properties
        return properties.end(), end

    def end(self, index: int) -> int:
        """Where the text of an event ends. The end of a block is the end of its last value."""
        event = self.events[index]
        if type(event) in (yaml.ScalarEvent, yaml.AliasEvent):
            return self._bounds(index)[1]
        end: int = event.end_mark.index
        return end if end > event.start_mark.index else self.end(index - 1)

    def _check(self, span: _Span, added: list[Any], new: str | None) -> Callable[[str], bool]:
        """Whether a text has `added` in place of the span, ending in `new`, and no new fault."""
        expected = list(map(_meaning, self.events))
        expected[span.first : span.after] = added
        index = span.first + len(added) - 1

        def reads_back(text: str) -> bool:
            events, report = _events(text), Report()
            found = list(map(_meaning, events))
            if new is None or len(found) != len(expected):
                return found == expected
            found[index] = (*found[index][:2], None)
            scalar = self._scalar_at(events[index], text, report) if found == expected else None
            if scalar is None or scalar.text != new:
                return False
            # The loader warns of a text without quotes that may have lost a part to a comment.
            return scalar.quoted or all(each.place != scalar.place for each in report.diagnostics)

        return reads_back

    @staticmethod
    def _scalar_at(event: Any, text: str, report: Report) -> Scalar | None:
        """The event's value as the loader reads it."""
        found = scalars(parse_yaml(Source("", text), report))
        return next((each for _, each in found if each.place[1:3] == _position(event)), None)


def _events(text: str) -> list[Any]:
    try:
        return list(yaml.parse(text, _LOADER))
    except yaml.YAMLError:
        raise Fault("the file is not valid YAML", "mend it first") from None


def _position(event: Any) -> tuple[int, int]:
    return event.start_mark.line + 1, event.start_mark.column + 1


def _meaning(event: Any) -> tuple[Any, ...]:
    return type(event), getattr(event, "anchor", None), getattr(event, "value", None)


def _line_end(text: str, index: int) -> int:
    return (text + "\n").index("\n", index)


def _respelled(raw: str, style: str, old: str, new: str) -> Iterator[str]:
    """In the old style, where that can hold the text."""
    # In `rules`, only a number or `false` without quotes is more than text.
    if _needs_no_quotes(new) and not _needs_no_quotes(old):
        yield new
    if style not in ("|", ">"):
        if "\n" in raw or "\\" in raw:
            yield from spliced(raw, old, new, lambda part: _escaped(part, style))
        yield from _one_line(new, style)
        return
    header, _, body = raw.partition("\n")
    indent = re.match(r"\n*( *)", body)[1] or "  "  # type: ignore[index]  # it always matches

    def indented(part: str) -> str:
        return re.sub(r"\n(?!\n)", f"\n{indent}", part)

    yield from (f"{header}\n{each}" for each in spliced(body, old, new, indented))
    if new:
        yield header + indented("\n" + (new if style == "|" else re.sub(r"\n+", r"\g<0>\n", new)))
    comment = re.search(r" +#.*", header)
    yield from (each + (comment[0] if comment else "") for each in _one_line(new, '"'))


def _needs_no_quotes(text: str) -> bool:
    return bool(PLAIN_DECIMAL.fullmatch(text)) or text in ("true", "false")


def _one_line(new: str, style: str) -> Iterator[str]:
    if style != '"' and (new or style) and not _UNPRINTABLE.search(new):
        yield style + _escaped(new, style) + style
    yield '"' + _escaped(new, '"') + '"'


def _escaped(text: str, style: str) -> str:
    if style != '"':
        return text.replace("'", "''") if style else text
    text = text.translate(str.maketrans(_ESCAPES))
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
