"""specification.txt: what a printer needs to know about the files."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from generator.base.frame import Document
from generator.base.messages import counted
from generator.export.press_files import PressFile
from generator.output.pdf import pdfx
from generator.output.pdf.press import CUT_COLOR, FOLD_COLOR, PressWriter

RULEBOOK = "rulebook.pdf"


def specification(
    heading: str,
    writer: PressWriter,
    files: Sequence[PressFile],
    rulebook: Document | None,
    stocks: Mapping[str, str],
    *,
    backs_first: bool,
    once: bool,
    rtl: bool,
) -> bytes:
    """`stocks` is by the id of a design."""
    lines = [heading, "", *_color(writer)]
    lines.append(f"Bleed: {writer.bleed:g} mm on every side. The TrimBox is the finished size.")
    if files:
        lines += (
            "Quantities are for one game. "
            + (
                "Each design is in its file once: quantities.csv says how many to make."
                if once
                else "Every copy has its own pages: print each file once."
            ),
            "Backs are upright when a piece is turned over from left to right.",
            f"The cut files are seen from the front, and do not print. Cut along the spot colour"
            f" {CUT_COLOR}, and fold along {FOLD_COLOR}.",
        )
    for file in files:
        total = sum(entry.design.quantity for entry in file.entries)
        order = "back, then front" if backs_first else "front, then back"
        lines += (
            "",
            file.name,
            f"  {counted(total, file.kind)} of {counted(len(file.entries), 'design')}",
            f"  {_pages(file.pages[0][:2], len(file.pages))}, "
            + (f"two-sided: {order}" if file.two_sided else "one-sided"),
            *_runs(file, stocks),
        )
    if rulebook:
        pages = _pages(rulebook.pages[0][:2], len(rulebook.pages))
        binding = f"  1 rulebook, bound on the {'right' if rtl else 'left'}"
        lines += ("", RULEBOOK, binding, f"  {pages}, in reading order")
    return "\n".join([*lines, ""]).encode()


def _color(writer: PressWriter) -> Iterator[str]:
    if not (separation := writer.separation):
        yield f"Colour: {'gray' if writer.gray else 'sRGB'}, not yet converted for a press."
        return
    inks = "black ink only" if writer.gray else "CMYK"
    yield f"Colour: {inks}, {pdfx.VERSION}, for {separation.profile.description}."
    if not writer.gray:
        yield f"Total ink: {separation.limit}% at most."
        overprint = "overprints up to 18 pt" if separation.overprints else "knocks out"
        yield f"Black text is black ink alone, and {overprint}."


def _runs(file: PressFile, stocks: Mapping[str, str]) -> Iterator[str]:
    """A line for each run of pages that has one set and one outline."""
    for (title, stock, outline), run in groupby(
        file.entries, lambda each: (each.design.set_title, stocks[each.design.id], each.outline)
    ):
        entries = list(run)
        first, last = entries[0].pages[0], entries[-1].pages[-1]
        pages = f"Pages {first}-{last}" if first < last else f"Page {first}"
        total = counted(sum(entry.design.quantity for entry in entries), file.kind)
        line = f"{pages}: {title}, {total}; outline: {file.cut_name} page {outline}"
        yield "  " + " ".join((f"{line}; stock: {stock}" if stock else line).split())


def _pages(size: tuple[float, float], count: int) -> str:
    return f"{round(size[0], 2):g} x {round(size[1], 2):g} mm, {counted(count, 'page')}"
