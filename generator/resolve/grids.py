"""The names that a board's grid gives to templates."""

from typing import Any

from generator.load.model import GridDef
from generator.load.scalars import column_name
from generator.resolve.values import Record, Struct

_SIDES = ("top", "right", "bottom", "left")
_STEPS = {"hex-pointy": (1.0, 0.75), "hex-flat": (0.75, 1.0)}  # hexagons interlock
_NEIGHBOURS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


def grid_names(grid: GridDef, tiles: Record) -> dict[str, Any]:
    ids_by_cell = {
        (row, column): id
        for row, ids in enumerate(grid.rows)
        for column, id in enumerate(ids)
        if id
    }
    tiles_by_cell = {cell: tiles.get(id) for cell, id in ids_by_cell.items()}
    (width, height), (top, _, _, left) = grid.cell, grid.border
    step = _STEPS.get(grid.shape, (1.0, 1.0))
    cells = []
    places: dict[str, list[str]] = {id: [] for id in tiles.names()}
    for (row, column), id in ids_by_cell.items():
        across = column * step[0] + (row % 2 / 2 if grid.shape == "hex-pointy" else 0)
        down = row * step[1] + (column % 2 / 2 if grid.shape == "hex-flat" else 0)
        name = f"{column_name(column)}{row + 1}"
        places[id].append(name)
        values = {
            "name": name,
            "row": row + 1,
            "column": column + 1,
            "tile": tiles.get(id),
            "x": left + across * width,
            "y": top + down * height,
            "width": width,
            "height": height,
        }
        for side, (rows_down, columns_right) in _NEIGHBOURS.items():
            values[side] = tiles_by_cell.get((row + rows_down, column + columns_right))
        cells.append(Struct("cell", values))
    rows, columns = len(grid.rows), len(grid.rows[0])
    return {
        "rows": rows,
        "columns": columns,
        "row_names": tuple(range(1, rows + 1)),
        "column_names": tuple(map(column_name, range(columns))),
        "row_centers": tuple(top + (row * step[1] + 0.5) * height for row in range(rows)),
        "column_centers": tuple(left + (n * step[0] + 0.5) * width for n in range(columns)),
        "border": Struct("border", dict(zip(_SIDES, grid.border, strict=True))),
        "cells": tuple(cells),
        "counts": Struct("counts", {id: len(names) for id, names in places.items()}),
        "places": Struct("places", {id: tuple(names) for id, names in places.items()}),
        "legend": tuple(tiles.get(id) for id, names in places.items() if names),
    }
