"""The text of a game that a translator sees, each with a stable address."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from generator.base.diagnostics import Place
from generator.load import keys
from generator.load.fields import TRANSLATED_TYPES, Field
from generator.load.keys import Key
from generator.load.layouts import Layout
from generator.load.model import Game, PieceDef, SetDef
from generator.load.nodes import Map, Node, Scalar, scalars
from generator.load.vocabulary import CODE, cost_parts
from generator.resolve import printed
from generator.resolve.printed import Binding, Names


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

# By the loaded game, which its layouts stand for.
_known: WeakKeyDictionary[object, list[Phrase]] = WeakKeyDictionary()


def game_phrases(game: Game) -> list[Phrase]:
    """All phrases except the rulebook's, in print order. A YAML alias is listed only once."""
    if game.layouts not in _known:
        _known[game.layouts] = _all_phrases(game)
    return list(_known[game.layouts])


def _all_phrases(game: Game) -> list[Phrase]:
    phrases: dict[Scalar, Phrase] = {}
    for address, node, note in _sources(game):
        for path, scalar in scalars(node, address):
            if scalar not in phrases and printed.has_words(_without_symbols(scalar.text, game)):
                phrases[scalar] = Phrase(path, scalar, note)
    return list(phrases.values())


def _without_symbols(text: str, game: Game) -> str:
    def rest(match: re.Match[str]) -> str:
        parts = cost_parts(match[0], game.symbols) or ()
        return "" if any(part in game.symbols for part in parts) else match[0]

    return re.sub(rf"^[^{{]+$|\{{{CODE}\}}", rest, text) if game.symbols else text


def drawn_texts(nodes: Iterable[Map], let: dict[str, Node], shown: set[Scalar]) -> list[Scalar]:
    """The texts of a layout that are among those `shown`."""
    found = dict.fromkeys(printed.typed_values(nodes, let))
    return [scalar for scalar in found if scalar in shown]


def _translated_keys(
    declared: dict[str, Key], values: Mapping[str, Node | None], address: str, owner: object
) -> Iterator[tuple[str, Node, str]]:
    for name, key in declared.items():
        if key.type in TRANSLATED_TYPES and (node := values.get(name)):
            yield f"{address}.{name}", node, (key.note or f"`{name}` on {{}}").format(owner)


def _sources(game: Game) -> Iterator[tuple[str, Node, str]]:
    yield "game:title", game.title, "The game's title"
    owners = {"game:": game.settings} | {f"game:variants.{n}.": v for n, v in game.variants.items()}
    for start, owner in owners.items():
        yield f"{start}words", owner.map("words"), "A scrap of text that pieces and rulebook share"
        yield f"{start}rules", owner.map("rules"), "A rule value that pieces and rulebook share"
    for name, variant in game.variants.items():
        yield from _translated_keys(keys.VARIANT, variant.entries, f"game:variants.{name}", name)
    yield "game:versions", game.settings.map("versions"), "The designer's note in the changelog"
    for number, seat in enumerate(game.seats, 1):
        yield from _translated_keys(keys.SEAT, seat.entries, f"game:seats.{number}", number)
    for code, symbol in game.symbols.items():
        yield from _translated_keys(keys.SYMBOL, symbol._asdict(), f"game:symbols.{code}", code)
    for id, keyword in game.keywords.items():
        yield from _translated_keys(keys.KEYWORD, keyword._asdict(), f"game:keywords.{id}", id)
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
    shown = printed.printed_in(printed.text_nodes(parts, game.theme.parts, {}))
    for layout in game.layouts.loaded.values():
        shown |= printed.printed_by(layout, game.theme.parts, {})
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
    yield from _translated_keys(keys.SET, found.printing._asdict(), address, what)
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
        settings = {key: node for key, node in piece.settings.items() if key not in values}
        yield from _translated_keys(keys.KIND_KEYS.get(found.kind, {}), settings, own, where)
        for number, route in enumerate(piece.grid.routes if piece.grid else (), 1):
            yield from _translated_keys(keys.ROUTE, route.values, f"{own}.routes.{number}", where)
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
    names: Names = {}
    for variable, node in lists.entries.items():
        names = names | {variable: Binding(node, names, is_item=True)}
    shown = {each for node in nodes if node for each in printed.printed_texts(node, names)}
    for variable, node in lists.entries.items():
        for path, scalar in scalars(node):
            if path and scalar in shown:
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
