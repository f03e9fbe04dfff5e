"""Where each text is printed on a piece or a page, and which phrases it was made from."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from generator.base.diagnostics import Fault, Report
from generator.base.frame import Frame, Group, Item, Origin, Stamp
from generator.base.geometry import IDENTITY, Matrix, Rect, intersection, moved, then, union
from generator.documents.rulebook.document import lay_out_rulebook
from generator.layout.compiled_layout import DrawnFace
from generator.layout.compositor import Compositor
from generator.layout.tree import PIECE
from generator.load.encoding import as_if_saved
from generator.preview.edition_views import EditionViews
from generator.project.folder import ProjectFolder
from generator.project.second_language import open_edition, with_second
from generator.resolve.values import Skipped
from generator.text.extent import extent


class Region(NamedTuple):
    side: str
    rect: Rect
    address: str  # of its phrase; empty for a text that is not translated, such as a number
    subject: str  # the value that it shows, such as `fruit/apple.text`


class PrintedTexts(NamedTuple):
    regions: list[Region]
    addresses: list[str]  # of the phrases that it prints, also inside other texts


class TextFinder:
    def __init__(self, project: ProjectFolder, views: EditionViews) -> None:
        self._project, self._views = project, views

    def on_item(self, id: str) -> PrintedTexts:
        with suppress(Fault, Skipped):
            if id.startswith("rulebook.pdf/"):
                return self._pages.get(id, PrintedTexts([], []))
            piece = self.compositor.edition.find(self._views.renamed.get(id, id))
            return self._texts({s: self.compositor.face(piece, s) for s in ("front", "back")})
        return PrintedTexts([], [])

    def faces_of(self, id: str) -> dict[str, DrawnFace]:
        self.on_item(id)
        label = self._views.renamed.get(id, id)
        own = (
            f for f in self.compositor.drawn if getattr(f.scope.get(PIECE), "label", "") == label
        )
        return {face.scope["side"]: face for face in own if not face.scope.get("cell")}

    def first_item_with(self, address: str) -> str | None:
        if not address.startswith(("rulebook:", "tool:")):
            owner = address.partition(".")[0]
            ids = [item.id for item in self._views.results["pieces"].items]
            for id in sorted(ids, key=lambda id: not f"{id}/".startswith(f"{owner}/")):
                if address in self.on_item(id).addresses:
                    return id
        return next((id for id, page in self._pages.items() if address in page.addresses), None)

    @cached_property
    def compositor(self) -> Compositor:
        (_, language, players, ink, _), game, report = self._views.key, self._views.game, Report()
        if not game.loaded:
            raise Fault("the game cannot be read", "mend its errors first")
        with as_if_saved(game.unsaved):
            languages = with_second(game.loaded, language, None, report)
            edition = open_edition(game.loaded, languages, players, report)
        return Compositor(edition, self._project.fonts, ink, traced=True)

    @cached_property
    def _pages(self) -> dict[str, PrintedTexts]:
        rulebook = self._views.game.loaded and self._views.game.loaded.rulebook
        book = rulebook and lay_out_rulebook(rulebook, self.compositor, self._views.options)
        pages = enumerate(book.pages if book else (), 1)
        return {f"rulebook.pdf/{number}": self._texts({"front": page}) for number, page in pages}

    def _texts(self, faces: dict[str, Frame | None]) -> PrintedTexts:
        known, regions, addresses = self.compositor.edition.addresses(), [], []
        for side, frame in faces.items():
            for origin, box in _boxes(frame) if frame else ():
                phrases = [s for s in origin.sources if s in known or s.startswith("tool:")]
                regions.append(Region(side, box, next(iter(phrases), ""), origin.subject))
                addresses += phrases
        return PrintedTexts(regions, list(dict.fromkeys(addresses)))


def _boxes(frame: Frame) -> Iterator[tuple[Origin, Rect]]:
    """One for each text. A text that goes on in another column has one there too."""
    origins = {
        id(item): origin for origin in frame.origins if origin.markup for item in origin.items
    }
    parts: list[tuple[Origin, Rect]] = []
    for origin, box in _runs(frame.items, IDENTITY, origins):
        if parts and parts[-1][0] is origin and box.bottom > parts[-1][1].y:
            box = union((parts.pop()[1], box)) or box
        parts.append((origin, box))
    for origin, box in parts:
        if inside := intersection(box, Rect(0, 0, frame.width, frame.height)):
            yield origin, inside


def _runs(
    items: Iterable[Item], matrix: Matrix, origins: dict[int, Origin]
) -> Iterator[tuple[Origin, Rect]]:
    for item in items:
        if origin := origins.get(id(item)):
            if box := extent(item):
                yield origin, moved(box, matrix)
        elif isinstance(item, Group) or (isinstance(item, Stamp) and not item.symbol.key):
            inner = item.items if isinstance(item, Group) else item.symbol.items
            yield from _runs(inner, then(item.transform, matrix), origins)
