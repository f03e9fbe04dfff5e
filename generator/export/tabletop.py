"""A Tabletop Simulator saved object: decks, tokens and boards, and the pictures they load."""

from __future__ import annotations

import itertools
import json
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from generator.base.frame import Frame, Group
from generator.base.geometry import translation
from generator.base.sizes import INCH
from generator.export.model import Design, Listing, Sheet, blank_like, turned
from generator.output.fingerprint import Fingerprinter
from generator.output.raster import pixels

State: TypeAlias = dict[str, Any]

_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS = 10, 7, 4096
_MOST_FACES = _MOST_COLUMNS * _MOST_ROWS - 1  # the last slot is what a hidden card shows
_DPI = 300
_THUMBNAIL = 256
_TILE_TYPES = {"rect": 0, "hex-flat": 1, "hex-pointy": 1, "circle": 2, "rounded": 3}

# The game's format does not state these sizes; they only keep the pieces in proportion.
_CARD_MM = 88  # the height of a card at scale 1
_UNITS_PER_MM = 3.06 / _CARD_MM
_TILE_UNITS, _BAG_UNITS = 2.0, 2.6  # at scale 1
_ROW_UNITS, _GAP_UNITS = 36.0, 0.6


class Tabletop:
    """Sets the pieces out in rows. `url` gives a picture's address; `note` goes on every object."""

    def __init__(self, designs: Sequence[Design], url: Callable[[str], str], note: str) -> None:
        self.sheets: dict[str, Sheet] = {}
        self.listings: list[Listing] = []
        self._url = url
        self._note = note
        self._fingerprinter = Fingerprinter()
        self._numbers = itertools.count(1)
        self._objects: list[State] = []
        self._x = self._z = self._depth = 0.0

        decks: dict[tuple[str, float, float], list[Design]] = {}
        for design in designs:
            if design.kind == "card":
                folder = design.stem.partition("/")[0]
                decks.setdefault((folder, *design.front[:2]), []).append(design)
        for (folder, _, _), cards in decks.items():
            self._deck(folder, cards)
        for design in sorted(designs, key=lambda design: design.kind == "board"):
            if design.kind != "card":
                self._tile(design)

    def saved_object(self, title: str) -> bytes:
        saved = {"SaveName": title, "GameMode": "", "ObjectStates": self._objects}
        return json.dumps(saved, ensure_ascii=False, indent=1).encode()

    def _deck(self, folder: str, designs: list[Design]) -> None:
        width, height = designs[0].front[:2]
        scale = height / _CARD_MM
        cards: list[State] = []
        entries: State = {}
        for start in range(0, len(designs), _MOST_FACES):
            batch, number = designs[start : start + _MOST_FACES], next(self._numbers)
            entries[str(number)] = entry = self._card_sheets(f"{folder}/sheet-{number}", batch)
            for slot, design in enumerate(batch):
                card = _state("Card", design.name, scale)
                card |= {"CardID": number * 100 + slot, "CustomDeck": {str(number): entry}}
                cards += [card] * design.quantity
        deck = cards[0]
        if len(cards) > 1:
            deck = _state("DeckCustom", designs[0].set_title, scale) | {
                "DeckIDs": [card["CardID"] for card in cards],
                "CustomDeck": entries,
                "ContainedObjects": cards,
            }
            deck["Transform"]["rotZ"] = 180  # face down
        self._set_down(deck, width * _UNITS_PER_MM, height * _UNITS_PER_MM)

    def _card_sheets(self, stem: str, designs: list[Design]) -> State:
        width, height = designs[0].front[:2]
        columns, rows = _grid(len(designs) + 1, width, height)
        cell = _cell(width, height, columns, rows)
        backs = [design.back or blank_like(design.front) for design in designs]
        unique = len(set(map(self._fingerprinter.of, backs))) > 1

        def grid(frames: list[Frame]) -> Sheet:
            unused = [None] * (columns * rows - len(frames) - 1)
            return Sheet((*frames, *unused, backs[0]), cell, columns, rows)

        faces = self._add(f"{stem}-faces", grid([design.front for design in designs]))
        back = self._add(f"{stem}-back", grid(backs) if unique else _whole(backs[0]))
        self.listings += (Listing(design, faces, back) for design in designs)
        return {
            "FaceURL": self._url(faces),
            "BackURL": self._url(back),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
        }

    def _tile(self, design: Design) -> None:
        faces = [design.front, design.back or blank_like(design.front)]
        if design.shape == "hex-pointy":
            faces = [turned(faces[0], clockwise=True), turned(faces[1], clockwise=False)]
        if design.shape.startswith("hex"):
            faces = [_squared(face) for face in faces]
        top = self._add(f"{design.stem}-front", _whole(faces[0]))
        bottom = self._add(f"{design.stem}-back", _whole(faces[1]))
        self.listings.append(Listing(design, top, bottom))

        width, depth = (length * _UNITS_PER_MM for length in faces[0][:2])
        tile = _state("Custom_Tile", design.name, depth / _TILE_UNITS)
        tile["CustomImage"] = {
            "ImageURL": self._url(top),
            "ImageSecondaryURL": self._url(bottom),
            "CustomTile": {
                "Type": _TILE_TYPES[design.shape],
                "Thickness": 0.1,
                "Stackable": False,
                "Stretch": True,
            },
        }
        if design.shape == "hex-pointy":
            tile["Transform"]["rotY"] -= 90
        if design.quantity == 1:
            self._set_down(tile, width, depth)
        else:
            bag = _state("Bag", design.name, 1) | {"ContainedObjects": [tile] * design.quantity}
            self._set_down(bag, _BAG_UNITS, _BAG_UNITS)

    def _add(self, stem: str, sheet: Sheet) -> str:
        """The game keeps what it once loaded from an address, so a changed picture is renamed."""
        name = f"{stem}-{self._fingerprinter.of(*sheet.frames)[:8]}.png"
        self.sheets[name] = sheet
        return name

    def _set_down(self, state: State, width: float, depth: float) -> None:
        if self._x and self._x + width > _ROW_UNITS:
            self._x, self._z, self._depth = 0.0, self._z + self._depth + _GAP_UNITS, 0.0
        state["Description"] = self._note
        state["Transform"] |= {
            "posX": round(self._x + width / 2 - _ROW_UNITS / 2, 3),
            "posZ": round(self._z + depth / 2, 3),
        }
        self._objects.append(state)
        self._x += width + _GAP_UNITS
        self._depth = max(self._depth, depth)


