"""`export tts`: a Tabletop Simulator saved object, and the pictures that it loads."""

import itertools
import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias
from urllib.parse import quote

import click

from generator.base.diagnostics import Fault
from generator.base.frame import Frame, Group
from generator.base.geometry import translation
from generator.base.markup import plain_line
from generator.base.sizes import INCH
from generator.export import target
from generator.export.pictures import Picture, cut_out, picture_output
from generator.export.target import Design, DesignFiles, Job, Output, Target
from generator.output.fingerprint import Fingerprinter
from generator.output.raster import pixels

ObjectState: TypeAlias = dict[str, Any]

_MAX_COLUMNS, _MAX_ROWS, _MAX_PIXELS = 10, 7, 4096
_MAX_FACES = _MAX_COLUMNS * _MAX_ROWS - 1  # the last slot has the picture for hidden cards
_DPI = 300
_THUMBNAIL_PIXELS = 256, 256
_CARD_TYPES = {"rect": 0, "hex-flat": 3, "hex-pointy": 3, "circle": 4, "rounded": 0}
_TILE_TYPES = {"rect": 0, "hex-flat": 1, "hex-pointy": 1, "circle": 2, "rounded": 3}

# The save format does not document these sizes. They only keep the pieces in proportion.
_CARD_MM = 88  # the height of a card at scale 1
_UNITS_PER_MM = 3.06 / _CARD_MM
_TILE_UNITS, _TOKEN_UNITS, _BAG_UNITS = 2.0, 3.6, 2.6  # at scale 1
_ROW_UNITS, _GAP_UNITS = 36.0, 0.6


