"""Outlines for cutting machines: a drawing per sheet, of its size and seen from its front."""

from generator.base.frame import Frame
from generator.base.geometry import Path, Rect, joined, polyline, rectangle, svg_data, transformed
from generator.impose.model import Page, Placement, PrintFile
from generator.impose.tabs import part_outline
from generator.output.dxf import write_dxf

_COLORS = {"cut": "#ff0000", "fold": "#0000ff"}


def write_outlines(
    file: PrintFile, *, dxf: bool = False, corner_radius: float = 0.0
) -> dict[str, bytes]:
    """Each sheet's files by name, such as `cards-cut-03.svg`. Back pages have none."""
    digits = max(2, len(str(file.sheets)))
    files = {}
    for page in (page for page in file.pages if page.side != "back"):
        stem = f"{file.group}-cut-{page.sheet:0{digits}}"
        layers = _layers(page, file.width, file.height, corner_radius)
        files[f"{stem}.svg"] = _svg(layers, file.width, file.height)
        if dxf:
            files[f"{stem}.dxf"] = write_dxf(layers, file.width, file.height)
    return files


def _layers(page: Page, width: float, height: float, radius: float) -> dict[str, list[Path]]:
    cuts, folds = [], []
    for each in (each for each in page.placements if each.side == "front"):
        cuts.append(transformed(_cut(each, radius), each.slot.matrix))
        if each.piece.die and each.piece.die.folds.verbs and not each.split:
            folds.append(transformed(each.piece.die.folds, each.slot.matrix))
    if page.pattern.fold == "x":
        folds.append(polyline([(width / 2, 0), (width / 2, height)]))
    elif page.pattern.fold == "y":
        folds.append(polyline([(0, height / 2), (width, height / 2)]))
    return {"cut": cuts, "fold": folds}


def _cut(placement: Placement, radius: float) -> Path:
    piece = placement.piece
    if placement.split:
        return part_outline(placement.split)
    return cut_line(piece.front._replace(die=piece.die), piece.kind, piece.shape, radius)


def cut_line(front: Frame, kind: str, shape: str, corner_radius: float) -> Path:
    """A piece's edge, holes and slits."""
    edge, die = front.edge(shape), front.die
    if corner_radius and kind == "card" and shape in ("rect", "rounded"):
        edge = rectangle(Rect(0, 0, front.width, front.height), corner_radius)
    return joined([die.edge or edge, die.slits]) if die else edge


def _svg(layers: dict[str, list[Path]], width: float, height: float) -> bytes:
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm"'
        f' viewBox="0 0 {width:g} {height:g}">'
    ]
    for name, paths in layers.items():
        if paths:
            lines.append(f'<g id="{name}" fill="none" stroke="{_COLORS[name]}" stroke-width="0.1">')
            lines += (f'<path d="{svg_data(path)}"/>' for path in paths)
            lines.append("</g>")
    return "\n".join([*lines, "</svg>\n"]).encode()
