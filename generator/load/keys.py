"""The keys of every file, declared once for the validator and for editors' schemas."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.base import diagnostics
from generator.base.diagnostics import Fault, Place, Report
from generator.base.geometry import PIECE_SHAPES
from generator.load import yaml_hints
from generator.load.nodes import Map, Node, Scalar, Sequence, is_blank, scalars

Forms = tuple[type, ...]
ONE: Forms = (Scalar,)
LIST: Forms = (Sequence,)
MAP: Forms = (Map,)
ANY = ONE + LIST + MAP
_FORM_NAMES: dict[type, str] = {Scalar: "one value", Sequence: "a list", Map: "`key: value` pairs"}


class Key(NamedTuple):
    forms: Forms
    about: str
    choices: tuple[str, ...] = ()
    # With a field's type, it is edited in the preview and translated as such a field is.
    type: str = ""
    note: str = ""  # for translators; {} stands for the key's owner


def _text(about: str, note: str) -> Key:
    return Key(ONE, about, type="text", note=note)


FIELD_TYPES = (
    *("text", "value", "symbols", "number", "length", "code", "flag"),
    *("icon", "image", "color", "choice", "piece"),
)
KINDS = {"cards": "card", "tokens": "token", "tiles": "tile", "boards": "board"}
GAME = {
    "format": Key(ONE, "The version of the file formats", ("1",)),
    "title": Key(ONE, "The game's name"),
    "extends": Key(ONE, "The game that this is an expansion of"),
    "version": Key(ONE, "The game's own version, such as 1.2"),
    "language": Key(ONE, "The language that the game is written in, such as en or zh-CN"),
    "second_language": Key(ONE, "A language that pieces show beside the edition's"),
    "players": Key(ONE, "How many can play, such as 2-4"),
    "rules": Key(MAP, "Values that pieces and rulebook share"),
    "words": Key(MAP, "Named scraps of text"),
    "symbols": Key(MAP, "The icon for each code, as in {R} or a cost of 2RR"),
    "keywords": Key(MAP, "The terms of the rules, each with its reminder text"),
    "seats": Key(LIST, "A name, colour and icon for each player"),
    "sets": Key(LIST, "Set names in printing order"),
    "theme": Key(ONE, "The theme's name among the layouts"),
    "strict": Key(ONE, "Whether every warning is an error"),
    "box": Key(MAP, "The tuck box's layout and fields"),
    "checks": Key(LIST, "What must be true in every edition"),
    "dice": Key(ONE + LIST, "The dice that players bring, for a virtual table, such as 2d6"),
    "variants": Key(MAP, "Other rules to try beside these, each with a name"),
    "versions": Key(MAP, "Your note on each version, for the changelog"),
}
VARIANT = {
    "title": _text(
        "Its name in print", "The name of the variant {}, on sheets and in the rulebook"
    ),
    "rules": Key(MAP, "Values that replace the game's"),
    "words": Key(MAP, "Words that replace the game's"),
}
CHECK = {
    "assert": Key(ONE, "A template that must be true"),
    "message": Key(ONE, "What to say if it is false"),
}
SYMBOL = {
    "icon": Key(ONE, "An emoji, or an icon's name"),
    "color": Key(ONE, "A silhouette's colour"),
    "name": _text("What it is called, for a legend", "The name of the symbol {{{}}}"),
}
KEYWORD = {
    "name": _text(
        "How it is written, with | between its forms",
        "A keyword. List each form that your texts use, with | between them",
    ),
    "reminder": _text(
        "What () after it prints",
        "The reminder that () prints after the keyword “{}”. ~ is the piece's name",
    ),
    "remind": Key(ONE, "Whether every piece that has it prints the reminder"),
    "text": _text(
        "Its entry in the glossary, if that is not the reminder",
        "The glossary's entry for the keyword “{}”",
    ),
    "icon": Key(ONE, "An icon before it"),
    "style": Key(ONE, "Its style in the theme"),
}
SEAT = {
    "name": _text("What the seat is called", "The name of seat {}"),
    "color": Key(ONE, "Its colour"),
    "icon": Key(ONE, "Its symbol"),
}
FIELD = {
    "type": Key(ONE, "What the field holds", FIELD_TYPES),
    "options": Key(LIST, "A choice's options"),
    "set": Key(ONE, "The set in which a piece's id is looked up"),
    "list": Key(ONE, "Whether it holds a list of such values"),
    "default": Key(ANY, "Its value where a piece gives none"),
    "required": Key(ONE, "Whether every piece must give it"),
    "label": Key(ONE, "Its name in print"),
    "keywords": Key(ONE, "Whether keywords are styled in it"),
}
# Keys that a set gives to all its pieces, and that a piece may override.
FORM = {
    "layout": Key(ONE, "The layout's name"),
    "size": Key(ONE, "A preset such as poker, or WxH in millimetres"),
    "shape": Key(ONE, "The piece's edge", PIECE_SHAPES),
    "back": Key(ONE + MAP, "The back's layout and fields, or none, or same"),
    "second_language": Key(ONE, "Where a second language goes", ("front", "back", "none")),
    "allow": Key(ONE + LIST, "The codes of warnings to accept, such as overlap"),
}
TABLE = {
    "title": Key(ONE, "The table's name in print"),
    "fields": Key(MAP, "Declarations of fields"),
    "defaults": Key(MAP, "Values for every item that gives none"),
    "rows": Key(LIST, "The rows"),
}
SPREADSHEET = (
    *("sheet", "encoding", "header_row", "group_row", "doubtful_rows", "columns"),
    *("replace", "missing_pictures", "source", "pictures"),
)
SET = {
    "title": Key(ONE, "The set's name in print"),
    **FORM,
    "fields": TABLE["fields"],
    "defaults": TABLE["defaults"],
    **{key: Key(ONE + LIST, f"The {key}, or a spreadsheet's file name") for key in KINDS},
    "optional": Key(ONE, "Whether --skip-optional leaves the set out"),
    "substitute": _text(
        "What can replace an optional set", "In the printing guide: what can replace {}"
    ),
    "own_sheets": Key(ONE, "Whether no other set shares its sheets"),
    "stock": _text(
        "The paper or card that the guide names for it",
        "In the printing guide: the paper or card for {}",
    ),
    "assembly": _text(
        "How to make its pieces, for the guide",
        "In the printing guide: how to make the pieces of {}",
    ),
    "gutter": Key(
        ONE + LIST, "The space between its groups; or between rows and columns of labels"
    ),
    "group_by": Key(ONE, "The field whose values make its groups"),
    "sheet": Key(ONE, "Which sheet of the spreadsheet"),
    "encoding": Key(ONE, "The encoding of the CSV file, such as Windows-1250"),
    "header_row": Key(ONE, "The number of the row that holds the headers, or none"),
    "group_row": Key(ONE, "The number of a row that names groups of columns"),
    "doubtful_rows": Key(MAP, "For rows that may be no cards, by their words: print or skip"),
    "source": Key(ONE, "The address from which `pull` refreshes the spreadsheet"),
    "columns": Key(MAP, "The field that each header of the spreadsheet fills, or skip"),
    "replace": Key(MAP, "What to print instead of signs in the spreadsheet's texts, such as <br>"),
    "pictures": Key(MAP, "The picture for each name, id or address in the spreadsheet"),
    "missing_pictures": Key(
        ONE, "What to do about a picture that the spreadsheet names in vain", ("error", "skip")
    ),
}
PIECE = {
    "id": Key(ONE, "A name that stays when the piece is reworded"),
    "each": Key(MAP, "Named lists: the entry makes one piece for each combination"),
    "count": Key(ONE + MAP, "Copies: a number, a template or a table by players", type="number"),
    "players": Key(ONE + LIST, "Only for these numbers of players, such as 3+"),
    "per_seat": Key(ONE, "Whether it is repeated for each player"),
    **FORM,
}
TILE = {**PIECE, "symbol": Key(ONE, "The tile's sign in a grid")}
# A board's kind is the key that places its cells. load/boards/ has a module of the same name.
BOARD_KINDS = {
    "grid": Key(ONE + LIST, "A row of tile symbols per line"),
    "track": Key(ONE, "The course of a track", ("loop", "line", "spiral")),
    "places": Key(ANY, "A map's tiles, each perhaps with a position such as [30%, 75%]"),
}
BOARD = {
    **PIECE,
    **BOARD_KINDS,
    "spaces": Key(ONE + LIST, "A track's tiles in order; road*5 is five"),
    "across": Key(ONE, "How many spaces wide a track is"),
    "gap": Key(ONE, "The distance between a track's spaces"),
    "routes": Key(LIST, "Lines through the centres of cells, or along their sides"),
    "numbering": Key(ONE, "The first cell's name, such as 0101, A1 or 1; or none"),
    "tiles": Key(ONE, "The set of the tiles"),
    "cell": Key(ONE, "A cell's size in millimetres"),
    "border": Key(ONE + LIST, "Millimetres around the grid"),
}
ROUTE = {
    "through": Key(ONE + LIST, "Cells whose centres it joins; one route per line"),
    "along": Key(ONE + LIST, "Sides that it follows, as in 0203 n ne; one route per line"),
    "label": Key(
        ONE + MAP, "Printed at its middle", type="value", note="The label of a route on {}"
    ),
    "color": Key(ONE, "Its colour", type="color"),
    "width": Key(ONE, "Its width", type="code"),
    "dashed": Key(ONE, "Whether it is a broken line", type="flag"),
    "kind": Key(ONE, "A word by which your own layout tells routes apart", type="code"),
}
KIND_KEYS = {"card": PIECE, "token": PIECE, "tile": TILE, "board": BOARD}


def checked(node: Node, keys: dict[str, Key], report: Report, subject: str = "") -> Map:
    """The node's entries that fit the declaration. The rest is reported; blanks are left out."""
    result = Map({}, {}, node.place)
    if not has_form(node, MAP, report, subject):
        return result
    assert isinstance(node, Map)
    for name, value in node.entries.items():
        if name not in keys:
            report.error(unknown_key(name, node.key_places[name], keys, subject))
        elif not is_blank(value) and fits(value, name, keys[name], report, subject):
            result.entries[name], result.key_places[name] = value, node.key_places[name]
    return result


