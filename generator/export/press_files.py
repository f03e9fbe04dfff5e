"""A press's files, and the specification that goes with them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.base.frame import Bookmark, Document, Frame
from generator.base.geometry import Path, transformed
from generator.base.messages import counted
from generator.export.target import Design, DesignFiles, quarter_turn
from generator.output.outlines import cut_line
from generator.output.pdf import pdfx
from generator.output.pdf.press import CUT_COLOR, FOLD_COLOR, Outline, PressWriter

_NO_LINE = Path("", ())
RULEBOOK = "rulebook.pdf"


class Entry(NamedTuple):
    design: Design
    pages: range  # from 1: its fronts and its backs
    outline: int  # the page of the cut file


class PressFile(NamedTuple):
    stem: str
    kind: str
    pages: list[Frame]
    two_sided: bool
    entries: list[Entry]
    outlines: list[Outline]

    @property
    def name(self) -> str:
        return f"{self.stem}.pdf"

    @property
    def cut_name(self) -> str:
        return f"{self.stem}-cut.pdf"

    def document(self, title: str, language: str) -> Document:
        starts: dict[str, Bookmark] = {}
        for design, pages, _ in self.entries:
            starts.setdefault(design.set_title, Bookmark(design.set_title, pages[0] - 1))
        return Document(f"{title} · {self.stem}", language, self.pages, list(starts.values()))

    def rows(self) -> Iterable[DesignFiles]:
        for design, pages, outline in self.entries:
            more: dict[str, str | int] = {
                "first_page": pages[0],
                "last_page": pages[-1],
                "cut": self.cut_name,
                "cut_page": outline,
            }
            yield DesignFiles(design, self.name, self.name if design.back else "", more)


def press_files(
    designs: Iterable[Design], *, backs_first: bool, once: bool, corner_radius: float
) -> list[PressFile]:
    """With `once` a design has its pages only once, whatever its quantity."""
    groups: dict[str, list[Design]] = {}
    for design in designs:
        size = design.front[:2]
        width, height = (round(mm, 2) for mm in (sorted(size) if _is_turned(design) else size))
        groups.setdefault(f"{design.kind}s-{width:g}x{height:g}", []).append(design)

    files = []
    for stem, group in groups.items():
        file = PressFile(stem, group[0].kind, [], any(each.back for each in group), [], [])
        outlines: dict[Outline, int] = {}
        turned: dict[tuple[int, bool], Frame] = {}  # so that a shared back stays one frame
        blank = Frame(*_outline(group[0], 0)[:2], ())
        for design in group:
            front, back = design.front, design.back
            if _is_turned(design):
                front = turned.setdefault((id(front), True), quarter_turn(front, clockwise=True))
                back = back and turned.setdefault(
                    (id(back), False), quarter_turn(back, clockwise=False)
                )
            sides = [front, back or blank] if file.two_sided else [front]
            first = len(file.pages) + 1
            file.pages.extend(sides[:: -1 if backs_first else 1] * (1 if once else design.quantity))
            outline = outlines.setdefault(_outline(design, corner_radius), len(outlines) + 1)
            file.entries.append(Entry(design, range(first, len(file.pages) + 1), outline))
        files.append(file._replace(outlines=list(outlines)))
    return files


def _is_turned(design: Design) -> bool:
    """Printers take cards upright, and landscape ones can then be in the same deck."""
    return design.kind == "card" and design.front.width > design.front.height


def _outline(design: Design, corner_radius: float) -> Outline:
    face = design.front
    cuts = cut_line(face, design.kind, design.shape, corner_radius)
    folds = face.die.folds if face.die else _NO_LINE
    if not _is_turned(design):
        return Outline(face.width, face.height, cuts, folds)
    if not face.die and design.shape in ("rect", "rounded", "circle"):
        # The very same path as that of the upright cards in its file.
        return _outline(design._replace(front=quarter_turn(face, clockwise=True)), corner_radius)
    turn = (0, 1, -1, 0, face.height, 0)
    return Outline(face.height, face.width, transformed(cuts, turn), transformed(folds, turn))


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
