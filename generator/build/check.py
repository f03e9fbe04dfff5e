"""`check`: all that a build does except writing files."""

from generator.base.options import PrintOptions
from generator.build.box import CardStack, tuck_box
from generator.build.contents import lay_out, refuse_huge_boards
from generator.build.printing import print_out
from generator.impose.plan import impose
from generator.preflight.compositor import InspectingCompositor
from generator.project.folder import LoadedGame, ProjectFolder
from generator.project.terms import warn_of_terms
from generator.resolve.edition import Edition

_NO_BUILD = "0" * 8


def check_edition(
    project: ProjectFolder, options: PrintOptions, edition: Edition, loaded: LoadedGame
) -> None:
    """What it finds goes to the edition's report."""
    refuse_huge_boards(edition, options)
    compositor = InspectingCompositor(edition, project.fonts, options.ink)
    contents = lay_out(compositor, loaded.rulebook, options)
    printables = contents.printables
    if edition.game.box:
        printables = printables + tuck_box(compositor, printables, options, CardStack())
    compositor.suggest_direction()
    warn_of_terms(loaded, edition)
    if edition.report.has_errors:
        impose(printables, options, edition.report)
    else:
        print_out(compositor, printables, contents.rulebook, options, _NO_BUILD)
    edition.report.stop_on_errors()