def thumbnail(designs: Sequence[Design]) -> Sheet:
    """What the game's list of saved objects shows."""
    return Sheet((_squared(designs[0].front),), (_THUMBNAIL, _THUMBNAIL))


def _state(name: str, nickname: str, scale: float) -> State:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    scale = round(scale, 4)
    return {
        "Name": name,
        "Transform": {**place, "scaleX": scale, "scaleY": 1, "scaleZ": scale},
        # The game reads [b] and the like as markup, unless something follows the bracket.
        "Nickname": nickname.replace("[", "[\u200b"),
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def _grid(slots: int, width: float, height: float) -> tuple[int, int]:
    """The columns and rows that give the sharpest cards, and then the smallest sheet."""

    def grids() -> Iterator[tuple[int, int]]:
        for columns in range(2, _MOST_COLUMNS + 1):
            if (rows := max(2, math.ceil(slots / columns))) <= _MOST_ROWS:
                yield columns, rows

    return max(grids(), key=lambda grid: (_cell(width, height, *grid), -math.prod(grid)))


def _cell(width: float, height: float, columns: int = 1, rows: int = 1) -> tuple[int, int]:
    most = min(_MOST_PIXELS // columns / width, _MOST_PIXELS // rows / height) * INCH
    return pixels(width, height, min(_DPI, most))


def _whole(frame: Frame) -> Sheet:
    return Sheet((frame,), _cell(frame.width, frame.height))


def _squared(frame: Frame) -> Frame:
    side = max(frame.width, frame.height)
    middle = translation((side - frame.width) / 2, (side - frame.height) / 2)
    return Frame(side, side, (Group(frame.items, middle),), frame.background)
