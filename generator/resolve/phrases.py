"""The text of a game that a translator sees, each with a stable address."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from generator.base.diagnostics import Fault, Place
from generator.load.fields import TRANSLATED_TYPES, Field
from generator.load.layout_keys import CONTAINERS
from generator.load.layouts import Layout
from generator.load.model import Game, PieceDef, SetDef
from generator.load.nodes import Map, Node, Scalar, scalars
from generator.load.set_printing import TEXTS
from generator.load.vocabulary import CODE, cost_parts
from generator.resolve.templates.syntax import QUOTED
from generator.resolve.templates.template import split
from generator.resolve.templates.text_filters import PLACEHOLDER


class Phrase(NamedTuple):
    address: str
    scalar: Scalar
    note: str  # where it is printed


class Wording(NamedTuple):
    """A phrase in the edition's language, and where that was typed."""

    text: str
    place: Place
    draft: bool = False  # it is still the source text


Translate: TypeAlias = Callable[[Phrase], Wording]

_WORDS = re.compile(r"[^\W\d_]|[\u3001-\u303f\uff01-\uff5e]")
_NOT_WORDS = re.compile(r":[^\W\d_][\w-]*:|^#[0-9a-fA-F]{3,8}$")
_TEMPLATE = re.compile(r"\{\{.*?\}\}", re.DOTALL)
_PRINTED = re.compile(r"(?:\{\{|[~(+]|\belse|\bor)\s*([\w.]+)\s*(?=\}\}|[|~)+]|if\b|or\b)")
_KEYWORD_NOTES = {
    "name": "A keyword. List each form that your texts use, with | between them",
    "reminder": "The reminder that () prints after the keyword “{}”. ~ is the piece's name",
    "text": "The glossary's entry for the keyword “{}”",
}
_FORMAT = re.compile(r"\s*\|\s*format\b")
_QUOTED = re.compile(QUOTED, re.DOTALL)
# Quoted text in these places is a name or a key, not something printed.
_NAMES = re.compile(
    r"\|\s*(?!join|default)\w+\([^)]*\)|[\w\])]\[[^\]]*\]|[=!]=\s*' *'"
    r"|' *'\s*(?:[=!]=|:|(?:not\s+)?in\b)|\bin\s*[\[(][^\])]*[\])]"
    r"|\battribute\s*=\s*' *'|\bjoin\(\s*' *'(\s*,\s*' *')"
)


def has_words(source: str) -> bool:
    """Whether there is anything to translate, beyond values, numbers and icons."""
    try:
        parts = split(source)
    except Fault:
        return True
    quoted = [part[start:end] for part in parts[1::2] for start, end in printed_strings(part)]
    return any(_WORDS.search(_NOT_WORDS.sub("", text)) for text in (*parts[::2], *quoted))


def printed_strings(expression: str) -> list[tuple[int, int]]:
    """The start and end of each text in quotes that an expression may print."""
    strings = [match.span() for match in _QUOTED.finditer(expression)]
    blanked = _QUOTED.sub(lambda match: f"'{' ' * (len(match[0]) - 2)}'", expression)
    names = [match.span(match.lastindex or 0) for match in _NAMES.finditer(blanked)]
    found: list[tuple[int, int]] = []
    for start, end in strings:
        if not any(first <= start < last for first, last in names):
            # In the text of `format`, only what lies around `%d` and its like is words.
            is_format = _FORMAT.match(expression, end)
            places = PLACEHOLDER.finditer(expression, start, end - 1) if is_format else ()
            ends = [start + 1, *(at for place in places for at in place.span()), end - 1]
            found += zip(ends[::2], ends[1::2], strict=True)
    return found


def game_phrases(game: Game) -> list[Phrase]:
    """All phrases except the rulebook's, in print order. A YAML alias is listed only once."""
    phrases: dict[Scalar, Phrase] = {}
    for address, node, note in _sources(game):
        for path, scalar in scalars(node, address):
            if scalar not in phrases and has_words(_without_symbols(scalar.text, game)):
                phrases[scalar] = Phrase(path, scalar, note)
    return list(phrases.values())


def _without_symbols(text: str, game: Game) -> str:
    def rest(match: re.Match[str]) -> str:
        parts = cost_parts(match[0], game.symbols) or ()
        return "" if any(part in game.symbols for part in parts) else match[0]

    return re.sub(rf"^[^{{]+$|\{{{CODE}\}}", rest, text) if game.symbols else text


def drawn_texts(nodes: Iterable[Map], let: dict[str, Node], shown: set[str]) -> list[Scalar]:
    """The text typed in a layout: each `text`, and each named value that a `text` prints as
    `{{ name }}`. `shown` adds the names that are printed by parts defined elsewhere."""
    tree = list(_walk(nodes))
    shown = shown | shown_names(tree)
    found = [node for name, node in let.items() if name in shown]
    for node in tree:
        if text := node.scalar("text"):
            found.append(text)
        found += (value for name, value in node.map("with").entries.items() if name in shown)
        name = node.scalar("as")
        if "repeat" in node.entries and (name.text if name else "item") in shown:
            found += node.list("repeat")
    return list(dict.fromkeys(s for node in found for _, s in scalars(node) if has_words(s.text)))


def shown_names(nodes: Iterable[Map]) -> set[str]:
    texts = (text.text for node in _walk(nodes) if (text := node.scalar("text")))
    return {name for text in texts for name in re.findall(r"\{\{\s*(\w+)\s*\}\}", text)}


