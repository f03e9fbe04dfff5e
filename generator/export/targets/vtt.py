"""One file for VirtualTabletop: a ZIP with a table for each edition, and their pictures."""

import io
import json
import math
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from generator.base.diagnostics import Fault
from generator.base.frame import Frame, Group
from generator.base.geometry import Rect, translation
from generator.base.markup import plain_line
from generator.base.players import as_flag
from generator.export.pictures import Picture, cut_out, rendered
from generator.export.table_plan import placed
from generator.export.target import Design, DesignFiles, Job, Output, Target, decks_of, icon_credits
from generator.layout.compositor import Compositor
from generator.output.fingerprint import Fingerprinter
from generator.resolve.values import as_list, as_text

Widget: TypeAlias = dict[str, Any]

_TABLE = Rect(0, 0, 1600, 1000)
_EDGE, _PAD = 12, 4  # around the table, and inside a holder
_CARD_SCALE = 103 / 63  # units a millimetre, at most
_BOARD_HEIGHT = 780
_SEAT, _BUTTON, _LABEL, _DIE, _SMALLEST = (150, 36), 28, 20, 50, 26
_PIXELS_A_MM, _MOST_PIXELS = 8, 2400
_MOST_SUPPLIES = 12  # a set of more tiles than this is a pile to draw from
_PAWN_FRONT = 0.5, 0.85  # of a standee's strip, from its top


class Table(NamedTuple):
    widgets: dict[str, Widget]
    assets: dict[str, bytes]


class _Block(NamedTuple):
    """Widgets that are placed together. Those with no parent are measured from its corner."""

    width: float
    height: float
    widgets: list[Widget]


@dataclass
class VirtualTabletop(Target):
    name = "vtt"
    help = "One file for VirtualTabletop, which is free and runs in a browser."
    example = "--players all"
    is_one_file = True

    _tables: list[Table] = field(default_factory=list)

    def export(self, job: Job) -> Output | None:
        if not (designs := job.lay_out_designs()):
            return None
        self._tables.append(table_of(job.compositor, designs))
        name = f"{job.compositor.edition.game.name}.vtt"
        rows = [DesignFiles(design, name, name) for design in designs]
        return Output(designs, rows, ((name, vtt_file(self._tables)) for _ in [0]), name)


def vtt_file(tables: Sequence[Table]) -> bytes:
    files = {f"{n}.json": json.dumps(each.widgets).encode() for n, each in enumerate(tables)}
    files |= {name: data for each in tables for name, data in each.assets.items()}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():  # without dates, so that the bytes are always the same
            kind = zipfile.ZIP_DEFLATED if name.endswith(".json") else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(name), data, kind)
    return content.getvalue()


def table_of(compositor: Compositor, designs: list[Design]) -> Table:
    """Everything is made smaller until it all fits."""
    builder = _TableBuilder(compositor, designs)
    for step in range(40):
        if widgets := builder.widgets(0.93**step):
            text = json.dumps(widgets)
            used = {name: data for name, data in builder.assets.items() if name in text}
            return Table(widgets, used)
    hint = "export a part of the game with --only"
    raise Fault("the pieces do not fit on one table", hint, code="export")


