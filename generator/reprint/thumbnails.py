"""Small pictures of a piece as it was and as it is."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

from generator.base.color import Color
from generator.base.diagnostics import Fault, ProjectError
from generator.base.frame import Frame, Shape, Stamp, Stroke
from generator.base.geometry import Rect, outline
from generator.build.contents import Contents
from generator.build.manifest import Json
from generator.documents.flow.blocks import Art
from generator.layout.compositor import Compositor
from generator.load.folders import game_names
from generator.output.fingerprint import Fingerprinter
from generator.reprint.baseline import Baseline
from generator.reprint.changes import Change
from generator.resolve.pieces import Piece
from generator.resolve.values import Skipped

_EDGE, _EDGE_WIDTH = Color(0.6, 0.63, 0.66), 0.15
_UNUSABLE = (Fault, ProjectError, Skipped)


class Thumbnails:
    """An old face is laid out again from the old files, and shown only if it comes out with the
    fingerprint that was printed."""

    def __init__(self, baseline: Baseline, old: Json, contents: Contents) -> None:
        self._baseline, self._old, self._now = baseline, old, contents.compositor
        self._pieces = {piece.label: piece for piece in contents.pieces}
        self._fingerprint = Fingerprinter().of
        self.shown: list[Frame] = []

    def pair(self, change: Change, room: float) -> tuple[Art | None, Art | None]:
        """Old and new, each within a square: their fronts, or their backs if only those differ."""
        new = self._pieces[change.new["id"]] if change.new else None
        with suppress(*_UNUSABLE):
            if change.old and self._then:
                in_color, in_ink, pieces = self._then
                old = pieces.get(change.old["id"])
                faces = old and (in_color.face(old), in_color.face(old, "back"))
                if old and faces and self._fingerprint(*faces) == change.old["fingerprint"]:
                    front = self._fingerprint(in_ink.face(old))
                    alike = new and front == self._fingerprint(self._now.face(new))
                    side = "back" if alike and change.status == "changed" else "front"
                    return self._art(in_ink, old, side, room), self._art(self._now, new, side, room)
        return None, self._art(self._now, new, "front", room)

    @cached_property
    def _then(self) -> tuple[Compositor, Compositor, dict[str, Piece]] | None:
        game, language, players = (self._old[key] for key in ("game", "language", "players"))
        with suppress(*_UNUSABLE):
            project = self._baseline.sources(game)
            if game in game_names(project.root):
                _, edition = self._baseline.edition(game, language, players)
                in_color, ink = Compositor(edition, project.fonts), self._now.ink
                in_ink = in_color if ink == "color" else Compositor(edition, project.fonts, ink)
                return in_color, in_ink, {piece.label: piece for piece in edition.pieces}
        return None

    def _art(
        self, compositor: Compositor, piece: Piece | None, side: str, room: float
    ) -> Art | None:
        if piece is None:
            return None
        rect = Rect(0, 0, *piece.definition.size)
        scale = min(1.0, room / max(rect.width, rect.height))
        path = outline(piece.shown_shape, rect)
        edge = Shape(path, None, Stroke(_EDGE, _EDGE_WIDTH / scale))
        symbol = compositor.figure(piece, side)
        self.shown.append(Frame(*rect[2:], (Stamp(symbol), edge) if symbol else (edge,)))
        return Art(self.shown[-1], scale)
