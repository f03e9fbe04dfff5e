"""Assembles the printing guide from its sections."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.base import markup
from generator.base.color import WHITE, Color
from generator.base.diagnostics import Fault, Place, Report
from generator.base.frame import Document
from generator.base.options import PrintOptions
from generator.documents.flow import blocks as b
from generator.documents.flow.pages import PageSetup, flow, text_area
from generator.documents.flow.strips import TextRenderer, text_of
from generator.documents.guide.checklist import checklist
from generator.documents.guide.steps import file_table, scale_check, steps
from generator.impose.model import PrintFile, pieces_in
from generator.resolve.tool_words import ToolWords
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

_MARGIN = 15.0
# The guide looks the same for every game, and uses little ink.
_INK, _MUTED, _ACCENT = Color(0.12, 0.14, 0.16), Color(0.34, 0.37, 0.41), Color(0.12, 0.34, 0.45)
_PROSE = TextStyle(size=9.5, color=_INK, line_height=1.4, hyphenate=False)
_SMALL = _PROSE._replace(size=8, line_height=1.3, color=_MUTED)
LOOK = b.Look(
    {
        "prose": _PROSE,
        "heading1": _PROSE._replace(size=20, bold=True, line_height=1.2, color=_ACCENT),
        "heading2": _PROSE._replace(size=12.5, bold=True, line_height=1.25, color=_ACCENT),
        "heading3": _PROSE._replace(size=9, bold=True),
        "callout": _PROSE,
        "table_head": _PROSE._replace(size=8.5, bold=True, color=_ACCENT),
        "table_cell": _PROSE._replace(size=8.5, line_height=1.3),
        "caption": _SMALL._replace(align="center"),
        "folio": _SMALL,
        "checklist": _PROSE._replace(size=8.5, line_height=1.2),
    },
    {
        "accent": _ACCENT,
        "head": Color(0.92, 0.95, 0.965),
        "stripe": WHITE,
        "line": Color(0.77, 0.81, 0.84),
        "highlight": Color(1.0, 0.94, 0.72),
        "callout": WHITE.mixed(_ACCENT, 0.06),
    },
)


class Job(NamedTuple):
    """What a build prints."""

    title: str  # the game's, as markup
    players: int
    build: str
    options: PrintOptions
    files: Sequence[PrintFile]
    rulebook_pages: int = 0
    credits: Sequence[str] = ()
    extra: Sequence[b.Block] = ()  # goes before the checklist
    place: Place | None = None  # for errors that have no place of their own
    excerpt: bool = False  # only some rulebook pages are printed, so each needs its own sheet


def guide(job: Job, typesetter: Typesetter, words: ToolWords, report: Report) -> Document:
    """Lay out the printing guide. Errors go to the report."""
    paper = job.options.paper
    name = markup.plain_line(job.title)
    side = min(_MARGIN, min(paper.width, paper.height) * 0.075)
    margins = side, side, side + 3, side
    try:
        area = text_area(paper.width, paper.height, job.options.margin, margins)
        renderer = TextRenderer(typesetter, LOOK, report)
        edition = words.edition_label(job.players, paper.name)
        label = f"{edition} · {words('sheet.build', build=job.build)}"
        blocks: list[b.Block] = [
            b.Heading(text_of(job.title, job.place)),
            b.Paragraph(b.Text(f"**{words('guide.title')}** · {label}", job.place)),
            scale_check(renderer, words, area.width),
            *file_table(job.files, job.rulebook_pages, job.excerpt, words),
            *steps(job.files, job.options, renderer, words),
            *job.extra,
            *checklist(pieces_in(job.files), typesetter, words),
        ]
        if job.credits:
            lines = f"**{words('guide.credits')}** · " + "\n".join(map(markup.escape, job.credits))
            blocks += b.Rule(), b.Paragraph(b.Text(lines), "folio")
        pages, bookmarks = flow(renderer, blocks, PageSetup(paper.width, paper.height, area, label))
        title = f"{name} – {markup.plain(words('guide.title'))}"
        return Document(title, words.language, pages, bookmarks)
    except Fault as fault:
        report.error(fault.at(job.place))
        return Document(name, words.language, [], [])
