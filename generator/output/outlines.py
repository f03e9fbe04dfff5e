"""Outlines for cutting machines: a drawing for each sheet, as SVG or as DXF."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from generator.base import geometry
from generator.base.frame import Frame
from generator.base.geometry import Path, Point, Rect, svg_data
from generator.impose.model import Page, Placement, PrintFile
from generator.impose.tabs import part_outline

_LAYER_COLORS = {"0": 7, "cut": 1, "fold": 5}
_ROUNDNESS = 0.01  # mm; a curve that stays this close to a circle is written as an arc
_SPACES = {"*Model_Space": "A", "*Paper_Space": "B"}  # with the handles of their records
_FIRST_HANDLE = 0x20
_EMPTY_TABLES = ("VPORT", "STYLE", "VIEW", "UCS", "DIMSTYLE")
Tags = list[tuple[int, object]]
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
            files[f"{stem}.dxf"] = _write_dxf(layers, file.width, file.height)
    return files


def _layers(page: Page, width: float, height: float, radius: float) -> dict[str, list[Path]]:
    cuts, folds = [], []
    for each in (each for each in page.placements if each.side == "front"):
        cuts.append(geometry.transformed(_cut(each, radius), each.slot.matrix))
        if each.piece.die and each.piece.die.folds.verbs and not each.split:
            folds.append(geometry.transformed(each.piece.die.folds, each.slot.matrix))
    if page.pattern.fold == "x":
        folds.append(geometry.polyline([(width / 2, 0), (width / 2, height)]))
    elif page.pattern.fold == "y":
        folds.append(geometry.polyline([(0, height / 2), (width, height / 2)]))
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
        edge = geometry.rectangle(Rect(0, 0, front.width, front.height), corner_radius)
    return geometry.joined([die.edge or edge, die.slits]) if die else edge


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


def _write_dxf(layers: Mapping[str, Sequence[Path]], width: float, height: float) -> bytes:
    """The origin is the paper's bottom left corner, and y runs up."""
    handles = (f"{number:X}" for number in count(_FIRST_HANDLE))
    tables, blocks, entities = _tables(handles), _blocks(handles), Tags()
    for layer, paths in layers.items():
        for line in (line for path in paths for line in geometry.subpaths(path)):
            entities += _entity("LWPOLYLINE", next(handles), _SPACES["*Model_Space"], layer)
            entities += _polyline(line, height)
    header: Tags = [(9, "$ACADVER"), (1, "AC1024"), (9, "$HANDSEED"), (5, next(handles))]
    header += [(9, "$INSUNITS"), (70, 4), (9, "$MEASUREMENT"), (70, 1)]
    header += [(9, "$LIMMIN"), (10, 0), (20, 0), (9, "$LIMMAX"), (10, width), (20, height)]
    objects: Tags = [(0, "DICTIONARY"), (5, "C"), (330, 0), (100, "AcDbDictionary")]
    objects += [(3, "ACAD_GROUP"), (350, "D")]
    objects += [(0, "DICTIONARY"), (5, "D"), (330, "C"), (100, "AcDbDictionary")]
    sections = {"HEADER": header, "CLASSES": [], "TABLES": tables, "BLOCKS": blocks}
    tags: Tags = []
    for name, content in (sections | {"ENTITIES": entities, "OBJECTS": objects}).items():
        tags += [(0, "SECTION"), (2, name), *content, (0, "ENDSEC")]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in [*tags, (0, "EOF")]).encode()


def _tables(handles: Iterator[str]) -> Tags:
    solid: Tags = [(70, 0), (3, ""), (72, 65), (73, 0), (40, 0)]
    layers: dict[str, Tags] = {
        name: [(70, 0), (62, color), (6, "Continuous")] for name, color in _LAYER_COLORS.items()
    }
    tables: list[tuple[str, str, dict[str, Tags]]] = [
        ("LTYPE", "Linetype", dict.fromkeys(("ByBlock", "ByLayer", "Continuous"), solid)),
        ("LAYER", "Layer", layers),
        *((name, "", {}) for name in _EMPTY_TABLES),
        ("APPID", "RegApp", {"ACAD": [(70, 0)]}),
        ("BLOCK_RECORD", "Block", {name: [] for name in _SPACES}),
    ]
    tags: Tags = []
    for table, kind, records in tables:
        owner = next(handles)
        tags += [(0, "TABLE"), (2, table), (5, owner), (330, 0), (100, "AcDbSymbolTable")]
        tags.append((70, len(records)))
        tags += [(100, "AcDbDimStyleTable")] if table == "DIMSTYLE" else []
        for name, values in records.items():
            tags += [(0, table), (5, _SPACES.get(name) or next(handles)), (330, owner)]
            tags += [(100, "AcDbSymbolTableRecord"), (100, f"AcDb{kind}TableRecord"), (2, name)]
            tags += values
        tags.append((0, "ENDTAB"))
    return tags


def _blocks(handles: Iterator[str]) -> Tags:
    tags: Tags = []
    for name, owner in _SPACES.items():
        tags += [*_entity("BLOCK", next(handles), owner), (100, "AcDbBlockBegin"), (2, name)]
        tags += [(70, 0), (10, 0), (20, 0), (30, 0), (3, name), (1, "")]
        tags += [*_entity("ENDBLK", next(handles), owner), (100, "AcDbBlockEnd")]
    return tags


def _entity(kind: str, handle: str, owner: str, layer: str = "0") -> Tags:
    return [(0, kind), (5, handle), (330, owner), (100, "AcDbEntity"), (8, layer)]


def _polyline(line: Path, height: float) -> Tags:
    """Each vertex has the bulge of the step that starts at it."""
    vertices: list[tuple[Point, float]] = []
    for step in geometry.steps(line):
        if bulge := _bulge(step):
            vertices.append((step[0], bulge))
        elif step[0] != step[-1] or len(step) > 2:
            vertices += [(point, 0.0) for point in (step[0], *geometry.along(step)[:-1])]
    closed = line.verbs.endswith("Z")
    if not closed or math.dist(line.points[:2], line.points[-2:]) > 1e-6:
        vertices.append(((line.points[-2], line.points[-1]), 0.0))
    tags: Tags = [(100, "AcDbPolyline"), (90, len(vertices)), (70, int(closed))]
    for (x, y), bulge in vertices:
        tags += [(10, f"{x:.4f}"), (20, f"{height - y:.4f}")]
        tags += [(42, f"{bulge:.6f}")] if bulge else []
    return tags


def _bulge(step: list[Point]) -> float:
    """The tangent of a quarter of the arc's angle, or 0 for a step that is no circular arc."""
    start, end, middle = (
        complex(*step[0]),
        complex(*step[-1]),
        complex(*geometry.on_curve(step, 0.5)),
    )
    if len(step) == 2 or start == end:
        return 0.0
    bulge = 2 * ((middle - start) / (end - start)).imag
    if abs(bulge) < 1e-6:
        return 0.0
    center = (start + end) / 2 + (end - start) * 1j * (bulge - 1 / bulge) / 4
    errors = (abs(complex(*point) - center) - abs(start - center) for point in geometry.along(step))
    return bulge if max(map(abs, errors)) < _ROUNDNESS else 0.0
