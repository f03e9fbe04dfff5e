"""Errors for pieces and back offsets that do not fit the paper, with settings that would."""

import math

from generator.base.diagnostics import Fault, Report
from generator.base.geometry import Rect
from generator.base.options import Paper, PrintOptions
from generator.base.sizes import PAPER_SIZES
from generator.impose.arrange import areas, fits, footprint
from generator.impose.model import Pattern, Printable
from generator.impose.pack import Size

_NEVER_PRINTED = 4.0  # the least that a home printer leaves blank along the paper's edge


def too_big(piece: Printable, options: PrintOptions, backs: str) -> Fault:
    width, height = piece.front.width, piece.front.height

    def works(changed: PrintOptions, backs: str = backs) -> bool:
        return fits(footprint(width, height, piece.shape, changed).size, areas(changed, backs))

    cures = []
    for name, value in (("bleed", options.bleed), ("margin", options.margin)):
        for tenths in range(math.floor(value * 10), -1, -1):
            if works(options._replace(**{name: tenths / 10})):  # type: ignore[arg-type]
                cures.append(f"--{name} {tenths / 10:g}{' or less' if tenths else ''}")
                break
    if backs == "fold" and works(options, "manual"):
        cures.append("--backs manual")
    if options.marks == "silhouette" and works(options._replace(marks="corners")):
        cures.append("--marks corners")
    papers = sorted(PAPER_SIZES.items(), key=lambda each: math.prod(each[1]))
    if options.paper.name not in ("letter", "legal"):
        papers.sort(key=lambda each: each[0] == "tabloid")  # A3 is easier to buy there
    larger = [name for name, size in papers if works(options._replace(paper=Paper(name, *size)))]
    cures += [f"--paper {name}" for name in larger[:1]]

    hints = ["it would fit with " + ", or with ".join(cures)] if cures else []
    pads = footprint(0, 0, piece.shape, options).size[0]
    sizes = [sorted(side - pads for side in area.size) for area in areas(options, backs)]
    short, long = max(sizes, default=[0, 0])
    if short >= 1:
        hints.append(f"the largest piece that fits is {_down(short):g} × {_down(long):g} mm")
    if not cures:
        hints.append("give --paper a larger WxH, or list it under `boards:` to have it split")
    bleed = f", a bleed of {options.bleed:g} mm" if options.bleed else ""
    return Fault(
        f"a {piece.kind} of {width:g} × {height:g} mm does not fit on"
        f" {'half a sheet of ' if backs == 'fold' else ''}{options.paper.name} paper"
        f" with the sheet's label{bleed} and a margin of {options.margin:g} mm",
        "; ".join(hints),
        piece.place,
        code="too-big",
        subject=piece.id,
    )


def check_offset(
    patterns: list[Pattern], page: Size, options: PrintOptions, report: Report
) -> None:
    """Backs that the offset moves off the paper are an error; too near its edge, a warning."""
    paper = Rect(0, 0, *page)
    trims = [slot.rect for pattern in patterns for slot in pattern.backs]
    clear = min(min(t.x, t.y, paper.right - t.right, paper.bottom - t.bottom) for t in trims)
    least = min(options.margin, _NEVER_PRINTED)
    if clear < least - 0.01:
        x, y = options.back_offset
        where = "off the paper" if clear < 0 else f"to {clear:.1f} mm from the paper's edge"
        fault = Fault(
            f"--back-offset {x:g},{y:g} moves some backs {where}",
            "measure the offset again with `pnpgen calibrate`; if it is right,"
            f" --margin {math.ceil(max(abs(x), abs(y)) + least)} leaves room for it",
            code="back-offset",
        )
        (report.error if clear < 0 else report.warn)(fault)


def _down(length: float) -> float:
    return math.floor(length * 10 + 1e-6) / 10
