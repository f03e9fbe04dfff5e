"""Print options as they are typed: in flags, and in the settings files for one's printer."""

import os
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

from click import get_app_dir

from generator.base.diagnostics import Fault, Report, not_a_choice
from generator.base.options import BACKS, INKS, MARKS, Paper, PrintOptions
from generator.base.paths import confined, place_of
from generator.base.sizes import PAPER_SIZES, parse_size
from generator.load import keys
from generator.load.keys import LIST, ONE, Key
from generator.load.nodes import scalars
from generator.load.scalars import parse_length
from generator.load.yaml_file import read_yaml

FILE_NAME = "pnpgen.yaml"
_SPELLINGS = (FILE_NAME, "pnpgen.yml")
SETTINGS = {
    "paper": Key(ONE, "a4, letter, a3, a5, legal, tabloid, or WxH in millimetres"),
    "margin": Key(ONE, "Millimetres that the printer leaves blank along each edge"),
    "backs": Key(ONE, "How backs get behind their fronts", BACKS),
    "back_offset": Key(ONE + LIST, "X,Y: millimetres to move the backs right and down"),
    "bleed": Key(ONE, "Millimetres of its own bleed around each piece"),
    "marks": Key(ONE, "The cut marks", MARKS),
    "ink": Key(ONE, "How much ink to use", INKS),
}
_LONGEST = 1000


def parse_setting(name: str, text: str) -> Any:
    """The value for that field of `PrintOptions`. Raises a Fault without a place."""
    if choices := SETTINGS[name].choices:
        if text not in choices:
            raise not_a_choice(text, choices)
        return text
    parsers: dict[str, Callable[[str], Any]] = {"paper": _paper, "back_offset": _offset}
    return parsers.get(name, _length)(text)


def user_file() -> Path:
    return Path(get_app_dir("pnpgen")) / FILE_NAME


def saved_options(folder: Path, report: Report) -> PrintOptions:
    """The project's settings win over the user's, and those over the defaults."""
    values: dict[str, Any] = {}
    own = [_inside(folder / name, report) for name in _SPELLINGS]
    for paths in ([user_file().with_name(name) for name in _SPELLINGS], own):
        if path := next((path for path in paths if path and os.path.exists(path)), None):
            values |= _read(path, report)
    return PrintOptions(**values)


def _inside(path: Path, report: Report) -> Path | None:
    try:
        return confined(path, path.parent.resolve())
    except Fault as fault:
        report.error(fault.at(place_of(path)))
        return None


def _read(path: Path, report: Report) -> dict[str, Any]:
    node = read_yaml(path, report)
    values = {}
    for name, value in keys.checked(node, SETTINGS, report).entries.items() if node else ():
        try:
            values[name] = parse_setting(name, ";".join(each.text for _, each in scalars(value)))
        except Fault as fault:
            report.error(fault.at(value.place, name))
    return values


def _paper(text: str) -> Paper:
    width, height = parse_size(text, PAPER_SIZES)
    name = unicodedata.normalize("NFKC", text).lower().replace(" ", "")
    return Paper(name if name in PAPER_SIZES else f"{width:g}x{height:g}", width, height)


def _millimetres(text: str) -> float:
    value = parse_length(text)
    if abs(value) > _LONGEST:
        raise Fault(f"`{text}` is out of range", f"give millimetres, at most {_LONGEST}")
    return value


def _length(text: str) -> float:
    if (value := _millimetres(text)) < 0:
        raise Fault(f"`{text}` is negative", "give millimetres, 0 or more")
    return value


def _offset(text: str) -> tuple[float, float]:
    typed = unicodedata.normalize("NFKC", text)
    parts = typed.split(";" if ";" in typed else ",")
    if len(parts) != 2:
        raise Fault(
            f"`{text}` is not an offset",
            "write X,Y in millimetres with decimal points, such as 1.5,-0.5",
        )
    return _millimetres(parts[0]), _millimetres(parts[1])
