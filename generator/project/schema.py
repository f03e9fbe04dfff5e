"""JSON Schemas for editors, made from the declarations that the loader checks files against."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

from generator.base.diagnostics import ProjectError, Report
from generator.base.paths import confined
from generator.base.sizes import CARD_SIZES
from generator.load import keys, layout_keys
from generator.load.fields import Field
from generator.load.folders import game_names
from generator.load.game import load_game
from generator.load.model import SetDef
from generator.load.nodes import Map, Scalar, Sequence
from generator.project.saving import replace_files
from generator.project.settings import SETTINGS
from generator.resolve.generate import Combiner

Schema: TypeAlias = dict[str, Any]

FOLDER = "schemas"
# An editor's YAML parser makes numbers and booleans of what pnpgen keeps as text.
_TYPES: dict[type, list[str]] = {
    Scalar: ["string", "number", "boolean"],
    Sequence: ["array"],
    Map: ["object"],
}
_SCALAR: Schema = {"type": [*_TYPES[Scalar], "null"]}
_TEMPLATE: Schema = {"type": "string", "pattern": r"\{\{"}
_NODE: Schema = {"$ref": "#/definitions/node"}


def write_schemas(root: Path, home: Path) -> list[Path]:
    """Write the schemas of a project's files into `schemas/` in `home`, and return their paths."""
    files = {
        confined(home / schema_path(name), home): schema_bytes(name, schema)
        for name, schema in schemas(root).items()
    }
    replace_files(files)
    return list(files)


def schema_path(name: str) -> str:
    return f"{FOLDER}/{name}.schema.json"


def schema_bytes(name: str, schema: Schema) -> bytes:
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"pnpgen {name}"}
    return json.dumps(head | schema, ensure_ascii=False, indent=1).encode() + b"\n"


def schemas(root: Path) -> dict[str, Schema]:
    """One for each kind of file, and as `GAME/SET` one for each set, which knows its fields."""
    found = {
        "game": _game(),
        "set": _set(None),
        "table": _object(keys.TABLE, fields=_declarations(), rows={"items": {"type": "object"}}),
        "layout": _layout(),
        "theme": _theme(),
        "settings": _object(SETTINGS),
    }
    for game in game_names(root):
        try:  # a game with faults needs its editor's help most, so they are not told here
            sets = load_game(root, game, Report(), Combiner).sets
        except ProjectError:
            continue
        found |= {f"{game}/{name}": _set(definition) for name, definition in sets.items()}
    return found


def _key(key: keys.Key) -> Schema:
    types = [name for form in key.forms for name in _TYPES[form]]
    schema: Schema = {"description": key.about, "type": [*types, "null"]}
    return schema | {"enum": _choices(key.choices)} if key.choices else schema


def _choices(options: tuple[str, ...]) -> list[Any]:
    numbers = [int(option) for option in options if option.isdecimal() and len(option) < 16]
    return list(dict.fromkeys([*options, *numbers, None]))


def _object(declared: Mapping[str, keys.Key], **details: Schema) -> Schema:
    """`details` say more of some keys than their form."""
    properties = {name: _key(key) | details.get(name, {}) for name, key in declared.items()}
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _each(value: Schema) -> Schema:
    return {"additionalProperties": value}


def _declarations() -> Schema:
    short = _key(keys.FIELD["type"])
    return _each({"anyOf": [short, {"type": "array", "items": _SCALAR}, _object(keys.FIELD)]})


def _game() -> Schema:
    details = {
        "seats": {"items": _object(keys.SEAT)},
        "symbols": _each({"anyOf": [_SCALAR, _object(keys.SYMBOL)]}),
        "keywords": _each({"anyOf": [_SCALAR, _object(keys.KEYWORD)]}),
        "checks": {"items": _object(keys.CHECK) | {"required": ["assert"]}},
    }
    return _object(keys.GAME, **details) | {"required": ["format"]}


def _field(field: Field) -> Schema:
    one = _SCALAR
    if field.options:
        # Options such as `no` and `1.5` reach the schema as whatever the editor made of them.
        one = {"anyOf": [{"enum": list(field.options)}, _TEMPLATE, {"not": {"type": "string"}}]}
    forms = [one, {"type": "array", "items": one}] if field.many else [one]
    by_players = {"type": "object", "propertyNames": {"pattern": "^[0-9]+$"}}
    about = f"{field.label.text}: {field.type}" if field.label else field.type
    return {"description": about, "anyOf": [*forms, by_players]}


def _set(definition: SetDef | None) -> Schema:
    """Without a definition, for any set: its pieces may then have any fields."""
    fields: dict[str, Field] = {}
    if definition:
        faces = {id(piece.front.fields): piece.front.fields for piece in definition.pieces.values()}
        fields = {name: field for face in faces.values() for name, field in face.items()}
    size = {"examples": list(CARD_SIZES)}

    def piece(declared: Mapping[str, keys.Key]) -> Schema:
        schema = _object(declared, size=size)
        shape = schema["properties"]["shape"]  # with `each`, it may be a template
        shape["anyOf"] = [{"enum": shape.pop("enum")}, _TEMPLATE]
        schema["properties"] |= {name: _field(field) for name, field in fields.items()}
        return schema | {"additionalProperties": not fields}

    lists = {name: {"items": piece(keys.KIND_KEYS[kind])} for name, kind in keys.KINDS.items()}
    declared = dict(keys.SET)
    if definition:
        for name, kind in keys.KINDS.items():
            if kind != definition.kind:
                del declared[name]
    defaults = piece(keys.KIND_KEYS[definition.kind] if definition else keys.TILE | keys.BOARD)
    return _object(declared, fields=_declarations(), defaults=defaults, size=size, **lists)


def _with_nodes(schema: Schema) -> Schema:
    children = {name: {"items": _NODE} for name in layout_keys.CONTAINERS}
    return schema | {"definitions": {"node": _object(layout_keys.NODE, **children)}}


def _layout() -> Schema:
    draw = {"anyOf": [{"type": "array", "items": _NODE}, _NODE]}
    return _with_nodes(
        _object(layout_keys.LAYOUT, fields=_declarations(), parts=_each(_NODE), draw=draw)
    )


def _theme() -> Schema:
    styles = _each(_object(layout_keys.STYLE))
    looks = _each(_object(layout_keys.LOOK, styles=styles))
    return _with_nodes(
        _object(layout_keys.THEME, styles=styles, parts=_each(_NODE), languages=looks, inks=looks)
    )
