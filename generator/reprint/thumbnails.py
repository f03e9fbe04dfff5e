"""Small pictures of a piece as it was and as it is."""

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
_LAYOUT_ERRORS = (Fault, ProjectError, Skipped)


class Thumbnails:
    """An old face is laid out again from the old files, and shown only if its fingerprint
    equals that of the printed face."""

    def __init__(self, baseline: Baseline, old: Json, contents: Contents) -> None:
        self._baseline, self._old, self._compositor = baseline, old, contents.compositor
        self._pieces = {piece.label: piece for piece in contents.pieces}
        self._fingerprint = Fingerprinter().of
        self.shown: list[Frame] = []

    def pair(self, change: Change, max_size: float) -> tuple[Art | None, Art | None]:
        """The old and the new front, or the backs if only those differ. `max_size` is in mm."""
        new = self._pieces[change.new["id"]] if change.new else None
        with suppress(*_LAYOUT_ERRORS):
            if change.old and self._old_edition:
                in_color, in_ink, pieces = self._old_edition
                old = pieces.get(change.old["id"])
                faces = old and (in_color.face(old), in_color.face(old, "back"))
                if old and faces and self._fingerprint(*faces) == change.old["fingerprint"]:
                    front = self._fingerprint(in_ink.face(old))
                    same_front = new and front == self._fingerprint(self._compositor.face(new))
                    side = "back" if same_front and change.status == "changed" else "front"
                    old_art = self._art(in_ink, old, side, max_size)
                    return old_art, self._art(self._compositor, new, side, max_size)
        return None, self._art(self._compositor, new, "front", max_size)

    @cached_property
    def _old_edition(self) -> tuple[Compositor, Compositor, dict[str, Piece]] | None:
        game, language, players = (self._old[key] for key in ("game", "language", "players"))
        with suppress(*_LAYOUT_ERRORS):
            project = self._baseline.old_project(game)
            if game in game_names(project.root):
                _, edition = self._baseline.edition(game, language, players)
                in_color, ink = Compositor(edition, project.fonts), self._compositor.ink
                in_ink = in_color if ink == "color" else Compositor(edition, project.fonts, ink)
                return in_color, in_ink, {piece.label: piece for piece in edition.pieces}
        return None

    def _art(
        self, compositor: Compositor, piece: Piece | None, side: str, max_size: float
    ) -> Art | None:
        if piece is None:
            return None
        rect = Rect(0, 0, *piece.definition.size)
        scale = min(1.0, max_size / max(rect.width, rect.height))
        path = outline(piece.shown_shape, rect)
        edge = Shape(path, None, Stroke(_EDGE, _EDGE_WIDTH / scale))
        symbol = compositor.figure(piece, side)
        self.shown.append(Frame(*rect[2:], (Stamp(symbol), edge) if symbol else (edge,)))
        return Art(self.shown[-1], scale)
