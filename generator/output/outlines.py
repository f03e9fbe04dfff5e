"""Outlines for cutting machines: an SVG per sheet, of its size and seen from its front."""

from generator.base.geometry import Path, Rect, outline, polyline, svg_data, transformed
from generator.impose.model import Page, Placement, PrintFile
from generator.impose.tabs import part_outline


def write_outlines(file: PrintFile) -> dict[str, bytes]:
    """Each sheet's file by its name, such as `cards-cut-03.svg`. Back pages have none."""
    digits = max(2, len(str(file.sheets)))
    return {
        f"{file.group}-cut-{page.sheet:0{digits}}.svg": _svg(page, file.width, file.height)
        for page in file.pages
        if page.side != "back"
    }


def _svg(page: Page, width: float, height: float) -> bytes:
    fronts = [each for each in page.placements if each.side == "front"]
    cuts = [transformed(_cut(each), each.slot.matrix) for each in fronts]
    folds = [transformed(each.piece.die[1], each.slot.matrix) for each in fronts if each.piece.die]
    if page.pattern.fold == "x":
        folds.append(polyline([(width / 2, 0), (width / 2, height)]))
    elif page.pattern.fold == "y":
        folds.append(polyline([(0, height / 2), (width, height / 2)]))
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm"'
        f' viewBox="0 0 {width:g} {height:g}">'
    ]
    for name, color, paths in (("cut", "#ff0000", cuts), ("fold", "#0000ff", folds)):
        if paths:
            lines.append(f'<g id="{name}" fill="none" stroke="{color}" stroke-width="0.1">')
            lines += (f'<path d="{svg_data(path)}"/>' for path in paths)
            lines.append("</g>")
    return "\n".join([*lines, "</svg>\n"]).encode()


def _cut(placement: Placement) -> Path:
    piece = placement.piece
    if piece.die:
        return piece.die[0]
    if placement.split:
        return part_outline(placement.split)
    return outline(piece.shape, Rect(0, 0, piece.front.width, piece.front.height))