class _TableBuilder:
    def __init__(self, compositor: Compositor, designs: list[Design]) -> None:
        self._edition = edition = compositor.edition
        self._pieces = {design.id: edition.piece(design.id) for design in designs}
        self._designs = [self._as_played(design) for design in designs]
        self._credits = icon_credits(designs)
        self._urls: dict[tuple[str, str], str] = {}  # by design and side
        self.assets: dict[str, bytes] = {}
        self._render(gray=compositor.ink == "gray")
        self._numbers = count(1)

    def widgets(self, scale: float) -> dict[str, Widget] | None:
        self._numbers = count(1)
        boards = [each for each in self._designs if each.kind == "board"]
        tallest = max((each.front.height for each in boards), default=1)
        sizes = scale * _CARD_SCALE, scale * min(_CARD_SCALE, _BOARD_HEIGHT / tallest)
        cards = [each.front.height * sizes[0] for each in self._designs if each.kind == "card"]
        hand = min(max(cards), 240) + 2 * _PAD if cards else 0
        area = _TABLE.grown(-_EDGE)
        blocks = list(self._blocks(*sizes))
        above = area._replace(height=area.height - hand - _EDGE * bool(hand))
        if (corners := placed([block[:2] for block in blocks], above)) is None:
            return None
        found = [self._hand(area, hand, sizes[0])] if hand else []
        for block, (x, y) in zip(blocks, corners, strict=True):
            found += (each if "parent" in each else _moved(each, x, y) for each in block.widgets)
        return {each["id"]: each for each in found} | {"_meta": self._meta()}

    def _blocks(self, card_scale: float, scale: float) -> Iterator[_Block]:
        def loose(design: Design) -> _Block:
            if self._folds_into(design) == "die":
                return self._dice(design)
            return self._supply(design, card_scale if design.kind == "card" else scale)

        shared = [each for each in self._designs if not self._pieces[each.id].seat]
        yield from (
            self._board(each, scale)
            for each in shared
            if each.kind == "board"
            for _ in range(each.quantity)
        )
        decks = [
            deck
            for deck in decks_of(each for each in shared if each.kind in ("card", "tile"))
            if deck[0].kind == "card" or (deck[0].back and len(deck) > _MOST_SUPPLIES)
        ]
        yield from (self._deck(d, card_scale if d[0].kind == "card" else scale) for d in decks)
        for seat in self._edition.seats:
            number = seat.get("number")
            own = (
                d
                for d in self._designs
                if (s := self._pieces[d.id].seat) and s.get("number") == number
            )
            yield _side_by_side([self._seat(number, seat.get("color")), *map(loose, own)])
        yield from (self._die(list(range(1, sides + 1))) for sides in self._edition.game.dice)
        in_decks = {design.id for deck in decks for design in deck}
        yield from (
            loose(each) for each in shared if each.kind != "board" and each.id not in in_decks
        )

    def _board(self, design: Design, scale: float) -> _Block:
        width, height = _size(design, scale)
        board = self._widget("board", width, height, movable=False, layer=-4, **self._look(design))
        return _Block(width, height, [board])

    def _deck(self, designs: list[Design], scale: float) -> _Block:
        width, height = _size(designs[0], scale)
        across, down = width + 2 * _PAD, height + 2 * _PAD
        deck = self._widget("deck", 0, 0, type="deck")
        deck |= {
            "cardDefaults": {"width": width, "height": height, "enlarge": _zoom(width, height)}
        }
        deck["faceTemplates"] = [_face(side, width, height) for side in ("back", "front")]
        deck["cardTypes"] = {
            each.id: {side: self._urls[each.id, side] for side in ("front", "back")}
            for each in designs
        }
        top = {"y": _LABEL, "type": "holder"}
        pile = self._widget("draw", across, down, onEnter={"activeFace": 0}, **top)
        discard = self._widget(
            "discard", across, down, x=across + _PAD, onEnter={"activeFace": 1}, **top
        )
        discard["text"] = self._say("discard")
        del deck["width"], deck["height"]
        deck["parent"] = holder = pile["id"]
        copies = [each.id for each in designs for _ in range(each.quantity)]
        stack = [self._widget("pile", width, height, type="pile", parent=holder, x=_PAD, y=_PAD)]
        inside = (
            {"parent": stack[0]["id"]} if copies[1:] else {"parent": holder, "x": _PAD, "y": _PAD}
        )
        cards = [
            {"id": f"card{next(self._numbers)}", "type": "card", "deck": deck["id"], "cardType": id}
            | {"activeFace": 0, "z": z, **inside}
            for z, id in enumerate(reversed(copies), 1)
        ]
        seats = [f"seat{seat.get('number')}" for seat in self._edition.seats]
        routines = {
            "shuffle": [
                {"func": "RECALL", "holder": holder, "owned": False},
                {"func": "FLIP", "holder": holder, "face": 0},
                {"func": "SHUFFLE", "holder": holder},
            ],
            "deal": [{"func": "MOVE", "from": holder, "to": seats, "count": 1}],
        }
        buttons = [
            self._widget(name, across, _BUTTON, type="button", text=self._say(name), borderRadius=6)
            | {"x": index * (across + _PAD), "y": _LABEL + down + _PAD, "clickRoutine": routine}
            | {"css": "font-size: 13px"}
            for index, (name, routine) in enumerate(routines.items())
            if name == "shuffle" or designs[0].kind == "card"
        ]
        title = " + ".join(dict.fromkeys(each.set_title for each in designs))
        label = self._widget("label", 2 * across + _PAD, _LABEL, type="label", text=title)
        label["css"] = "font-size: 14px"
        widgets = [label, pile, discard, deck, *stack[: len(copies) - 1], *cards, *buttons]
        return _Block(2 * across + _PAD, _LABEL + down + _PAD + _BUTTON, widgets)

    def _supply(self, design: Design, scale: float) -> _Block:
        """All the copies of one design, on top of each other."""
        width, height = _size(design, max(scale, _SMALLEST / max(design.front[:2])))
        look = self._look(design) | {"enlarge": _zoom(width, height), "layer": 1}
        if design.quantity == 1:
            return _Block(width, height, [self._widget("piece", width, height, **look)])
        holder = self._widget("supply", width + 2 * _PAD, height + 2 * _PAD, type="holder")
        holder["dropTarget"] = kind = {"design": design.id}
        inside = {"parent": holder["id"], "x": _PAD, "y": _PAD, **kind, **look}
        copies = [self._widget("piece", width, height, **inside) for _ in range(design.quantity)]
        return _Block(holder["width"], holder["height"], [holder, *copies])

    def _dice(self, design: Design) -> _Block:
        typed = self._pieces[design.id].front.fields().get("faces")
        texts = [
            plain_line(as_text(each)) for each in as_list(typed if type(typed) is tuple else None)
        ]
        faces = [{"text": texts[n % len(texts)]} if texts else n + 1 for n in range(6)]
        return _side_by_side([self._die(faces) for _ in range(design.quantity)])

    def _die(self, faces: Sequence[object]) -> _Block:
        return _Block(_DIE, _DIE, [self._widget("die", _DIE, _DIE, type="dice", faces=faces)])

    def _seat(self, number: int, color: str) -> _Block:
        seat = self._widget("seat", *_SEAT, type="seat", index=number, id=f"seat{number}")
        seat["colorEmpty"] = str(self._edition.palette.color(color))
        return _Block(_SEAT[0] + 3 * _PAD, _SEAT[1] + 3 * _PAD, [seat])  # its border lies outside

    def _hand(self, area: Rect, height: float, scale: float) -> Widget:
        hand = self._widget("hand", area.width, height, type="holder", id="hand", x=area.x)
        hand |= {"y": area.bottom - height, "text": self._say("hand"), "childrenPerOwner": True}
        return hand | {"stackOffsetX": round(36 * scale), "onEnter": {"activeFace": 1}}

    def _meta(self) -> Widget:
        edition, first = self._edition, self._designs[0]
        who = edition.words.players(edition.box_players)
        label = " · ".join(filter(None, (edition.languages, who, edition.variant_title)))
        info = {
            "name": plain_line(edition.title),
            "image": self._urls[first.id, "front"],
            "attribution": self._credits,
            "players": as_flag(edition.box_players),
            "language": edition.language,
            "variant": plain_line(label),
        }
        return {"version": 16, "info": info}

    def _widget(self, kind: str, width: float, height: float, /, **more: Any) -> Widget:
        id = f"{kind}{next(self._numbers)}"
        return {"id": id, "x": 0, "y": 0, "width": width, "height": height} | more

    def _look(self, design: Design) -> Widget:
        front, back = (self._urls[design.id, side] for side in ("front", "back"))
        if design.back and back != front:
            return {"faces": [{"image": front}, {"image": back}]}
        return {"image": front}

    def _say(self, key: str) -> str:
        return plain_line(self._edition.words(f"table.{key}"))

    def _folds_into(self, design: Design) -> str:
        typed = self._pieces[design.id].definition.front.layout.folds_into
        return typed.text if typed else ""

    def _as_played(self, design: Design) -> Design:
        """A standee shows one side of its strip."""
        if self._folds_into(design) != "pawn":
            return design
        width, height, items, background, *_ = design.front
        top, bottom = (share * height for share in _PAWN_FRONT)
        side = Frame(width, bottom - top, (Group(items, translation(0, -top)),), background)
        return design._replace(front=side, back=None, shape="rounded")

    def _render(self, *, gray: bool) -> None:
        fingerprint, pictures, users = Fingerprinter().of, {}, {}
        for design in self._designs:
            shape = "rounded" if (design.kind, design.shape) == ("card", "rect") else design.shape
            for side, face in (("front", design.front), ("back", design.back_or_blank)):
                scale = min(_PIXELS_A_MM, _MOST_PIXELS / max(face[:2]))
                size = math.ceil(face.width * scale), math.ceil(face.height * scale)
                key = users[design.id, side] = fingerprint(face), shape
                pictures[key] = Picture(
                    (cut_out(face, shape),), size, transparent=True, kind="WEBP"
                )
        names = {}
        for key, data in zip(pictures, rendered(list(pictures.values()), gray), strict=True):
            checksum = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
            names[key] = f"assets/{checksum}_{len(data)}"
            self.assets[names[key]] = data
        self._urls = {user: f"/{names[key]}" for user, key in users.items()}


