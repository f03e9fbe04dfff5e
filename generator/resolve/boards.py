"""The names that a board's cells and routes give to templates."""

from collections.abc import Iterator
from typing import Any

from generator.load.boards.grid import grid_steps
from generator.load.boards.model import GridDef, Route
from generator.load.fields import Field
from generator.load.keys import ROUTE
from generator.resolve.resolver import Resolver
from generator.resolve.values import Lazy, Record, Struct

_SIDES = ("top", "right", "bottom", "left")
_NEIGHBOURS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
_ROUTE_TYPES = {name: key.type for name, key in ROUTE.items() if key.type}


def board_names(grid: GridDef, tiles: Record, edition: Resolver, board: str) -> dict[str, Any]:
    places: dict[str, list[str]] = {id: [] for id in tiles.names()}
    for cell in grid.cells:
        places[cell.tile].append(cell.name)
    (width, height), (top, _, _, left), step = grid.cell, grid.border, grid_steps(grid.shape)
    columns, rows = range(len(grid.column_names)), range(len(grid.row_names))
    return {
        "rows": len(rows),
        "columns": len(columns),
        "row_names": grid.row_names,
        "column_names": grid.column_names,
        "row_centers": tuple(top + (row * step[1] + 0.5) * height for row in rows),
        "column_centers": tuple(left + (column * step[0] + 0.5) * width for column in columns),
        "border": Struct("border", dict(zip(_SIDES, grid.border, strict=True))),
        "cells": tuple(_cells(grid, tiles)),
        "counts": Struct("counts", {id: len(names) for id, names in places.items()}),
        "places": Struct("places", {id: tuple(names) for id, names in places.items()}),
        "legend": tuple(tiles.get(id) for id, names in places.items() if names),
        "arrangement": grid.arrangement,
        "numbered": grid.is_numbered,
        "routes": tuple(_route(route, edition, f"{board}.routes") for route in grid.routes),
    }


def _cells(grid: GridDef, tiles: Record) -> Iterator[Struct]:
    in_grid = grid.cells if grid.arrangement == "grid" else ()
    tile_at = {(cell.row, cell.column): tiles.get(cell.tile) for cell in in_grid}
    for cell in grid.cells:
        values = {
            "name": cell.name,
            "row": cell.row + 1,
            "column": cell.column + 1,
            "tile": tiles.get(cell.tile),
            "x": cell.x,
            "y": cell.y,
            "width": grid.cell[0],
            "height": grid.cell[1],
            "shape": grid.shape,
            "heading": cell.heading,
        }
        for side, (down, right) in _NEIGHBOURS.items():
            values[side] = tile_at.get((cell.row + down, cell.column + right))
        yield Struct("cell", values)


def _route(route: Route, edition: Resolver, subject: str) -> Struct:
    x, y = route.middle
    placed = {"path": route.path, "x": x, "y": y, "course": route.course}

    def value(name: str) -> Any:
        if not (node := route.values.get(name)):
            return placed.get(name)
        field = Field(_ROUTE_TYPES[name], node.place)
        return edition.typed(node, field, edition.names, f"{subject}.{name}")

    return Struct("route", Lazy([*placed, *_ROUTE_TYPES], value))
