"""One piece of a set: its id, its keys, and the faces that its fields fill."""

import math
import re
import unicodedata
from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import cast

from generator.base.diagnostics import Fault, Place, Report, suggest
from generator.base.markup import SPAN_END
from generator.base.paths import PICTURE_NAME
from generator.base.sizes import CARD_SIZES, parse_size
from generator.load import keys
from generator.load.fields import Field, read_flag
from generator.load.keys import read_allow
from generator.load.layouts import Layout, LayoutLibrary
from generator.load.model import FaceDef, PieceDef
from generator.load.nodes import Map, Node, Scalar, Sequence, is_blank, scalars
from generator.load.scalars import parse_players

_NOT_ID = re.compile(r"[^\w]+")
_ID = re.compile(r"[\w-]{1,100}")
_BASIC_CARD_FIELDS = ("cost", "flavor", "type")  # do not suggest `count` for `cost`
_DEFAULTS = {
    "card": {"layout": "basic", "size": "poker", "shape": "rect"},
    "token": {"layout": "token", "size": "20", "shape": "circle", "back": "same"},
    "tile": {"layout": "tile", "size": "40", "shape": "rect"},
    "board": {"layout": "board", "shape": "rect", "back": "none"},
}


def with_ids(items: Iterable[Node], home: str, report: Report) -> Iterator[tuple[str, bool, Map]]:
    """Each item with its id, and whether that was made from its name."""
    maps = [i for i in items if keys.has_form(i, keys.MAP, report, home) and isinstance(i, Map)]
    taken: dict[str, Place] = {}
    for item in maps:
        if typed := item.scalar("id"):
            taken.setdefault(typed.text, typed.place)
    repeats: dict[str, int] = {}
    given: set[str] = set()
    for item in maps:
        if not (typed := item.scalar("id")):
            name = item.scalar("name")
            id = stem = made_id(name.text if name else "") or made_id(home) or "piece"
            while id in taken:
                repeats[stem] = repeats.get(stem, 1) + 1
                id = f"{stem}_{repeats[stem]}"
            taken[id] = item.place
            yield id, True, item
        elif not check_id(typed, home, report):
            continue
        elif typed.text in given:
            hint = f"it is on line {taken[typed.text].line} too: rename one"
            subject = f"{home}/{typed.text}"
            report.error(Fault(f"duplicate id `{typed.text}`", hint, typed.place, subject=subject))
        else:
            given.add(typed.text)
            yield typed.text, False, item


def check_id(typed: Scalar, home: str, report: Report) -> bool:
    if _ID.fullmatch(typed.text):
        return True
    hint = f"use letters, digits, `_` and `-`, as in `{made_id(typed.text) or 'apple'}`"
    if typed.is_template:
        hint = "only a piece with `each` can have a template as its id"
    report.error(Fault(f"`{typed.text}` cannot be an id", hint, typed.place, subject=home))
    return False


def made_id(name: str) -> str:
    name = SPAN_END.sub("]", name)
    return _NOT_ID.sub("_", unicodedata.normalize("NFC", name).casefold()).strip("_")[:90]


def check_by_players(node: Node, players: Collection[int], subject: str, report: Report) -> None:
    """Report each table by players, at or under the node, that misses a number."""
    if isinstance(node, Sequence):
        for item in node.items:
            check_by_players(item, players, subject, report)
    elif isinstance(node, Map):
        if node.is_by_players and (missing := set(players) - set(map(int, node.entries))):
            numbers = ", ".join(map(str, sorted(missing)))
            message = f"the table by players has no entry for {numbers}"
            hint = f"add `{min(missing)}: …`"
            report.error(Fault(message, hint, node.place, subject=subject, code="by-players"))
        for key, child in node.entries.items():
            if not isinstance(child, Scalar):
                check_by_players(child, players, f"{subject}.{key}", report)


def _place_fields(layout: Layout, item: Map, declared: dict[str, Field], report: Report) -> None:
    """In a drawing, the elements that are named like these fields and keys are their places."""
    if not (drawing := layout.drawing):
        return
    new = {}
    for name in (name for name in (*declared, *item.key_places) if name in drawing.places):
        node, known = item.scalar(name), layout.fields.get(name)
        field = declared.get(name) or drawing.field(name, node.text if node else "")
        # The first cells of a column may be empty, and tell nothing of its type.
        is_open = known and known.type == "value" and known.place is drawing.places[name][0].place
        if not known or (field.type != known.type and (is_open or name in declared)):
            new[name] = field
    if new:
        layout.place_fields(new, None, report)


