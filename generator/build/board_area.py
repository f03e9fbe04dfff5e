"""Refusing boards that would cover too many sheets, before their cells are laid out."""

from collections.abc import Sequence

from generator.base import limits
from generator.base.frame import Frame
from generator.base.options import PrintOptions
from generator.impose.model import Printable
from generator.impose.plan import impose
from generator.project.selection import is_selected
from generator.resolve.edition import Edition


def refuse_huge_boards(edition: Edition, options: PrintOptions, only: Sequence[str] = ()) -> None:
    """Imposition knows the limit and the cure, and needs only blank boards to report them."""
    blanks = [
        Printable(
            *(board.label, board.kind, "", "", range(1, board.count + 1)),
            *(Frame(*board.definition.size, ()), None, "rect", board.definition.place),
        )
        for board in edition.pieces
        if board.definition.grid and is_selected(board.label, only)
    ]
    area = sum(len(blank.copies) * blank.front.width * blank.front.height for blank in blanks)
    if area > limits.BOARD_SHEETS * options.paper.width * options.paper.height:
        impose(blanks, options, edition.report)
        edition.report.stop_on_errors()
