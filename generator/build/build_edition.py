"""Building one edition's files in memory. Nothing is written here."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from generator.base.diagnostics import Fault, Report, UsageError
from generator.base.frame import Document
from generator.base.options import PrintOptions
from generator.build import manifest
from generator.build.box import tuck_box
from generator.build.contents import Contents, lay_out, printing_keys, refuse_huge_boards
from generator.build.history import source_files
from generator.build.inventory import inventory
from generator.build.printing import SINGLE, Extras, Order, Printout, print_out
from generator.build.request import Request
from generator.impose.booklet import folded
from generator.impose.model import Printable
from generator.impose.plan import impose
from generator.layout.compositor import Compositor
from generator.load.rulebook.model import Rulebook
from generator.output.fingerprint import Fingerprinter
from generator.output.outlines import write_outlines
from generator.output.pdf.document import write_pdf
from generator.preflight.compositor import InspectingCompositor
from generator.project.editions import folder_ending, is_selected
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.languages import languages
from generator.resolve.edition import Edition
from generator.text.fonts import FontLibrary

# Narrows a build to a reprint. It gives the manifest so far, what to print (None if nothing
# changed), and a description of what it compared with.
PlanReprint: TypeAlias = Callable[
    [LoadedGame, Contents, list[Printable], manifest.Json, Request],
    tuple[manifest.Json, Order | None, str],
]


class FileSummary(NamedTuple):
    name: str
    pages: int
    sheets: int  # of stock to cut; 0 for a file that is only read


class BuiltEdition(NamedTuple):
    title: str
    folder: str  # relative to the output folder
    manifest: manifest.Json
    files: dict[str, bytes]  # empty for a reprint that finds nothing changed
    summaries: list[FileSummary]
    sources: list[Path]
    since: str = ""  # what a reprint was compared with
    other_languages: tuple[str, ...] = ()


def build_edition(
    project: ProjectFolder,
    request: Request,
    edition: Edition,
    loaded: LoadedGame,
    plan_reprint: PlanReprint | None = None,
    jobs: int = 1,
) -> BuiltEdition | None:
    """None if `only` selects none of its pieces. Raises ProjectError if it has errors."""
    report, options = edition.report, request.options
    if not plan_reprint:
        refuse_huge_boards(edition, options, request.only)
    compositor = InspectingCompositor(edition, project.fonts, options.ink)
    contents = lay_out(compositor, loaded.rulebook, options, jobs)
    printables = [piece for piece in contents.printables if is_selected(piece.id, request.only)]
    if request.only and not (printables or plan_reprint or report.has_errors):
        return None
    boxed = contents.printables if plan_reprint else printables
    tuck = tuck_box(compositor, boxed, options, request.box) if request.box else []
    if report.has_errors:
        impose(printables + tuck, options, report)  # to report its errors in the same run
        report.stop_on_errors()
    if not contents.pieces:
        hint = "give a piece a count above 0 for this number of players"
        hint += ", or leave out --skip-optional" if options.skip_optional else ""
        raise Fault(f"{edition.game.name} has nothing to print", hint, edition.game.title.place)

    box, since = _inventory(project, loaded, contents, tuck, request), ""
    report.stop_on_errors()
    order: Order | None = Order(printables + tuck, None if request.only else contents.rulebook)
    if plan_reprint:
        box, order, since = plan_reprint(loaded, contents, tuck, box, request)
    ending = folder_ending(report.draft, request.since, request.only)
    name = "-".join(filter(None, (edition.code, options.paper.name, edition.game.variant))) + ending
    folder = f"{edition.game.name}/{name}"
    if order is None:
        return BuiltEdition(edition.title, folder, box, {}, [], [], since)

    build = manifest.build_id(box, edition.title, printing_keys(edition, contents.printables))
    extras = _extras_for(request, order, loaded.rulebook, compositor, project.fonts)
    printout = print_out(
        compositor, order.printables, order.rulebook, options, build, order.supplement, extras
    )
    report.stop_on_errors()
    gray = options.ink == "gray"
    files = {
        name: write_pdf(document, gray=gray, dpi=request.dpi)
        for name, document in printout.documents.items()
        if name == SINGLE or not request.single_only
    }
    for file in printout.files if request.outlines else ():
        files |= write_outlines(file, dxf=extras.dxf, corner_radius=request.corner_radius)
    whole = manifest.completed(box, build, list(files), printout.files)
    files[manifest.NAME] = manifest.serialized(whole)
    sources = source_files(compositor)
    others = tuple(tag for tag in languages(loaded, Report()) if tag != edition.language)
    summaries = _summaries(printout)
    return BuiltEdition(edition.title, folder, whole, files, summaries, sources, since, others)


def _inventory(
    project: ProjectFolder,
    loaded: LoadedGame,
    contents: Contents,
    tuck: list[Printable],
    request: Request,
) -> manifest.Json:
    box = inventory(contents, loaded.rulebook, project.fonts, request.options)
    settings = box["options"]
    settings |= {"only": list(request.only)} if request.only else {}
    settings |= {"draft": True} if contents.compositor.report.draft else {}
    settings |= {"box": True, **request.box._asdict()} if request.box else {}
    settings |= {"outlines": True} if request.outlines else {}
    settings |= {"corner_radius": request.corner_radius} if request.corner_radius else {}
    if version := loaded.game.version:
        box["version"] = version
    if tuck:
        box["tuck_box"] = Fingerprinter().of(*(piece.front for piece in tuck))
    return box


def _summaries(printout: Printout) -> list[FileSummary]:
    # The backs for manual duplex go on the paper of their fronts.
    sheets = {f.name: f.sheets for f in printout.files if not f.name.endswith("-backs.pdf")}
    return [
        FileSummary(name, len(document.pages), sheets.get(name, 0))
        for name, document in printout.documents.items()
    ]


def _extras_for(
    request: Request,
    order: Order,
    rulebook: Rulebook | None,
    compositor: Compositor,
    fonts: FontLibrary,
) -> Extras:
    options, game = request.options, compositor.edition.game
    if request.single and options.backs == "manual":
        raise UsageError(
            "--single makes one print job, and --backs manual takes two: use --backs long-edge or"
            " short-edge for a two-sided printer, or --backs fold for a one-sided one"
        )
    if request.booklet and request.only:
        raise UsageError("--booklet prints the rulebook, and --only leaves it out: drop --only")
    if request.booklet and not rulebook:
        message = f"{game.name} has no rulebook to make a booklet of"
        hint = f"write games/{game.name}/rulebook.md, or leave out --booklet"
        compositor.report.warn(Fault(message, hint, game.title.place, code="no-rulebook"))
    extras = Extras(request.single, dxf=request.outlines and options.marks == "silhouette")
    if request.booklet and rulebook and order.rulebook:
        extras = extras._replace(booklet=_at_folded_size(rulebook, compositor, options))
    # Measuring takes a moment, so a colour build does it only for a game designed for low ink.
    has_own_look = sum(condition == "ink low" for condition, _ in game.theme.layers) > 1
    if not request.since and (options.ink == "low" or (options.ink == "color" and has_own_look)):
        from generator.build.ink_use import low_ink_saving

        saving = low_ink_saving(compositor, fonts, order.printables, backs=options.backs != "none")
        extras = extras._replace(ink_saving=saving)
    return extras


def _at_folded_size(
    rulebook: Rulebook, compositor: Compositor, options: PrintOptions
) -> Document | None:
    from generator.documents.rulebook.document import lay_out_rulebook

    report = compositor.report
    edition = report.edition
    report.edition = f"{edition} booklet".strip()  # so that a fault says which file it is in
    try:
        half = options._replace(paper=folded(options.paper))
        return lay_out_rulebook(rulebook, compositor, half, booklet=True)
    finally:
        report.edition = edition
