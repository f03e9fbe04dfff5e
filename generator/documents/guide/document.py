"""Assembles the printing guide from its sections."""

from itertools import starmap

from generator.base import markup
from generator.base.color import WHITE, Color
from generator.base.diagnostics import Fault, Report
from generator.base.frame import Document
from generator.documents.flow import blocks as b
from generator.documents.flow.pages import Flowed, PageSetup, flow, text_area
from generator.documents.flow.strips import TextRenderer, text_of
from generator.documents.guide.checklist import checklist
from generator.documents.guide.files import file_table
from generator.documents.guide.job import Job
from generator.documents.guide.optional import optional_list
from generator.documents.guide.steps import scale_check, steps
from generator.impose.model import pieces_in
from generator.resolve.tool_words import ToolWords
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

_MARGIN = 15.0
_LEAST_FILL = 0.15  # of the last page; with less, it is not worth its sheet
_TIGHTER = (0.95, 0.9, 0.85)  # sizes of type
_SHORTER = (0.9, 0.8, 0.7)  # heights of the text area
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


def guide(job: Job, typesetter: Typesetter, words: ToolWords, report: Report) -> Document:
    """Lay out the printing guide. Errors go to the report."""
    paper = job.options.paper
    name = markup.plain_line(job.title)
    side = min(_MARGIN, min(paper.width, paper.height) * 0.075)
    try:
        area = text_area(
            paper.width, paper.height, job.options.margin, (side, side, side + 3, side)
        )
        renderer = TextRenderer(typesetter, LOOK, report)
        blocks = _blocks(job, renderer, words, area.width)
        setup = PageSetup(paper.width, paper.height, area, job.label)
        pages, bookmarks, _ = _without_spill(renderer, blocks, setup)
        title = f"{name} – {markup.plain(words('guide.title'))}"
        return Document(title, words.language, pages, bookmarks)
    except Fault as fault:
        report.error(fault.at(job.place))
        return Document(name, words.language, [], [])


def _blocks(job: Job, renderer: TextRenderer, words: ToolWords, width: float) -> list[b.Block]:
    blocks: list[b.Block] = [
        b.Heading(text_of(job.title, job.place)),
        b.Paragraph(b.Text(f"**{words('guide.title')}** · {job.label}", job.place)),
        scale_check(renderer, words, width),
        *file_table(job, words),
    ]
    if job.ink_saving > 0:
        saving = words(f"guide.ink_{job.options.ink}", percent=job.ink_saving)
        blocks.append(b.Paragraph(text_of(saving)))
    blocks += optional_list(job.optional, job.options.skip_optional, words)
    blocks += *steps(job, renderer, words), *job.extra
    blocks += checklist(pieces_in(job.files), renderer.typesetter, words)
    if job.credits:
        lines = f"**{words('guide.credits')}** · " + "\n".join(map(markup.escape, job.credits))
        blocks += b.Rule(), b.Paragraph(b.Text(lines), "folio")
    return blocks


def _without_spill(renderer: TextRenderer, blocks: list[b.Block], setup: PageSetup) -> Flowed:
    """If the last page is nearly empty, smaller type saves it. Failing that, it gets more."""
    usual = flow(renderer, blocks, setup)
    if len(usual.pages) == 1 or usual.last_fill >= _LEAST_FILL:
        return usual

    def attempt(size: float, height: float) -> Flowed | None:
        styles = {name: s._replace(size=s.size * size) for name, s in LOOK.styles.items()}
        trial = TextRenderer(renderer.typesetter, LOOK._replace(styles=styles), Report())
        area = setup.text._replace(height=setup.text.height * height)
        found = flow(trial, blocks, setup._replace(text=area, footer_at=setup.text.bottom))
        is_good = len(found.pages) == 1 or found.last_fill * height >= _LEAST_FILL
        is_good = is_good and len(found.pages) <= len(usual.pages) and not trial.report.has_errors
        return found if is_good else None

    trials = [*((size, 1.0) for size in _TIGHTER), *((1.0, height) for height in _SHORTER)]
    return next(filter(None, starmap(attempt, trials)), usual)
