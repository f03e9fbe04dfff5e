"""One edition as its files are now, laid out no further than has been asked for."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from generator.base.diagnostics import DRAFTABLE, Fault, ProjectError, Report
from generator.base.frame import Document, Frame
from generator.base.options import PrintOptions
from generator.build.contents import Contents, lay_out
from generator.build.printing import print_out
from generator.documents.rulebook.document import lay_out_rulebook
from generator.layout.compositor import Compositor
from generator.preview.view_items import Curator, Exhibit
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.languages import translator
from generator.project.watch import crash
from generator.resolve.edition import Edition
from generator.resolve.pieces import Piece
from generator.resolve.values import Skipped

VIEWS = ("pieces", "rulebook", "sheets")  # each needs those before it
# With the real id in its label, every sheet would change with every edit.
_BUILD = "preview"


class Result(NamedTuple):
    """`faulty` names the exhibits that are not fit to print; None if that may be any of them."""

    exhibits: list[Exhibit]
    faulty: frozenset[str] | None


class _Compositor(Compositor):
    """Notes whose faces had errors."""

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
def surviving(report: Report) -> Iterator[None]:
    """Whatever goes wrong ends up in the report."""
    try:
        yield
    except Fault as fault:
        report.error(fault)
    except ProjectError:
        pass  # its diagnostics are the report's
    except Exception as error:
        report.error(crash(error))


class Proof:
    """`report` comes with the faults of loading. `loaded` is None if that came to nothing."""

    def __init__(
        self,
        project: ProjectFolder,
        loaded: LoadedGame | None,
        language: str,
        players: int,
        options: PrintOptions,
        report: Report,
        era: str,
    ) -> None:
        self.report, self.options = report, options
        self.results: dict[str, Result] = {}
        self.title = ""
        self._project, self._loaded = project, loaded
        self._language, self._players = language, players
        self._curator = Curator(era, options.ink == "gray")
        self._contents: Contents | None = None
        self._book: Document | None = None

    def advance(self, view: str) -> None:
        """Fills in `results` as far as this view."""
        steps: list[Callable[[], Result]] = [self._pieces, self._rulebook, self._sheets]
        for name, step in zip(VIEWS[: VIEWS.index(view) + 1], steps, strict=False):
            if name not in self.results:
                self.results[name] = Result([], None)
                with surviving(self.report):
                    self.results[name] = step()

    def _pieces(self) -> Result:
        loaded, report = self._loaded, self.report
        if not loaded or self._players not in loaded.game.players:  # they could not be read
            return Result([], None)
        translate = translator(loaded, self._language, report)
        edition = Edition(loaded.game, self._language, self._players, report, translate)
        compositor = _Compositor(edition, self._project, self.options.ink)
        contents = self._contents = lay_out(compositor, None, self.options)
        with suppress(Skipped):
            self.title = edition.title
        exhibits = list(map(self._curator.piece, contents.pieces, contents.printables))
        if not self._only(DRAFTABLE):
            return Result(exhibits, None)
        errors = [each for each in report.diagnostics if each.severity == "error"]
        named = {each.subject.rpartition(".")[0] for each in errors}
        return Result(exhibits, frozenset(compositor.faulty | named))

    def _rulebook(self) -> Result:
        if not self._contents or not self._loaded:
            return Result([], None)
        with self.report.step() as laying_out:
            if self._loaded.rulebook:
                with suppress(Skipped):
                    compositor = self._contents.compositor
                    self._book = lay_out_rulebook(self._loaded.rulebook, compositor, self.options)
        exhibits = list(self._curator.pages("rulebook.pdf", self._book)) if self._book else []
        unharmed = not laying_out.has_errors and self._only(DRAFTABLE)
        return Result(exhibits, frozenset() if unharmed or self._only({"translation"}) else None)

    def _sheets(self) -> Result:
        if not self._contents or not self._contents.printables:
            return Result([], None if self.report.errors else frozenset())
        compositor, printables = self._contents.compositor, self._contents.printables
        with suppress(Skipped):
            printout = print_out(compositor, printables, self._book, self.options, _BUILD)
            exhibits = list(self._curator.sheets(printout))
            return Result(exhibits, frozenset() if self._only({"translation"}) else None)
        return Result([], None)

    def _only(self, codes: frozenset[str] | set[str]) -> bool:
        """Whether all errors so far are of these kinds."""
        found = self.report.diagnostics
        return all(each.code in codes for each in found if each.severity == "error")
