"""What a build adds to the usual files: a single file, a booklet, and the figure for low ink."""

from generator.base.diagnostics import Fault, UsageError
from generator.base.frame import Document
from generator.base.options import PrintOptions
from generator.build.printing import Extras, Order
from generator.build.request import Request
from generator.impose.booklet import folded
from generator.layout.compositor import Compositor
from generator.load.rulebook.model import Rulebook
from generator.text.fonts import FontLibrary


def extras_for(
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
