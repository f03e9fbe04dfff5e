"""The pieces of an export, laid out at their own size or at a print service's."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from generator.base.diagnostics import Fault
from generator.base.markup import plain
from generator.base.sizes import CARD_SIZES
from generator.export.model import Design
from generator.export.names import stems
from generator.export.services import Service, nearest_card
from generator.layout.compositor import Compositor
from generator.resolve.pieces import Piece
from generator.resolve.values import Skipped


def lay_out_designs(
    compositor: Compositor, wanted: Sequence[tuple[Piece, int]], service: Service | None
) -> list[Design]:
    """`wanted` holds each piece with its quantity. Faults go to the report."""
    # Of the whole edition, so that a piece's file has one name whatever else is exported.
    names = stems(piece.label for piece in compositor.edition.pieces)
    sizes = _service_sizes(compositor, [piece for piece, _ in wanted], service) if service else None
    designs = []
    for piece, quantity in wanted:
        size = piece.definition.size if sizes is None else sizes.get(piece)
        with suppress(Skipped):
            if size and all(size) and (front := compositor.face(piece, "front", size)):
                about = piece.label, piece.kind, piece.name, plain(piece.set.title), quantity
                faces = front, compositor.face(piece, "back", size)
                designs.append(Design(*about, piece.definition.shape, *faces, names[piece.label]))
    return designs


def _service_sizes(
    compositor: Compositor, pieces: list[Piece], service: Service
) -> dict[Piece, tuple[float, float]]:
    """The size of each piece that the service can make, with a warning for what changes."""
    groups: dict[tuple[float, float] | None, list[Piece]] = {}
    for piece in pieces:
        is_card = piece.kind == "card" and piece.definition.shape in ("rect", "rounded")
        groups.setdefault(piece.definition.size if is_card else None, []).append(piece)

    sizes: dict[Piece, tuple[float, float]] = {}
    for size, group in groups.items():
        sets = ", ".join(dict.fromkeys(piece.set.label for piece in group))
        if size is None:
            message = f"only four-sided cards go to {service.name}; left out of the export: {sets}"
            hint = "print those with `pnpgen build`, or get their pictures with `export png`"
        else:
            name, offered = nearest_card(*size)
            sizes |= dict.fromkeys(group, offered)
            if offered == size or tuple(sorted(size)) == CARD_SIZES["poker"]:
                continue
            message = (
                f"{_measures(size)} is not among the sizes for {service.name}; laid out again"
                f" at its {name} size, {_measures(offered)}: {sets}"
            )
            hint = f"order {name} cards, and look over the pictures first"
        compositor.report.warn(Fault(message, hint, code="export"))
    return sizes


def _measures(size: tuple[float, float]) -> str:
    return f"{size[0]:g} × {size[1]:g} mm"