def _parse_base_url(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    scheme, _, rest = text.partition("://")
    if scheme.lower() not in ("http", "https") or not rest.strip("/") or set(rest) & set("?# "):
        raise click.BadParameter("give a folder's address, such as https://example.org/my-game/")
    return text


@dataclass
class TabletopSimulator(Target):
    name = "tts"
    help = "A saved object for Tabletop Simulator."
    example = "--base-url https://example.org/game/"
    flags = (
        click.Option(
            ["--base-url"],
            metavar="URL",
            callback=_parse_base_url,
            help="Where you will upload the folder. Default: the pictures' paths on this computer.",
        ),
    )

    base_url: str | None = None

    def export(self, job: Job) -> Output | None:
        def url(name: str) -> str:
            if self.base_url:
                return f"{self.base_url.rstrip('/')}/{quote(name)}"
            # As the simulator saves it: the system's own path, with nothing percent-encoded.
            return "file:///" + str(job.folder.resolve() / name).removeprefix("/")

        if not (designs := job.lay_out_designs()):
            return None
        edition, saved = job.compositor.edition, _SavedObject(designs, url)
        stem = f"{edition.game.name}-{job.folder.name}"
        # Shown in the simulator's list of saved objects.
        thumbnail = Picture((_pad_to_square(designs[0].front),), _THUMBNAIL_PIXELS)
        pictures = saved.pictures | {f"{stem}.png": thumbnail}
        main_files = {f"{stem}.json": saved.to_json(plain_line(edition.title))}
        if not self.base_url:
            message = f"{stem}.json names the pictures by their paths on this computer"
            hint = "before you share it, upload the folder and export with --base-url"
            job.compositor.report.note(Fault(message, hint, code="export"))
        if shaped := [each.id for each in designs if _has_outline(each) and each.back]:
            message = f"a token with its own outline shows its front on both sides: {shaped[0]}"
            job.compositor.report.note(Fault(message + ", …" * bool(shaped[1:]), code="export"))
        return picture_output(job, designs, saved.rows, pictures)._replace(main_files=main_files)


class _SavedObject:
    """The pieces as decks, tiles and bags, placed in rows. `url` gives a picture's address."""

    def __init__(self, designs: Sequence[Design], url: Callable[[str], str]) -> None:
        self.pictures: dict[str, Picture] = {}
        self.rows: list[DesignFiles] = []
        self._url = url
        self._description = target.icon_credits(designs)
        self._fingerprinter = Fingerprinter()
        self._numbers = itertools.count(1)
        self._objects: list[ObjectState] = []
        self._x = self._z = self._row_depth = 0.0

        for cards in target.decks_of(
            d for d in designs if d.kind == "card" and not _has_outline(d)
        ):
            self._add_deck(cards[0].stem.partition("/")[0], cards)
        for design in sorted(designs, key=lambda design: design.kind == "board"):
            if _has_outline(design):
                self._add_token(design)
            elif design.kind != "card":
                self._add_tile(design)

    def to_json(self, title: str) -> bytes:
        saved = {"SaveName": title, "GameMode": "", "ObjectStates": self._objects}
        return json.dumps(saved, ensure_ascii=False, indent=1).encode()

    def _add_deck(self, folder: str, designs: list[Design]) -> None:
        width, height = _faces(designs[0])[0][:2]
        scale = height / _CARD_MM
        cards: list[ObjectState] = []
        entries: ObjectState = {}
        for start in range(0, len(designs), _MAX_FACES):
            batch, number = designs[start : start + _MAX_FACES], next(self._numbers)
            entries[str(number)] = entry = self._card_sheets(f"{folder}/sheet-{number}", batch)
            for slot, design in enumerate(batch):
                card = _new_object("Card", design.name, scale)
                card |= {"CardID": number * 100 + slot, "CustomDeck": {str(number): entry}}
                cards += [card] * design.quantity
        deck = cards[0]
        if len(cards) > 1:
            deck = _new_object("DeckCustom", designs[0].set_title, scale) | {
                "DeckIDs": [card["CardID"] for card in cards],
                "CustomDeck": entries,
                "ContainedObjects": cards,
            }
            deck["Transform"]["rotZ"] = 180  # face down
        if designs[0].shape == "hex-pointy":
            deck["Transform"]["rotY"] -= 90
        self._place(deck, width * _UNITS_PER_MM, height * _UNITS_PER_MM)

    def _card_sheets(self, stem: str, designs: list[Design]) -> ObjectState:
        fronts, backs = zip(*map(_faces, designs), strict=True)
        width, height = fronts[0][:2]
        columns, rows = _best_grid(len(designs) + 1, width, height)
        cell = _cell_size(width, height, columns, rows)
        unique = len(set(map(self._fingerprinter.of, backs))) > 1

        def grid(frames: Sequence[Frame]) -> Picture:
            unused = [None] * (columns * rows - len(frames) - 1)
            return Picture((*frames, *unused, backs[0]), cell, columns, rows)

        faces = self._add_picture(f"{stem}-faces", grid(fronts))
        back = self._add_picture(f"{stem}-back", grid(backs) if unique else _picture_of(backs[0]))
        self.rows += (DesignFiles(design, faces, back) for design in designs)
        return {
            "FaceURL": self._url(faces),
            "BackURL": self._url(back),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": _CARD_TYPES[designs[0].shape],
        }

    def _add_tile(self, design: Design) -> None:
        front, back = _faces(design)
        top = self._add_picture(f"{design.stem}-front", _picture_of(front))
        bottom = self._add_picture(f"{design.stem}-back", _picture_of(back))
        self.rows.append(DesignFiles(design, top, bottom))

        width, depth = (length * _UNITS_PER_MM for length in front[:2])
        tile = _new_object("Custom_Tile", design.name, depth / _TILE_UNITS)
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
        self._place_copies(design, tile, width, depth)

    def _add_token(self, design: Design) -> None:
        """The simulator cuts a token out along its picture's transparent parts."""
        front = design.front
        shaped = cut_out(front, "rect")
        name = self._add_picture(
            f"{design.stem}-front", _picture_of(shaped)._replace(transparent=True)
        )
        self.rows.append(DesignFiles(design, name, ""))
        width, depth = (length * _UNITS_PER_MM for length in front[:2])
        token = _new_object("Custom_Token", design.name, math.sqrt(width * depth) / _TOKEN_UNITS)
        settings = {
            "Thickness": 0.1,
            "MergeDistancePixels": 5,
            "StandUp": False,
            "Stackable": False,
        }
        token["CustomImage"] = {"ImageURL": self._url(name), "CustomToken": settings}
        self._place_copies(design, token, width, depth)

    def _place_copies(self, design: Design, tile: ObjectState, width: float, depth: float) -> None:
        if design.quantity == 1:
            self._place(tile, width, depth)
        else:
            bag = _new_object("Bag", design.name, 1) | {
                "ContainedObjects": [tile] * design.quantity
            }
            self._place(bag, _BAG_UNITS, _BAG_UNITS)

    def _add_picture(self, stem: str, picture: Picture) -> str:
        """The simulator caches pictures by URL, so each name includes a fingerprint."""
        name = f"{stem}-{self._fingerprinter.of(*picture.frames)[:8]}.png"
        self.pictures[name] = picture
        return name

    def _place(self, state: ObjectState, width: float, depth: float) -> None:
        if self._x and self._x + width > _ROW_UNITS:
            self._x, self._z, self._row_depth = 0.0, self._z + self._row_depth + _GAP_UNITS, 0.0
        state["Description"] = self._description
        state["Transform"] |= {
            "posX": round(self._x + width / 2 - _ROW_UNITS / 2, 3),
            "posZ": round(self._z + depth / 2, 3),
        }
        self._objects.append(state)
        self._x += width + _GAP_UNITS
        self._row_depth = max(self._row_depth, depth)


def _has_outline(design: Design) -> bool:
    return bool(design.front.die and design.front.die.edge)


def _faces(design: Design) -> tuple[Frame, Frame]:
    """The simulator has one hexagon, which is taken to have a flat top and a square picture."""
    front, back = design.front, design.back_or_blank
    if design.shape == "hex-pointy":
        front, back = (
            target.quarter_turn(front, clockwise=True),
            target.quarter_turn(back, clockwise=False),
        )
    if design.shape.startswith("hex"):
        front, back = _pad_to_square(front), _pad_to_square(back)
    return front, back


def _new_object(name: str, nickname: str, scale: float) -> ObjectState:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    scale = round(scale, 4)
    return {
        "Name": name,
        "Transform": {**place, "scaleX": scale, "scaleY": 1, "scaleZ": scale},
        # A zero-width space stops the simulator from reading [b] and similar tags as markup.
        "Nickname": nickname.replace("[", "[\u200b"),
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def _best_grid(slots: int, width: float, height: float) -> tuple[int, int]:
    """The columns and rows that give the sharpest cards, and then the smallest sheet."""
    shapes = ((n, max(2, math.ceil(slots / n))) for n in range(2, _MAX_COLUMNS + 1))
    grids = [(columns, rows) for columns, rows in shapes if rows <= _MAX_ROWS]
    return max(grids, key=lambda grid: (_cell_size(width, height, *grid), -math.prod(grid)))


def _cell_size(width: float, height: float, columns: int = 1, rows: int = 1) -> tuple[int, int]:
    max_dpi = min(_MAX_PIXELS // columns / width, _MAX_PIXELS // rows / height) * INCH
    return pixels(width, height, min(_DPI, max_dpi))


def _picture_of(frame: Frame) -> Picture:
    return Picture((frame,), _cell_size(frame.width, frame.height))


def _pad_to_square(frame: Frame) -> Frame:
    side = max(frame.width, frame.height)
    middle = translation((side - frame.width) / 2, (side - frame.height) / 2)
    return Frame(side, side, (Group(frame.items, middle),), frame.background)
