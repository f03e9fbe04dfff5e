"""What the guide is told about a build."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.base.diagnostics import Place
from generator.base.options import PrintOptions
from generator.documents.flow.blocks import Block
from generator.documents.guide.optional import OptionalSet
from generator.impose.model import PrintFile

RULEBOOK, BOOKLET = "rulebook.pdf", "booklet.pdf"


class Job(NamedTuple):
    title: str  # the game's, as markup
    label: str  # the edition and the build, as markup
    options: PrintOptions
    files: Sequence[PrintFile]
    rulebook_pages: int = 0
    credits: Sequence[str] = ()
    extra: Sequence[Block] = ()  # goes before the checklist
    place: Place | None = None  # for errors that have no place of their own
    excerpt: bool = False  # only some rulebook pages are printed, so each needs its own sheet
    optional: Sequence[OptionalSet] = ()
    ink_saving: int = 0  # of low ink against colour, in percent
    booklet_sheets: int = 0
    dxf: bool = False  # each sheet has a DXF file
    ranges: Mapping[str, range] | None = None  # in a single file, the pages that each file has

    @property
    def duplex(self) -> PrintFile | None:
        """The first two-sided file."""
        return next((file for file in self.files if file.duplex), None)
