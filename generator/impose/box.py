"""A tuck box for a game's cards, as pieces to impose."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from generator.base.color import WHITE
from generator.base.diagnostics import Fault
from generator.base.frame import Die, Frame, Group, Item, Shape, Stamp, Stroke, Symbol
from generator.base.geometry import Path, Rect, bounds, polyline, rectangle
from generator.base.options import PrintOptions
from generator.base.sizes import BLEED
from generator.impose.arrange import SHAPED_BLEED, areas, fits, options_for
from generator.impose.lettering import Lettering
from generator.impose.marks import FOLD_LINE, line_with_halo
from generator.impose.model import Printable
from generator.impose.net import Inside, Net, Panel, net
from generator.impose.pack import Size
from generator.impose.pattern import placing
from generator.impose.tabs import GLUE

_PLAY = 2.5  # the face is this much larger than a card
_SLACK = 1.0  # the box is this much deeper than the stack
_SHALLOWEST = 8.0  # a narrower side cannot be folded neatly
_SLEEVE_FACE, _SLEEVE_THICKNESS = 3.0, 0.3


class TuckBox(NamedTuple):
    inside: Inside
    cards: int  # how many one box holds
    boxes: int
    nets: list[Net]  # one, or two halves


def size_box(
    cards: Mapping[Size, int], thickness: float, sleeves: bool, options: PrintOptions
) -> TuckBox:
    """One box for all the cards, sized for the largest. It is printed whole or in two halves.

    If even a half is too large for the paper, the cards are divided among several equal boxes.
    """
    extra = _PLAY + (_SLEEVE_FACE if sleeves else 0)
    width, height = max(map(min, cards)) + extra, max(map(max, cards)) + extra
    thickness += _SLEEVE_THICKNESS if sleeves else 0
    total = sum(cards.values())
    among = areas(options_for("box", options), "none")
    whole, halves = [("back", "front")], [("back",), ("front",)]
    boxes = 1
    while True:
        held = math.ceil(total / boxes)
        inside = Inside(width, height, max(round(held * thickness + _SLACK, 1), _SHALLOWEST))
        for strips, short_flaps in ((whole, False), (halves, False), (halves, True)):
            nets = [net(inside, walls, short_flaps) for walls in strips]
            if all(
                fits((n.width + 2 * SHAPED_BLEED, n.height + 2 * SHAPED_BLEED), among) for n in nets
            ):
                return TuckBox(inside, held, boxes, nets)
        if inside.depth == _SHALLOWEST or held == 1:
            break
        boxes = math.ceil(total / (held - 1))
    across, down = (
        math.ceil(max(side) + 2 * (SHAPED_BLEED + options.margin) + 4)
        for side in zip(*(each[:2] for each in nets), strict=True)
    )
    raise Fault(
        f"a box for cards of {width - extra:g} × {height - extra:g} mm does not fit on"
        f" {options.paper.name} paper, even in two halves",
        f"use --paper {across}x{down} or larger, or leave out --box",
        code="too-big",
    )


def box_pieces(
    box: TuckBox, face: Callable[[str, float, float], Frame], lettering: Lettering
) -> list[Printable]:
    """`face` lays out the named panel at a width and a height. Side panels are landscape."""
    width, height, depth = box.inside
    sizes = {"front": (width, height), "back": (width, height), "side": (height, depth)}
    sizes |= {"top": (width, depth), "bottom": (width, depth)}
    faces = {name: face(name, *size) for name, size in sizes.items()}
    ground = faces["front"].background or WHITE
    symbols = {name: _symbol(frame) for name, frame in faces.items()}
    size = " × ".join(f"{round(side, 1):g}" for side in box.inside)
    holds = lettering.words("box.holds", cards=box.cards, size=size)
    note = f"{holds}\n{lettering.words('box.legend')}"

    pieces = []
    for number, (across, down, cut, folds, panels, glue, spare) in enumerate(box.nets, 1):
        items: list[Item] = [Shape(cut, ground, Stroke(ground, 2 * SHAPED_BLEED, join="round"))]
        for flap in (polyline(corners, closed=True) for corners in glue):
            items.append(Shape(flap, GLUE, Stroke(GLUE, 2 * SHAPED_BLEED, join="round")))
        items += (_panel(panel, symbols[panel.name]) for panel in panels)
        for corners in glue:
            strip = bounds(polyline(corners)).grown(-SHAPED_BLEED)
            items.append(lettering.strip(lettering.words("box.glue"), strip, 8))
        items += line_with_halo(cut) + line_with_halo(folds, FOLD_LINE)
        if spare:
            items.append(lettering.block(note, spare, 7))
        title, frame = lettering.words("box.title"), Frame(across, down, tuple(items))
        copies, die = range(1, box.boxes + 1), Die(cut, Path("", ()), folds)
        pieces.append(
            Printable(
                f"box:{number}", "box", title, title, copies, frame, None, "rect", None, die=die
            )
        )
    return pieces


def _symbol(frame: Frame) -> Symbol:
    reach = Rect(0, 0, frame.width, frame.height).grown(BLEED)
    return Symbol((Shape(rectangle(reach), frame.background or WHITE), *frame.items), reach)


def _panel(panel: Panel, symbol: Symbol) -> Item:
    x, y, width, height = panel.rect
    left, top, right, bottom = (SHAPED_BLEED if edge in panel.free else 0 for edge in "ltrb")
    reach = Rect(x - left, y - top, width + left + right, height + top + bottom)
    return Group((Stamp(symbol, placing(panel.rect, panel.rotation)),), clip=rectangle(reach))