def read_face(
    node: Map, default: Scalar, layouts: LayoutLibrary, subject: str, report: Report
) -> FaceDef:
    """A face given as fields and perhaps a `layout`: a back, or the box."""
    layout = layouts.layout(node.scalar("layout") or default)
    _place_fields(layout, node, {}, report)
    values = {}
    for name, value in node.entries.items():
        if name in layout.fields:
            values[name] = value
        elif name == "layout":
            keys.has_form(value, keys.ONE, report, subject)
        elif not layout.broken:
            known = [*layout.fields, "layout"]
            report.error(keys.unknown_key(name, node.key_places[name], known, subject))
    return FaceDef(layout, layout.fields, values)


class PieceReader:
    """Reads a set's pieces. What they have in common is computed once."""

    def __init__(
        self,
        name: str,
        kind: str,
        entries: Map,
        fields: dict[str, Field],
        layouts: LayoutLibrary,
        players: range,
        report: Report,
    ) -> None:
        self.name, self.players, self.report = name, players, report
        self.layouts, self.own_fields = layouts, fields
        self.keys = keys.KIND_KEYS[kind]
        self.form: dict[str, Node] = {
            **{key: Scalar(text, entries.place) for key, text in _DEFAULTS[kind].items()},
            **{key: entries.entries[key] for key in keys.FORM if key in entries.entries},
        }
        self._fields: dict[Layout, dict[str, Field]] = {}
        self._sizes: dict[tuple[Node | None, str], tuple[float, float]] = {}
        self._backs: dict[tuple[int, Layout], FaceDef | None] = {}
        defaults = entries.map("defaults")
        usual = entries.scalar("layout") or Scalar(_DEFAULTS[kind]["layout"], entries.place)
        self._stated_size = None
        with suppress(Fault):  # reported with the first piece
            if size := entries.scalar("size"):
                self._stated_size = parse_size(size.text, CARD_SIZES)
        self.layout = self._layout(defaults, layouts.layout(usual, self._stated_size))
        declared = {name: field.type for name, field in self._declared(self.layout).items()}
        if drawing := self.layout.drawing:
            declared = {name: drawing.field(name).type for name in drawing.places} | declared
        # What a spreadsheet's column may fill.
        self.types = {key: "" for key in self.keys if key != "each"} | declared
        self.defaults, settings = self._split(defaults, self.layout, f"{name}.defaults")
        settings.pop("id", None)
        self.allow = read_allow(self.form.get("allow"), report, on_set=True)
        self.allow |= read_allow(settings.get("allow"), report)
        self.form |= settings
        check_by_players(defaults, players, f"{name}.defaults", report)

    def piece(self, id: str, made: bool, item: Map) -> PieceDef:
        subject = f"{self.name}/{id}"
        layout = self._layout(item, self.layout)
        values, own = self._split(item, layout, subject)
        front = FaceDef(layout, self._declared(layout), self.defaults | values)
        settings = Map(self.form | own, {}, item.place)
        players = self._players(settings.entries.get("players"), subject)
        if layout.size and not self._stated_size and "size" not in own:
            settings.entries["size"] = Scalar("{}x{}".format(*layout.size), layout.place)
        shape = settings.scalar("shape")
        assert shape
        if layout.cut:  # the layout draws the edge, anywhere in the piece's rectangle
            shape = shape._replace(text="rect")
        for key, node in item.entries.items():
            if type(node) is not Scalar:
                present = [n for n in self.players if players is None or n in players]
                check_by_players(node, present, f"{subject}.{key}", self.report)
        return PieceDef(
            id,
            made,
            item.place,
            front,
            settings.entries,
            self._back(settings.entries.get("back"), front, subject),
            self._size(
                settings.scalar("size"), shape.text, subject if "size" in own else self.name
            ),
            shape.text,
            settings.entries.get("count"),
            players,
            read_flag(settings, "per_seat", subject, self.report),
            allow=self.allow | read_allow(own["allow"], self.report)
            if "allow" in own
            else self.allow,
        )

    def fields_of(self, item: Map) -> dict[str, Field]:
        return self._declared(self._layout(item, self.layout))

    def _layout(self, item: Map, otherwise: Layout) -> Layout:
        name = item.scalar("layout")
        layout = self.layouts.layout(name, self._stated_size) if name else otherwise
        _place_fields(layout, item, self.own_fields, self.report)
        return layout

    def _declared(self, layout: Layout) -> dict[str, Field]:
        if layout not in self._fields:
            self._fields[layout] = layout.fields | self.own_fields
            if layout.drawing:  # it gains a field with each place that a later piece fills
                self._fields[layout] = cast(
                    dict[str, Field], ChainMap(self.own_fields, layout.fields)
                )
        return self._fields[layout]

    def _split(
        self, item: Map, layout: Layout, subject: str
    ) -> tuple[dict[str, Node], dict[str, Node]]:
        """The item's field values, and its other keys."""
        fields = self._declared(layout)
        values, settings = {}, {}
        for key, node in item.entries.items():
            if key in fields:
                values[key] = node
            elif key in self.keys:
                if not is_blank(node) and keys.fits(
                    node, key, self.keys[key], self.report, subject
                ):
                    settings[key] = node
            elif not layout.broken:
                fault = keys.unknown_key(key, item.key_places[key], [*fields, *self.keys], subject)
                if layout.drawing:
                    fault.message = f"`{key}` has no place in {layout.drawing.name}"
                    cure = f"in the drawing program, name a text or a shape `{key}`"
                    fault.hint = suggest(key, layout.drawing.places, cure)
                elif key in _BASIC_CARD_FIELDS:
                    fault.hint = f"the layout `{layout.name}` has no such field; `basic` has"
                elif fault.hint.startswith("choose"):
                    fault.hint += f"; or declare `{key}` under the set's `fields:`"
                self.report.error(fault)
        return values, settings

    def _players(self, node: Node | None, subject: str) -> frozenset[int] | None:
        if node is None:
            return None
        try:
            players = parse_players(",".join(scalar.text for _, scalar in scalars(node)))
        except Fault as fault:
            self.report.error(fault.at(node.place, f"{subject}.players"))
            return None
        if self.players and players.isdisjoint(self.players):
            hint = f"the game is for {self.players[0]} to {self.players[-1]} players"
            self.report.warn(Fault("no edition has this piece", hint, node.place, subject=subject))
        return players

    def _size(self, typed: Scalar | None, shape: str, owner: str) -> tuple[float, float]:
        if (typed, shape) not in self._sizes:
            try:
                size = shaped(parse_size(typed.text, CARD_SIZES), shape) if typed else (0.0, 0.0)
            except Fault as fault:
                self.report.error(fault.at(typed and typed.place, f"{owner}.size"))
                size = CARD_SIZES["poker"]
            self._sizes[typed, shape] = size
        return self._sizes[typed, shape]

    def _back(self, node: Node | None, front: FaceDef, subject: str) -> FaceDef | None:
        if isinstance(node, Scalar) and PICTURE_NAME.search(node.text):
            picture = self.layouts.layout(Scalar("picture", node.place))
            return FaceDef(picture, picture.fields, {"image": node})
        if isinstance(node, Scalar):
            if node.text not in ("none", "same"):
                cure = "write none, same, a picture's file, or `{name: …}`"
                hint = suggest(node.text, ("none", "same"), cure)
                fault = Fault(f"`{node.text}` is not a back", hint)
                self.report.error(fault.at(node.place, f"{subject}.back"))
            return front if node.text == "same" else None
        key = id(node), front.layout
        if key not in self._backs:
            place = node.place if node else front.layout.place
            entries = node if isinstance(node, Map) else Map({}, {}, place)
            shared = self.form.get("back")
            # A card's own back keeps the layout of the set's.
            default = shared.scalar("layout") if isinstance(shared, Map) else None
            if front.layout.name == "picture" and entries.entries.keys() - {"bleed"} == {"image"}:
                default = default or Scalar("picture", place)
            default = default or front.layout.back or Scalar("back", place)
            subject = f"{self.name if node is shared else subject}.back"
            self._backs[key] = read_face(entries, default, self.layouts, subject, self.report)
        return self._backs[key]


def shaped(size: tuple[float, float], shape: str) -> tuple[float, float]:
    """The box of a piece. Equal sides mean a regular hexagon of that width across the flats."""
    width, height = size
    if width != height or not shape.startswith("hex"):
        return size
    across_corners = round(width * 2 / math.sqrt(3), 4)
    return (across_corners, height) if shape == "hex-flat" else (width, across_corners)