def _size(design: Design, scale: float) -> tuple[int, int]:
    return max(1, round(design.front.width * scale)), max(1, round(design.front.height * scale))


def _zoom(width: float, height: float) -> float:
    """How much larger it shows under the pointer."""
    return round(min(4, 560 / max(width, height)), 1)


def _face(side: str, width: float, height: float) -> Widget:
    picture = {"type": "image", "x": 0, "y": 0, "width": width, "height": height}
    return {"objects": [picture | {"color": "transparent", "dynamicProperties": {"value": side}}]}


def _moved(widget: Widget, x: float, y: float) -> Widget:
    return widget | {"x": round(widget["x"] + x), "y": round(widget["y"] + y)}


def _side_by_side(blocks: list[_Block]) -> _Block:
    """In rows that are not wider than a quarter of the table."""
    area = Rect(0, 0, max(_TABLE.width / 4, *(block.width for block in blocks)), 10**5)
    corners = placed([block[:2] for block in blocks], area) or []
    pairs = list(zip(blocks, corners, strict=True))
    widgets = [w if "parent" in w else _moved(w, *at) for block, at in pairs for w in block.widgets]
    width = max(block.width + x for block, (x, _) in pairs)
    return _Block(width, max(block.height + y for block, (_, y) in pairs), widgets)
