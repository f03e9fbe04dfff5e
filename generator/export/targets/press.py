"""`export press`: PDFs for a commercial printer."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from generator.base.diagnostics import Fault, UsageError
from generator.base.frame import Document, Frame
from generator.base.markup import plain_line
from generator.base.messages import counted
from generator.base.options import Paper, PrintOptions
from generator.base.sizes import PT
from generator.build.contents import making_of_set
from generator.export.missing_bleed import warn_of_missing_bleed
from generator.export.press_files import RULEBOOK, press_files, specification
from generator.export.target import Files, Job, Output, Target, parse_flag, warn_of_wide_bleed
from generator.impose.booklet import folded
from generator.output.cmyk.profile import BUNDLED, read_profile
from generator.output.cmyk.separation import Separation
from generator.output.pdf.press import PressWriter
from generator.resolve.values import Skipped

_INK_LIMIT = 300
_LONGEST_PAGE = 14_400 * PT


@dataclass
class Press(Target):
    name = "press"
    is_final = True
    help = "PDFs for a commercial printer, with a face on each page."
    example = "--cmyk --bleed 3"
    flags = (
        click.Option(["--bleed"], metavar="MM", callback=parse_flag, help="Default: 3."),
        click.Option(
            ["--order"],
            type=click.Choice(["front-back", "back-front"]),
            help="Of each piece's pages. Default: front-back.",
        ),
        click.Option(["--once"], is_flag=True, help="Each design once, instead of every copy."),
        click.Option(
            ["--corner-radius"], metavar="MM", type=float, help="Of cards, in the cut files."
        ),
        click.Option(["--cmyk"], is_flag=True, help="Write PDF/X-4 in CMYK, instead of sRGB."),
        click.Option(
            ["--profile"],
            metavar="FILE",
            type=click.Path(path_type=Path),
            help="Your printer's ICC profile. Default: FOGRA39.",
        ),
        click.Option(
            ["--ink-limit"],
            metavar="PERCENT",
            help=f"Of all four inks together, from 200 to 400. Default: {_INK_LIMIT}.",
        ),
        click.Option(["--no-overprint"], is_flag=True, help="Let black text knock out."),
        click.Option(
            ["--paper"],
            metavar="NAME|WxH",
            callback=parse_flag,
            help="Of the rulebook. Default: a4.",
        ),
        click.Option(
            ["--booklet"], is_flag=True, help="The rulebook at half that size, for stapling."
        ),
        click.Option(
            ["--dpi"],
            metavar="N",
            type=click.IntRange(10, 2400),
            help="Of pictures. Default: 300; line art 600.",
        ),
    )

    bleed: float = 3.0
    order: str = "front-back"
    once: bool = False
    corner_radius: float = 0.0
    cmyk: bool = False
    profile: Path | None = None
    ink_limit: str | None = None
    no_overprint: bool = False
    paper: Paper | None = None
    booklet: bool = False
    dpi: int | None = None

    def check_flags(self) -> None:
        for flag in ("profile", "ink_limit", "no_overprint"):
            if getattr(self, flag) not in (None, False) and not self.cmyk:
                raise UsageError(f"--{flag.replace('_', '-')} is for CMYK files: add --cmyk")
        if not 0 <= self.corner_radius <= 20:
            raise UsageError("--corner-radius: give millimetres, from 0 to 20")
        self._separation = self._read_separation() if self.cmyk else None

    def export(self, job: Job) -> Output | None:
        edition = job.compositor.edition
        rulebook, stocks = self._rulebook(job), _stocks(job)
        designs = job.lay_out_designs()
        if not (designs or rulebook):
            return None
        book_pages = rulebook.pages if rulebook else []
        self._check_size([*(design.front for design in designs), *book_pages])
        warn_of_wide_bleed(self.bleed, job.compositor.report)
        warn_of_missing_bleed(job, designs, self.bleed)
        arrangement = {"backs_first": self.order == "back-front", "once": self.once}
        files = press_files(designs, corner_radius=self.corner_radius, **arrangement)
        writer = PressWriter(self.bleed, self._separation, job.compositor.ink == "gray", self.dpi)

        title, pdfs = plain_line(edition.title), {}
        for file in files:
            pdfs[file.name] = partial(writer.artwork, file.document(title, edition.language))
            pdfs[file.cut_name] = partial(
                writer.outlines, f"{title} · {file.stem}-cut", file.outlines
            )
        if rulebook:
            pdfs[RULEBOOK] = partial(writer.artwork, rulebook)

        def written() -> Files:
            for done, (name, write) in enumerate(pdfs.items()):
                job.progress(done, len(pdfs), name)
                yield name, write

        version = f", version {edition.game.version}" if edition.game.version else ""
        heading = f"{title} ({edition.languages}, players: {edition.players}{version})"
        if edition.report.draft:
            heading += "\nA DRAFT: not for production."
        if job.only or job.comparison:
            heading += "\nOnly a part of the game."
        text = specification(
            heading,
            writer,
            files,
            rulebook,
            stocks,
            rtl=job.compositor.typesetter.rtl,
            **arrangement,
        )
        rows = [row for file in files for row in file.rows()]
        names = [file.name for file in files] + [RULEBOOK] * bool(rulebook)
        names += [counted(len(files), "cut file")] if files else []
        colors = "CMYK" if self.cmyk else "gray" if writer.gray else "sRGB"
        summary = f"{colors}: {', '.join(names)}"
        return Output(designs, rows, written(), summary, {"specification.txt": text}, book_pages)

    def _read_separation(self) -> Separation:
        limit = str(_INK_LIMIT if self.ink_limit is None else self.ink_limit).strip(" %")
        if not (limit.isdecimal() and len(limit) == 3 and 200 <= int(limit) <= 400):
            raise UsageError(
                "--ink-limit: give a whole percentage from 200, which solid red needs, to 400;"
                " ask your printer for it"
            )
        try:
            profile = read_profile(self.profile or BUNDLED)
        except Fault as fault:
            raise UsageError(f"--profile: {fault.message}; {fault.hint}") from None
        return Separation(profile, int(limit), overprint=not self.no_overprint)

    def _rulebook(self, job: Job) -> Document | None:
        """With --since, all of it if any page has changed."""
        from generator.documents.rulebook.document import lay_out_rulebook

        book, changes, game = job.loaded.rulebook, job.comparison, job.compositor.edition.game
        flag = "--booklet" if self.booklet else "--paper" if self.paper else ""
        if flag and job.only:
            raise UsageError(f"{flag} is for the rulebook, which --only leaves out: drop one")
        if flag and not book:
            message = f"{flag} is for the rulebook, and {game.name} has none"
            hint = f"write games/{game.name}/rulebook.md, or leave out {flag}"
            job.compositor.report.warn(Fault(message, hint, game.title.place, code="no-rulebook"))
        if not book or job.only or (changes and not (changes.pages or changes.dropped_pages)):
            return None
        paper = self.paper or PrintOptions().paper
        options = PrintOptions(folded(paper) if self.booklet else paper, ink=job.compositor.ink)
        document = None
        with suppress(Skipped):
            document = lay_out_rulebook(book, job.compositor, options, booklet=self.booklet)
        if document and self.booklet:
            blank = Frame(options.paper.width, options.paper.height, ())
            document.pages.extend([blank] * (-len(document.pages) % 4))
        return document

    def _check_size(self, pages: list[Frame]) -> None:
        room = (_LONGEST_PAGE - max(max(page[:2]) for page in pages)) / 2
        if self.bleed > room:
            raise UsageError(
                f"a PDF page ends at {_LONGEST_PAGE:.0f} mm: use --bleed {int(room)} or less"
            )


def _stocks(job: Job) -> dict[str, str]:
    """What each piece's set is to be printed on, by the piece's id."""
    by_set: dict[str, str] = {}
    for label, found in {piece.set.label: piece.set for piece in job.quantities}.items():
        with suppress(Skipped):
            by_set[label] = plain_line(making_of_set(found).stock)
    return {piece.label: by_set.get(piece.set.label, "") for piece in job.quantities}
