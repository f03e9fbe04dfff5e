"""Which copy of which piece goes where, and the errors for what does not fit the paper."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.base.geometry import Rect
from generator.base.options import Paper, PrintOptions
from generator.base.sizes import PAPER_SIZES
from generator.impose import registration
from generator.impose.arrange import (
    Arrangement,
    Footprint,
    areas,
    arrange,
    fits,
    footprint,
    options_for,
)
from generator.impose.model import Page, Part, Pattern, Placement, Printable, PrintFile
from generator.impose.pack import Size
from generator.impose.pattern import lay_out
from generator.impose.split import backs_for, board_parts, part_footprint

_GROUPS = {"card": "cards", "token": "tokens", "tile": "tokens", "board": "boards", "box": "box"}

# One thing to cut out: its piece's rank in the input, the piece, the copy, and a board's part.
_Cutout: TypeAlias = tuple[int, Printable, int, Part | None]
_Queues: TypeAlias = dict[Footprint, list[_Cutout]]
_Batch: TypeAlias = tuple[Arrangement, _Queues, str]  # with how its backs are made
_NEVER_PRINTED = 4.0  # the least that a home printer leaves blank along the paper's edge


class _Sheet(NamedTuple):
    pattern: Pattern
    cutouts: list[_Cutout]


def impose(
    printables: Iterable[Printable], options: PrintOptions, report: Report
) -> list[PrintFile]:
    """The files that these pieces need. What does not fit is reported and left out."""
    if options.marks == "silhouette" and (fault := registration.conflict(options)):
        report.error(fault)
        return []
    groups: dict[str, list[Printable]] = {group: [] for group in _GROUPS.values()}
    for piece in printables:
        if piece.copies:
            groups[_GROUPS[piece.kind]].append(piece)
    files = []
    for group, pieces in groups.items():
        backs = options.backs if any(piece.back for piece in pieces) else "none"
        own = options_for(group, options)
        if queues := _queues(pieces, own, backs, report):
            files += _files(group, queues, own, backs, report)
    return files


def _queues(pieces: list[Printable], options: PrintOptions, backs: str, report: Report) -> _Queues:
    queues: _Queues = defaultdict(list)
    known: dict[tuple[float, float, str, str], Footprint | None] = {}
    sheets, sheet = 0.0, options.paper.width * options.paper.height
    for rank, piece in enumerate(pieces):
        if piece.kind == "board":
            sheets += len(piece.copies) * piece.front.width * piece.front.height / sheet
            try:
                if sheets > limits.BOARD_SHEETS:
                    message = f"the boards would cover more than {limits.BOARD_SHEETS:,} sheets"
                    hint = "lower `count` or the size, or give --paper a larger one"
                    raise Fault(message, hint, piece.place, code="limit", subject=piece.id)
                parts = board_parts(piece, options)
            except Fault as fault:
                report.error(fault)
                continue
            for part in parts:
                if piece.parts is None or part.name in piece.parts:
                    queue = queues[_grouped(part_footprint(piece, part, options), piece)]
                    queue += [(rank, piece, copy, part) for copy in piece.copies]
            continue
        needs = backs if piece.kind == "card" else backs_for(piece, options)
        key = (piece.front.width, piece.front.height, piece.shape, needs)
        if key not in known:
            room = footprint(*key[:3], options)
            known[key] = room if fits(room.size, areas(options, needs)) else None
            if not known[key]:
                report.error(too_big(piece, options, needs))
        if found := known[key]:
            queues[_grouped(found, piece)] += [(rank, piece, copy, None) for copy in piece.copies]
    return queues


def _grouped(room: Footprint, piece: Printable) -> Footprint:
    making = piece.making
    if making.label_gaps:
        down, across = (gap / 2 for gap in making.label_gaps)
        return room._replace(pads=(across, down, across, down), is_label=True)
    if not making.gutter:
        return room
    return room._replace(gutter=making.gutter, group=(piece.set_name, making.group))


def _sections(queues: _Queues) -> list[_Queues]:
    """Divide the pieces into those that may share sheets, in the order of their first pieces."""
    sections: dict[tuple[str, str], _Queues] = defaultdict(lambda: defaultdict(list))
    for room, queue in queues.items():
        for cutout in queue:
            piece = cutout[1]
            own = piece.set_name if piece.making.own_sheets or room.is_label else ""
            sections[piece.making.stock, own][room].append(cutout)
    return sorted(sections.values(), key=lambda some: min(queue[0][0] for queue in some.values()))


def _files(
    group: str, queues: _Queues, options: PrintOptions, backs: str, report: Report
) -> list[PrintFile]:
    sheets: list[_Sheet] = []
    size: Size | None = None
    for section in _sections(queues):
        batches = _batches(group, section, options, backs, size)
        if not batches:
            message = f"the {group} fit on the paper only if the label goes in different places"
            hint = "use a smaller --margin or --bleed, or build the largest set alone with --only"
            report.error(Fault(message, hint, code="too-big"))
            return []
        size = batches[0][0].area.page
        own = (sheet for batch in batches for sheet in _sheets(*batch, options))
        sheets += sorted(own, key=lambda sheet: sheet.cutouts[0][0])
    assert size
    if backs not in ("none", "fold") and any(options.back_offset):
        check_offset(list({sheet.pattern for sheet in sheets}), size, options, report)

    fronts: list[Page] = []
    behind: list[Page] = fronts if backs != "manual" else []
    for number, (pattern, cutouts) in enumerate(sheets, 1):
        faces = [
            Placement(piece, copy, "front", slot, part)
            for (_, piece, copy, part), slot in zip(cutouts, pattern.fronts, strict=True)
        ]
        reverses = [
            Placement(piece, copy, "back", slot, part)
            for (_, piece, copy, part), slot in zip(cutouts, pattern.backs, strict=False)
            if piece.back
        ]
        stock = cutouts[0][1].making.stock
        if pattern.fold:
            fronts.append(Page(number, number, "both", faces + reverses, pattern, stock))
            continue
        fronts.append(Page(len(fronts) + 1, number, "front", faces, pattern, stock))
        # A sheet with no backs still needs its back page, or later backs would be misplaced.
        if pattern.backs:
            behind.append(Page(len(behind) + 1, number, "back", reverses, pattern, stock))
    named = {"-fronts": fronts, "-backs": behind} if backs == "manual" else {"": fronts}
    return [
        PrintFile(f"{group}{ending}.pdf", group, *size, len(sheets), pages, backs)
        for ending, pages in named.items()
    ]


def _batches(
    group: str, queues: _Queues, options: PrintOptions, backs: str, page: Size | None
) -> list[_Batch]:
    """The sheets of a file, in a folded and an unfolded batch if that needs no more paper.

    Cards stay together, so that all come out equally thick.
    """

    def batch(some: _Queues, how: str, page: Size | None) -> list[_Batch]:
        counts = {room: len(queue) for room, queue in some.items()}
        found = arrange(counts, areas(options, how, page), one_way=group == "cards")
        return [(found, some, how)] if found else []

    together = batch(queues, backs, page)
    if backs != "fold" or group == "cards":
        return together
    backed: _Queues = defaultdict(list)
    plain: _Queues = defaultdict(list)
    for room, queue in queues.items():
        for cutout in queue:
            (backed if cutout[1].back else plain)[room].append(cutout)
    if not backed:
        return batch(plain, "none", page)
    folded = batch(backed, backs, page) if plain else []
    apart = folded + batch(plain, "none", folded[0][0].area.page) if folded else []
    if len(apart) < 2 or (together and together[0][0].sheets < sum(b[0].sheets for b in apart)):
        return together
    return apart


def _sheets(
    arrangement: Arrangement, queues: _Queues, backs: str, options: PrintOptions
) -> Iterator[_Sheet]:
    waiting = [iter(queues[room]) for room in arrangement.footprints]
    for run in arrangement.runs:
        pattern = lay_out(run.blocks, arrangement, options, backs)
        for _ in range(run.sheets):
            cutouts: list[_Cutout] = []
            for block in run.blocks:
                cutouts += islice(waiting[block.kind], block.cells)
            yield _Sheet(pattern, cutouts)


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
