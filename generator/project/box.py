"""One box for a range of players: every design once, with the most copies that any number needs."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from generator.base.players import player_mark
from generator.layout.compositor import Compositor
from generator.output.fingerprint import Fingerprinter
from generator.resolve.edition import Edition
from generator.resolve.pieces import MarkedPiece, Piece
from generator.text.fonts import FontLibrary


def fill_box(edition: Edition) -> None:
    """Give the edition the pieces of all the editions in its `box`."""
    fonts, fingerprint = FontLibrary(edition.game.root), Fingerprinter().of
    designs: dict[str, dict[str, dict[int, Piece]]] = defaultdict(lambda: defaultdict(dict))
    for each in reversed(edition.box):
        compositor = Compositor(each, fonts)
        for piece in (piece for piece in each.pieces if all(piece.definition.size)):
            look = fingerprint(compositor.face(piece), compositor.face(piece, "back"))
            designs[piece.label][look][each.players] = piece
    numbers, pieces = [each.players for each in edition.box], list[Piece]()
    for label, looks in designs.items():
        groups = [group for users in looks.values() for group in _groups(users, numbers)]
        for index, (piece, count, mark) in enumerate(groups):
            id = f"{label}/{mark.replace('–', '-').replace(' ', '')}" if index else label
            pieces.append(MarkedPiece(piece, id, count, mark))
    sets = edition.game.sets
    order = {key: n for n, key in enumerate((s, id) for s in sets for id in sets[s].pieces)}
    pieces.sort(key=lambda piece: order[piece.set.label, piece.definition.id])
    for each in edition.box:
        each.marked = {piece.label: piece for piece in pieces}
    edition.pieces = pieces


def _groups(users: dict[int, Piece], numbers: list[int]) -> Iterator[tuple[Piece, int, str]]:
    """The copies of one face, by who needs them. Those that all of its users need come first."""
    counts = sorted({0, *(piece.count for piece in users.values())})
    for fewer, more in pairwise(counts):
        needing = [number for number, piece in users.items() if piece.count >= more]
        yield users[max(users)], more - fewer, player_mark(needing, numbers)
