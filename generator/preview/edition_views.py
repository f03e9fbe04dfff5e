"""The three views of one edition. Each is laid out only when it is first needed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from generator.base.diagnostics import DRAFTABLE, Report
from generator.base.frame import Document, Frame
from generator.base.options import PrintOptions
from generator.build.contents import Contents, lay_out
from generator.build.printing import print_out
from generator.documents.rulebook.document import lay_out_rulebook
from generator.layout.compositor import Compositor
from generator.preview.view_items import ViewItem, ViewItemMaker
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.languages import translator
from generator.project.watch import crash
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece
from generator.resolve.values import Skipped

VIEWS = ("pieces", "rulebook", "sheets")  # each needs those before it
# With the real build id in its label, every sheet would change with every edit.
_BUILD_ID = "preview"


class EditionKey(NamedTuple):
    game: str
    language: str
    players: int
    ink: str


class OpenGame(NamedTuple):
    """`languages` and `players` are those of the last files that could be read."""

    loaded: LoadedGame | None  # None if loading failed
    options: PrintOptions
    report: Report
    languages: list[str]
    players: range


class ViewResult(NamedTuple):
    """`faulty` has the ids of the items with errors. None means that any item may be wrong."""

    items: list[ViewItem]
    faulty: frozenset[str] | None


class _ErrorTrackingCompositor(Compositor):
    """Records which pieces had errors on their faces."""

    def __init__(self, edition: Edition, project: ProjectFolder, ink: str) -> None:
        super().__init__(edition, project.fonts, ink, advise=True)
        self.faulty: set[str] = set()

    def face(
        self, piece: Piece, side: str = "front", size: tuple[float, float] | None = None
    ) -> Frame | None:
        with self.report.step() as drawing:
            frame = super().face(piece, side, size)
        if drawing.has_errors:
            self.faulty.add(piece.label)
        return frame


@contextmanager
def reporting_exceptions(report: Report) -> Iterator[None]:
    """Turn every exception into an error in the report, so that the preview keeps running."""
    try:
        with report.catching():
            yield
    except Exception as error:
        report.error(crash(error))


class EditionViews:
    def __init__(
        self, project: ProjectFolder, game: OpenGame, key: EditionKey, font_version: str
    ) -> None:
        self.report, self.options = game.report.fork(), game.options._replace(ink=key.ink)
        self.results: dict[str, ViewResult] = {}
        self.title = ""
        self._project, self._loaded, self._key = project, game.loaded, key
        self._item_maker = ViewItemMaker(font_version, key.ink == "gray")
        self._contents: Contents | None = None
        self._book: Document | None = None

    def lay_out_until(self, view: str) -> None:
        """Fill in `results` for this view and the views before it."""
        steps = self._pieces, self._rulebook, self._sheets
        for name, step in zip(VIEWS[: VIEWS.index(view) + 1], steps, strict=False):
            if name not in self.results:
                self.results[name] = ViewResult([], None)
                with reporting_exceptions(self.report):
                    self.results[name] = step()

    def _pieces(self) -> ViewResult:
        loaded, report, (_, language, players, ink) = self._loaded, self.report, self._key
        if not loaded or players not in loaded.game.players:  # `players` is invalid
            return ViewResult([], None)
        translate = translator(loaded, language, report)
        edition = Edition(loaded.game, language, players, report, translate)
        compositor = _ErrorTrackingCompositor(edition, self._project, ink)
        contents = self._contents = lay_out(compositor, None, self.options)
        with suppress(Skipped):
            self.title = edition.title
        items = list(map(self._item_maker.piece, contents.pieces, contents.printables))
        if not self._all_errors_in(DRAFTABLE):
            return ViewResult(items, None)
        named = {each.subject.rpartition(".")[0] for each in report.errors}
        return ViewResult(items, frozenset(compositor.faulty | named))

    def _rulebook(self) -> ViewResult:
        if not self._contents or not self._loaded:
            return ViewResult([], None)
        with self.report.step() as laying_out, suppress(Skipped):
            if rulebook := self._loaded.rulebook:
                self._book = lay_out_rulebook(rulebook, self._contents.compositor, self.options)
        items = list(self._item_maker.pages("rulebook.pdf", self._book)) if self._book else []
        is_good = not laying_out.has_errors and self._all_errors_in(DRAFTABLE)
        is_good = is_good or self._all_errors_in({"translation"})
        return ViewResult(items, frozenset() if is_good else None)

    def _sheets(self) -> ViewResult:
        if not self._contents or not self._contents.printables:
            return ViewResult([], None if self.report.errors else frozenset())
        compositor, printables = self._contents.compositor, self._contents.printables
        with suppress(Skipped):
            printout = print_out(compositor, printables, self._book, self.options, _BUILD_ID)
            items = list(self._item_maker.sheets(printout))
            return ViewResult(items, frozenset() if self._all_errors_in({"translation"}) else None)
        return ViewResult([], None)

    def _all_errors_in(self, codes: frozenset[str] | set[str]) -> bool:
        return all(each.code in codes for each in self.report.errors)