def dropped(node: Map, entries: Map) -> set[str]:
    """The keys that `checked` has reported and left out."""
    return {k for k, v in node.entries.items() if k not in entries.entries and not is_blank(v)}


def fits(value: Node, name: str, key: Key, report: Report, subject: str = "") -> bool:
    subject = f"{subject}.{name}" if subject else name
    if not has_form(value, key.forms, report, subject):
        return False
    if key.choices and isinstance(value, Scalar) and value.text not in key.choices:
        report.error(diagnostics.not_a_choice(value.text, key.choices).at(value.place, subject))
        return False
    return True


def has_form(node: Node, forms: Forms, report: Report, subject: str = "") -> bool:
    if type(node) not in forms:
        report.error(wrong_form(node, forms).at(None, subject))
        return False
    return True


def wrong_form(node: Node, forms: Forms) -> Fault:
    wanted = " or ".join(_FORM_NAMES[form] for form in forms)
    if isinstance(node, Map) and node.entries and all(key[:1].isdecimal() for key in node.entries):
        hint = "a table by players takes one whole number for each key: {2: 1, 3: 1, 4: 2}"
        if not node.is_by_players:
            return Fault("this is not a table by players", hint, node.place)
    hint = yaml_hints.line_hint(node.place.source.line(node.place.line)) or (
        "if this is text, put it in quotes"
        if Scalar in forms
        else "start each item with `- `"
        if Sequence in forms
        else "write each as `key: value`, indented alike"
    )
    return Fault(f"expected {wanted}, not {_FORM_NAMES[type(node)]}", hint, node.place)


def unknown_key(name: str, place: Place, known: Iterable[str], subject: str = "") -> Fault:
    line = place.source.line(place.line)
    hint = "" if name.isidentifier() or place.cell else yaml_hints.line_hint(line)
    hint = hint or diagnostics.suggest(name, known) or "remove it"
    return Fault(f"unknown key `{name}`", hint, place, code="unknown-key", subject=subject)


def read_allow(node: Node | None, report: Report, *, on_set: bool = False) -> frozenset[str]:
    """A list of codes, or codes with commas between them, as in a spreadsheet's cell."""
    codes, known = set(), diagnostics.ALLOWABLE + diagnostics.ALLOWABLE_ON_SETS * on_set
    for _, scalar in scalars(node) if node else ():
        for code in scalar.text.replace(",", " ").replace(";", " ").split():
            if code in known:
                codes.add(code)
            elif code in diagnostics.ALLOWABLE_ON_SETS:
                message = f"`{code}` can be allowed only for a whole set"
                report.error(Fault(message, "move it to the set's own `allow`", scalar.place))
            else:
                message = f"`{code}` is not a warning that can be allowed"
                report.error(Fault(message, diagnostics.suggest(code, known), scalar.place))
    return frozenset(codes)
