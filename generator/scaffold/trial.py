"""Laying out a new game once, so that `new` reports what a build would report."""

from pathlib import Path

from generator.base.diagnostics import Diagnostic, Fault, Report
from generator.base.options import PrintOptions
from generator.base.paths import shown
from generator.build.contents import lay_out
from generator.layout.compositor import Compositor
from generator.project.folder import ProjectFolder
from generator.resolve.edition import Edition


def try_out(folder: Path, game: str, set_file: str, report: Report) -> int | None:
    """The number of cards, or None after errors. The game's files are kept in both cases.

    Cards whose text is too long for the poker size become tarot cards, if they all fit then.
    """
    cards, found = _laid_out(folder, game)
    if {each.code for each in found if each.severity == "error"} == {"overflow"}:
        path = folder / set_file
        poker = path.read_bytes()
        path.write_bytes(poker.replace(b"\nsize: poker  # or tarot", b"\nsize: tarot  # or poker"))
        cards, larger = _laid_out(folder, game)
        if cards is None:
            path.write_bytes(poker)
        else:
            place = next(each.place for each in found if each.severity == "error")
            message = "some text does not fit a poker card, so the cards are of tarot size"
            hint = f"shorten it or `skip` some columns, then set `size: poker` in {shown(path)}"
            report.warn(Fault(message, hint, place, code="size"))
            found = larger
    report.absorb(found)
    return cards


def _laid_out(folder: Path, name: str) -> tuple[int | None, list[Diagnostic]]:
    project, report = ProjectFolder(folder), Report()
    game = project.load(name, report).game
    edition = Edition(game, game.language, game.players[-1], report)
    contents = lay_out(Compositor(edition, project.fonts, "color"), None, PrintOptions())
    cards = sum(len(printable.copies) for printable in contents.printables)
    return None if report.errors else cards, report.diagnostics