def _walk(nodes: Iterable[Node]) -> Iterator[Map]:
    for node in nodes:
        if isinstance(node, Map):
            yield node
            for key in CONTAINERS:
                yield from _walk(node.list(key))


def _sources(game: Game) -> Iterator[tuple[str, Node, str]]:
    yield "game:title", game.title, "The game's title"
    yield "game:words", game.words, "A scrap of text that pieces and rulebook share"
    yield "game:rules", game.rules, "A rule value that pieces and rulebook share"
    for number, seat in enumerate(game.seats, 1):
        if seat_name := seat.scalar("name"):
            yield f"game:seats.{number}.name", seat_name, f"The name of seat {number}"
    for code, symbol in game.symbols.items():
        if symbol.name:
            yield f"game:symbols.{code}.name", symbol.name, f"The name of the symbol {{{code}}}"
    for id, keyword in game.keywords.items():
        for key, note in _KEYWORD_NOTES.items():
            if text := getattr(keyword, key):
                yield f"game:keywords.{id}.{key}", text, note.format(id)
    if game.box:
        yield from _fields("game:box", game.box.fields, game.box.values, "the box")
    for found in game.sets.values():
        yield from _set(found, f"set:{found.name}", found.name)
    for found in game.tables.values():
        yield from _set(found, f"table:{found.name}", f"table:{found.name}")

    parts = list(game.theme.parts.values())
    drawings = {"theme": (parts, dict[str, Node](), dict[str, Field]())} | {
        name: ([*layout.draw, *layout.parts.values()], layout.let, layout.fields)
        for name, layout in sorted(game.layouts.loaded.items())
    }
    shown = shown_names(parts)
    for name, (nodes, let, fields) in drawings.items():
        yield from _declarations(f"layout:{name}", fields, f"the layout {name}")
        users = "that show this part of the theme" if nodes is parts else f"with the layout {name}"
        for number, scalar in enumerate(drawn_texts(nodes, let, shown), 1):
            yield f"layout:{name}.{number}", scalar, f"A fixed label on pieces {users}"


def _set(found: SetDef, address: str, prefix: str) -> Iterator[tuple[str, Node, str]]:
    what = f"the {'table' if found.kind == 'row' else 'set'} {found.name}"
    listed = "" if found.kind == "row" else ", in the printing guide's checklist"
    if found.kind != "row" or found.title.text != found.name:
        yield f"{address}.title", found.title, f"The title of {what}" + listed
    for key, about in TEXTS.items():
        if text := getattr(found.printing, key):
            yield f"{address}.{key}", text, f"In the printing guide: {about.lower()} {what}"
    yield from _declarations(address, found.fields, what)
    entries: set[tuple[Place, Layout]] = set()
    for piece in found.pieces.values():
        if piece.each:  # the pieces of one entry share their texts
            if (piece.place, piece.front.layout) in entries:
                continue
            entries.add((piece.place, piece.front.layout))
            yield from _printed_variables(piece, piece.each.lists, f"{address}.each", what)
        own = f"{prefix}/{piece.id}"
        name = piece.front.values.get("name")
        called = f" “{name.text}”" if isinstance(name, Scalar) else ""
        where = f"the {found.kind}{called} of {what}"
        values = piece.front.values
        shared = {key: node for key, node in values.items() if found.defaults.get(key) is node}
        yield from _fields(f"{address}.defaults", piece.front.fields, shared, f"all of {what}")
        yield from _fields(own, piece.front.fields, values, where)
        for number, route in enumerate(piece.grid.routes if piece.grid else (), 1):
            if label := route.values.get("label"):
                yield f"{own}.routes.{number}.label", label, f"The label of a route on {where}"
        if piece.back and piece.back is not piece.front:
            is_shared = piece.settings.get("back") in (found.back, None)
            owner, where = (address, what) if is_shared else (own, where)
            back = piece.back
            yield from _fields(f"{owner}.back", back.fields, back.values, f"the back of {where}")


def _printed_variables(
    piece: PieceDef, lists: Map, address: str, where: str
) -> Iterator[tuple[str, Node, str]]:
    """The items of `each` that a text prints. One that is only compared or looked up is a key."""
    nodes = [
        face.values.get(name, field.default)
        for face in filter(None, (piece.front, piece.back))
        for name, field in face.fields.items()
        if field.type in TRANSLATED_TYPES
    ]
    texts = " ".join(scalar.text for node in nodes if node for _, scalar in scalars(node))
    printed = {path for template in _TEMPLATE.findall(texts) for path in _PRINTED.findall(template)}
    for variable, node in lists.entries.items():
        for path, scalar in scalars(node):
            if path and ".".join([variable, *path.split(".")[2:]]) in printed:
                yield f"{address}.{variable}{path}", scalar, f"`{variable}` in {where}"


def _fields(
    address: str, fields: dict[str, Field], values: dict[str, Node], where: str
) -> Iterator[tuple[str, Node, str]]:
    for name, node in values.items():
        if name in fields and fields[name].type in TRANSLATED_TYPES:
            yield f"{address}.{name}", node, f"`{name}` on {where}"


def _declarations(
    address: str, fields: dict[str, Field], where: str
) -> Iterator[tuple[str, Node, str]]:
    for name, field in fields.items():
        if field.label:
            yield f"{address}.fields.{name}.label", field.label, f"The label of `{name}` in {where}"
        if field.default and field.type in TRANSLATED_TYPES:
            yield f"{address}.fields.{name}.default", field.default, f"`{name}` in {where}"
