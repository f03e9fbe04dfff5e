"""Keeping faces from one save to the next, so that only those that an edit reaches are laid out."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path

from generator.base.color import BLACK, Color
from generator.base.frame import Frame, Group, Item, Stamp
from generator.base.paths import SPREADSHEETS, TEXTS
from generator.graphics.pictures import Artwork
from generator.preflight.compositor import InspectingCompositor
from generator.project.face_inputs import FaceInputs
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece
from generator.text.fonts import FontLibrary

_EDITIONS_KEPT = 24
_VERSIONS_KEPT = 3  # of one face: the saved one must outlast those made while someone types


class _KeptFaces:
    """The faces of one edition that had neither an error nor a warning."""

    def __init__(self) -> None:
        self.frames: dict[tuple[str, str], dict[str, Frame | None]] = defaultdict(dict)
        self.picture_files: dict[str, Path] = {}
        self.file_states: dict[Path, object] = {}
        self.symbol_keys: dict[str, set[str]] = defaultdict(set)  # by the name of their picture
        # Some warnings come only with the first piece that uses a picture or a style. The faces
        # after it hold only while that piece stays as it is, to bring the warning up again.
        self.reporters: dict[str, str | None] = {}

    def drop_changed_pictures(self) -> bool:
        """False if it cannot tell which faces show them."""
        changed = {path for path, old in self.file_states.items() if _state(path) != old}
        names = [name for name, path in self.picture_files.items() if path in changed]
        if not all(self.is_artwork(name) for name in names):
            return False
        keys = {key for name in names for key in self.symbol_keys.pop(name)}
        for versions in self.frames.values() if keys else ():
            for digest, frame in list(versions.items()):
                if frame and not keys.isdisjoint(_symbol_keys(frame.items)):
                    del versions[digest]
        self.file_states |= {path: _state(path) for path in changed}
        return True

    def is_artwork(self, name: str) -> bool:
        """Whether it is only ever used as an `image`, and not as an icon or inside an SVG."""
        path = self.picture_files[name]
        return name in self.symbol_keys and path.is_file() and "icons" not in path.parts


class FaceCache:
    def __init__(self) -> None:
        self._editions: dict[tuple[object, ...], _KeptFaces] = {}  # the latest used is last

    def forget(self, saved: Collection[Path]) -> None:
        """A new picture, icon or font may change any face."""
        others = {path for path in saved if path.suffix.lower() not in (*TEXTS, *SPREADSHEETS)}
        known = {
            path
            for kept in (self._editions.values() if others else ())
            for name, path in kept.picture_files.items()
            if kept.is_artwork(name)
        }
        if others - known:
            self._editions.clear()

    def kept_faces(self, edition: Edition, ink: str, inputs: FaceInputs) -> _KeptFaces:
        key = edition.game.name, edition.languages, edition.players, ink
        kept = self._editions.pop(key, _KeptFaces())
        printed = {piece.label for piece in edition.pieces} if kept.reporters else ()
        reporters = kept.reporters.items()
        holds = all(old and id in printed and inputs.digest(id) == old for id, old in reporters)
        kept = kept if holds and kept.drop_changed_pictures() else _KeptFaces()
        self._editions = dict([*list(self._editions.items())[1 - _EDITIONS_KEPT :], (key, kept)])
        return kept

    def compositor(self, edition: Edition, fonts: FontLibrary, ink: str) -> InspectingCompositor:
        return CachingCompositor(edition, fonts, ink, self)


class CachingCompositor(InspectingCompositor):
    """`laid_out` has the ids of the pieces that it did not find in the cache."""

    def __init__(self, edition: Edition, fonts: FontLibrary, ink: str, faces: FaceCache) -> None:
        super().__init__(edition, fonts, ink)
        inputs = FaceInputs(edition, ink)
        self._digest = cache(inputs.digest)
        self._kept = faces.kept_faces(edition, ink, inputs)
        self.picture_files.update(self._kept.picture_files)
        self._layouts_drawn: set[object] = set()
        self.laid_out: set[str] = set()

    def face(
        self, piece: Piece, side: str = "front", size: tuple[float, float] | None = None
    ) -> Frame | None:
        # A second language brings values that the digest does not have.
        if size or piece.edition is not self.edition or self.edition.second:
            return super().face(piece, side, size)
        kept, label = self._kept, piece.label
        digest, versions = self._digest(label), kept.frames[label, side]
        definition = piece.definition.front if side == "front" else piece.definition.back
        layout = definition and definition.layout
        # The advice on a layout's direction is given for those that were drawn.
        must_draw = self.typesetter.rtl and layout not in self._layouts_drawn
        if digest in versions and not must_draw:
            versions[digest] = versions.pop(digest)
            return versions[digest]
        self._layouts_drawn.add(layout)
        self.laid_out.add(label)
        with self.report.step() as drawing:
            frame = super().face(piece, side)
        if len(self.picture_files) > len(kept.picture_files):
            for name in self.picture_files.keys() - kept.picture_files.keys():
                path = kept.picture_files[name] = self.picture_files[name]
                kept.file_states.setdefault(path, _state(path))
        subjects = (
            each.subject.partition(":")[0].partition(".")[0] for each in drawing.diagnostics
        )
        if any(subject != label for subject in subjects):
            kept.reporters[label] = digest
        if digest and not drawing.diagnostics:
            versions[digest] = frame
            for old in list(versions)[:-_VERSIONS_KEPT]:
                del versions[old]
        return frame

    def artwork(
        self, name: str, color: Color = BLACK, colors: tuple[tuple[str, Color], ...] = ()
    ) -> Artwork:
        artwork = super().artwork(name, color, colors)
        self._kept.symbol_keys[name].add(artwork.symbol.key)
        return artwork


def _state(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _symbol_keys(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Group):
            yield from _symbol_keys(item.items)
        elif isinstance(item, Stamp):
            yield from [item.symbol.key] if item.symbol.key else _symbol_keys(item.symbol.items)
