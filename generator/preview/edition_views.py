"""The three views of one edition. Each is laid out only when it is first needed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import DRAFTABLE, Diagnostic, Report
from generator.base.frame import Document
from generator.base.options import PrintOptions
from generator.build.box import CardStack, tuck_box
from generator.build.contents import Contents, lay_out, refuse_huge_boards
from generator.build.printing import print_out
from generator.documents.rulebook.document import lay_out_rulebook
from generator.layout.face_cache import SHARED
from generator.load.encoding import as_if_saved
from generator.preflight.compositor import InspectingCompositor
from generator.preview.view_items import ViewItem, ViewItemMaker
from generator.project.editions import blame_blank_rules, blank_rules
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.second_language import open_edition, with_second
from generator.project.watch import crash
from generator.resolve.values import Skipped

VIEWS = ("pieces", "rulebook", "sheets")  # each needs those before it
# With the real build id in its label, every sheet would change with every edit.
_BUILD_ID = "preview"


class EditionKey(NamedTuple):
    game: str
    language: str
    players: int
    ink: str
    variant: str = ""


class OpenGame(NamedTuple):
    """`languages` and `players` are those of the last files that could be read."""

    loaded: LoadedGame | None  # None if loading failed
    options: PrintOptions
    report: Report
    languages: list[str]
    players: range
    unsaved: Mapping[Path, bytes] = {}  # it was loaded as if the files held this


class ViewResult(NamedTuple):
    """`faulty` has the ids of the items with errors. None means that any item may be wrong."""

    items: list[ViewItem]
    faulty: frozenset[str] | None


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
        self, project: ProjectFolder, game: OpenGame, key: EditionKey, item_maker: ViewItemMaker
    ) -> None:
        self.game, self.key = game, key
        self.report, self.options = game.report.fork(), game.options._replace(ink=key.ink)
        self.results: dict[str, ViewResult] = {}
        self.title = ""
        self.has_late_error = False  # one that only the rulebook showed
        self.item_maker = item_maker
        self._project, self._loaded = project, game.loaded
        self.renamed: dict[str, str] = {}  # see `keep_ids_of`
        self._drawn: Mapping[str, list[Diagnostic]] = {}
        self._contents: Contents | None = None
        self._book: Document | None = None
        self._blank_rules = blank_rules(game.loaded.game) if game.loaded else []
        for fault in self._blank_rules:
            self.report.warn(fault)

    def lay_out_until(self, view: str) -> None:
        """Fill in `results` for this view and the views before it."""
        steps = self._pieces, self._rulebook, self._sheets
        # A blank rule may spoil the pieces, and only the rulebook may tell.
        count = max(VIEWS.index(view) + 1, 2 if self._blank_rules else 1)
        for name, step in zip(VIEWS[:count], steps, strict=False):
            if name not in self.results:
                self.results[name] = ViewResult([], None)
                with reporting_exceptions(self.report), as_if_saved(self.game.unsaved):
                    self.results[name] = step()
        if not self.game.unsaved:
            SHARED.save()

    def keep_ids_of(self, saved: OpenGame) -> None:
        """An id that is made from a name changes as the name is typed. The items keep their
        saved ids, and `renamed` has the id that each would get."""
        if not (self._loaded and saved.loaded):
            return
        for name, found in self._loaded.game.sets.items():
            old = saved.loaded.game.sets.get(name, found).pieces
            if len(old) == len(found.pieces):
                pairs = zip(old, found.pieces, strict=True)
                self.renamed |= {f"{name}/{a}": f"{name}/{b}" for a, b in pairs if a != b}

    def diagnostics_by_piece(self) -> dict[str, list[Diagnostic]]:
        found = defaultdict(list, {id: list(each) for id, each in self._drawn.items() if each})
        for diagnostic in self.report.diagnostics:
            id = diagnostic.subject.partition(":")[0].partition(".")[0]
            if "/" in id and not diagnostic.finding and diagnostic not in found[id]:
                found[id].append(diagnostic)
        return {self._saved_id(id): each for id, each in found.items()}

    def _saved_id(self, id: str) -> str:
        for old, new in self.renamed.items():
            if f"{id}/".startswith(f"{new}/"):  # a seat may follow
                return old + id.removeprefix(new)
        return id

    def _pieces(self) -> ViewResult:
        loaded, report, (_, language, players, ink, _) = self._loaded, self.report, self.key
        if not loaded or players not in loaded.game.players:  # `players` is invalid
            return ViewResult([], None)
        languages = with_second(loaded, language, None, report)
        edition = open_edition(loaded, languages, players, report, list_all=True)
        refuse_huge_boards(edition, self.options)
        compositor = InspectingCompositor(edition, self._project.fonts, ink)
        self._drawn = compositor.reported
        contents = self._contents = lay_out(compositor, None, self.options, fingerprints=False)
        with suppress(Skipped):
            self.title = edition.title
        items = list(map(self.item_maker.piece, contents.pieces, contents.printables))
        if self.renamed:
            items = [item._replace(id=self._saved_id(item.id)) for item in items]
        if not self._all_errors_in(DRAFTABLE):
            return ViewResult(items, None)
        found = self.diagnostics_by_piece().items()
        faulty = {id for id, each in found if any(d.severity == "error" for d in each)}
        return ViewResult(items, frozenset(faulty | {each.id for each in items if each.is_draft}))

    def _rulebook(self) -> ViewResult:
        if not self._contents or not self._loaded:
            return ViewResult([], None)
        with self.report.step() as laying_out, suppress(Skipped):
            if rulebook := self._loaded.rulebook:
                self._book = lay_out_rulebook(rulebook, self._contents.compositor, self.options)
        items = list(self.item_maker.pages("rulebook.pdf", self._book)) if self._book else []
        is_broken = not self._all_errors_in(DRAFTABLE)
        blame_blank_rules(self._loaded.game, self.report)
        if is_broken:
            self.has_late_error = self.results["pieces"].faulty is not None
            self.results["pieces"] = self.results["pieces"]._replace(faulty=None)
        is_good = not (laying_out.has_errors or is_broken) or self._all_errors_in({"translation"})
        return ViewResult(items, frozenset() if is_good else None)

    def _sheets(self) -> ViewResult:
        if not self._contents or not self._contents.printables:
            return ViewResult([], None if self.report.errors else frozenset())
        compositor, printables = self._contents.compositor, self._contents.printables
        compositor.suggest_direction()
        with suppress(Skipped):
            if compositor.edition.game.box:  # only for its errors
                tuck_box(compositor, printables, self.options, CardStack())
            printout = print_out(compositor, printables, self._book, self.options, _BUILD_ID)
            items = list(self.item_maker.sheets(printout))
            return ViewResult(items, frozenset() if self._all_errors_in({"translation"}) else None)
        return ViewResult([], None)

    def _all_errors_in(self, codes: frozenset[str] | set[str]) -> bool:
        return all(each.code in codes for each in self.report.errors)
