"""A JSON or YAML list of objects, as a table."""

import json
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Fault, Place, Source
from generator.load.spreadsheet.cells import Grid, cleaned, too_many_rows, workbook_rows

_SHAPE = 'give a list of objects, as in [{"name": "Otter", "count": 3}]'


def read_json(source: Source) -> Grid:
    try:
        content = json.loads(source.text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        place = Place(source, error.lineno, error.colno)
        raise Fault(f"this is not valid JSON: {error.msg}", _SHAPE, place) from None
    except RecursionError:
        raise Fault("this JSON nests too deeply", _SHAPE) from None
    objects = [dict(_cells(each)) for each in _objects(content)]
    if len(objects) > limits.DESIGNS:
        raise too_many_rows()
    headers = list(dict.fromkeys(key for each in objects for key in each))
    rows = [headers, *([each.get(key, "") for key in headers] for each in objects)]
    cells = {number: dict(enumerate(row, 1)) for number, row in enumerate(rows, 1) if any(row)}
    return Grid("", [], *workbook_rows(cells, source.path))


def _objects(content: Any) -> list[dict[str, Any]]:
    """The list itself, the only list in an object, or objects by their names."""

    def are_objects(value: Any) -> bool:
        return bool(value) and isinstance(value, list) and all(type(v) is dict for v in value)

    if are_objects(content):
        return list(content)
    if isinstance(content, dict):
        lists = {key: value for key, value in content.items() if are_objects(value)}
        if len(lists) == 1:
            return list(*lists.values())
        if lists:
            return [{"group": key} | each for key, value in lists.items() for each in value]
        if are_objects(list(content.values())):
            return [{"name": name} | each for name, each in content.items()]
    raise Fault("this file holds no list of objects, so it is no card list", _SHAPE)


def _cells(value: dict[str, Any], start: str = "", depth: int = 0) -> list[tuple[str, str]]:
    found = []
    for key, item in value.items():
        if isinstance(item, dict) and depth < 3:
            found += _cells(item, f"{start}{key} ", depth + 1)
        else:
            found.append((start + key, _text(item)))
    return found


def _text(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return cleaned(("\n" if any(len(item) > 30 for item in value) else ", ").join(value))
    if value is None or isinstance(value, str):
        return cleaned(value or "")
    return json.dumps(value, ensure_ascii=False)
