"""What may be said in public about a change. All of it comes from what is printed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

from generator.base.diagnostics import Fault
from generator.base.markup import plain_line
from generator.build.manifest import Json
from generator.load.nodes import Node, scalars
from generator.reprint.changes import Change
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece
from generator.resolve.printed import printed_names, text_nodes, with_values
from generator.resolve.templates.uses import ANY, ValuePath
from generator.resolve.values import Skipped, Struct, as_text


class Difference(NamedTuple):
    name: str  # of the field or rule; empty for another text
    old: str
    new: str


def piece_differences(change: Change) -> list[Difference]:
    """A field is named only if both of its values are among the texts that changed."""
    new = _plain(change.new.get("printed", ()))
    old = _plain(change.old["printed"]) if "printed" in change.old else None  # from an older build
    added = [text for text in new if text not in (old or ())]
    gone = [text for text in old or () if text not in new]
    found = []
    for name, pair in change.fields().items():
        before, after = map(_as_printed, pair)
        was_printed = old is None or not before or _is_among(before, gone)
        is_printed = _is_among(after, added) if after else bool(before) and old is not None
        if name != "count" and before != after and was_printed and is_printed:
            found.append(Difference(name, before, after))
    if old is None:
        return found
    gone = [text for text in gone if not any(_is_among(each.old, [text]) for each in found)]
    added = [text for text in added if not any(_is_among(each.new, [text]) for each in found)]
    return found + [Difference("", *pair) for pair in zip_longest(gone, added, fillvalue="")]


def passage_differences(old: Json, new: Json) -> Iterator[Difference]:
    """Of the rulebook. A bare number, such as a page's, says nothing by itself."""
    before, after = (
        [text for text in _plain(box.get("passages", ())) if any(map(str.isalpha, text))]
        for box in (old, new)
    )
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes() if before else ()
    known, kept, pairs = set(before), set(after), list[tuple[str, str]]()
    for _, start, end, new_start, new_end in steps:
        gone = [text for text in before[start:end] if text not in kept]
        added = [text for text in after[new_start:new_end] if text not in known]
        for a, b in zip_longest(gone, added, fillvalue=""):
            pairs.append((a or _with_other_figures(b, before), b or _with_other_figures(a, after)))
    versions = str(old.get("version")), str(new.get("version"))
    return (Difference("", a, b) for a, b in dict.fromkeys(pairs) if a.replace(*versions) != b)


def _with_other_figures(text: str, texts: list[str]) -> str:
    """A box lists each text once, so one that became equal to another has lost its partner."""
    pattern = re.compile(r"\d+".join(map(re.escape, re.split(r"\d+", text))))
    alike = [each for each in texts if pattern.fullmatch(each)]
    return alike[0] if len(alike) == 1 else "…" * bool(alike)


def printed_rules(edition: Edition, box: Json) -> dict[str, str]:
    """The rules that a printed text names, and whose value is in print."""
    texts = _plain([*box.get("passages", ()), *(t for p in box["pieces"] for t in p["printed"])])
    named = {path[1:] for path in _printed_paths(edition, texts) if path[0] == "rules"}

    def is_named(path: ValuePath) -> bool:
        return any(all(a in (b, ANY) for a, b in zip(n, path, strict=False)) for n in named)

    values = rule_values(edition).items()
    return {k: v for k, v in values if is_named(tuple(k.split("."))) and _is_among(v, texts)}


def rule_values(edition: Edition) -> dict[str, str]:
    """By their dotted names."""
    found, pending = {}, [("", edition.names["rules"])]
    for path, record in pending:  # it grows meanwhile
        for name in record.names() if path.count(".") < 8 else ():
            with suppress(Fault, Skipped):
                if isinstance(value := record.get(name), Struct):
                    pending.append((f"{path}{name}.", value))
                else:
                    found[path + name] = _as_printed(value)
    return found


def _printed_paths(edition: Edition, texts: list[str]) -> set[ValuePath]:
    game, nodes = edition.game, list[Node](edition.game.in_rulebook)
    everything = ["\n".join(texts)]
    for pieces in (*edition.sets.values(), *edition.tables.values()):
        for piece, *_ in pieces.by_id.values():
            nodes += _shown_values(piece, everything)
    for name, node in game.words.entries.items():
        with suppress(Fault, Skipped):
            nodes += [node] * _is_among(_as_printed(edition.names["words"].get(name)), everything)
    found = (scalar for node in nodes for _, scalar in scalars(node) if scalar.is_template)
    paths = {path for scalar in set(found) for path in printed_names(scalar, {})}
    for layout in game.layouts.loaded.values():
        parts, names = game.theme.parts | layout.parts, with_values(layout.let, {})
        for each in text_nodes(layout.draw, parts, names):
            paths |= printed_names(each.text, each.names)
    return paths


def _shown_values(piece: Piece, texts: list[str]) -> Iterator[Node]:
    """Those of its templates whose results are in print."""
    for face in filter(None, (piece.front, piece.back)):
        for name, node in face.definition.values.items():
            with suppress(Fault, Skipped):
                is_template = any(scalar.is_template for _, scalar in scalars(node))
                if is_template and _is_among(_as_printed(face.field(name)), texts):
                    yield node


def _as_printed(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_as_printed, value))
    is_words = isinstance(value, str | int | float) and not isinstance(value, bool)
    return plain_line(as_text(value)) if is_words else ""


def _plain(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(plain_line, texts))))


def _is_among(value: str, texts: list[str]) -> bool:
    """As whole words or numbers, in any case."""
    if not value:
        return False
    pattern = re.compile(rf"(?<![0-9a-z]){re.escape(value.casefold())}(?![0-9a-z])")
    return any(pattern.search(text.casefold()) for text in texts)
