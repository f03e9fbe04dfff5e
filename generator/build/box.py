"""`build --box`: the tuck box of an edition, with its faces from the game's layout."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from generator.base.diagnostics import Fault
from generator.base.frame import Frame
from generator.base.options import PrintOptions
from generator.impose.box import box_pieces, size_box
from generator.impose.lettering import Lettering
from generator.impose.model import Printable
from generator.layout.compositor import Compositor
from generator.load.model import FaceDef
from generator.load.nodes import Scalar


class CardStack(NamedTuple):
    """The measures that decide the size of the box."""

    card_thickness: float = 0.3
    sleeves: bool = False


def tuck_box(
    compositor: Compositor,
    printables: Iterable[Printable],
    options: PrintOptions,
    stack: CardStack,
) -> list[Printable]:
    """The box for the cards among `printables`, to be imposed with them. Faults are reported."""
    edition, report = compositor.edition, compositor.report
    game = edition.game
    cards: Counter[tuple[float, float]] = Counter()
    for piece in printables:
        if piece.kind == "card" and piece.copies:
            cards[piece.front.width, piece.front.height] += len(piece.copies)
    if not cards:
        message = f"there are no cards of {game.name} to make a box for"
        report.warn(Fault(message, "leave out --box", game.title.place, code="no-cards"))
        return []
    try:
        box = size_box(cards, stack.card_thickness, stack.sleeves, options)
    except Fault as fault:
        report.error(fault.at(game.title.place))
        return []
    bundled = Scalar("box", game.title.place)
    art = game.box or FaceDef(game.layouts.layout(bundled), {}, {})
    if art.layout.broken:
        return []

    def face(panel: str, width: float, height: float) -> Frame:
        return compositor.drawing(art.layout, width, height, {"panel": panel}, art.values)

    return box_pieces(box, face, Lettering(compositor.typesetter, edition.words, report))
