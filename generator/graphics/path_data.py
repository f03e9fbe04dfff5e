"""SVG path data, reduced to moves, lines and cubic curves."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache

from generator.base.diagnostics import Fault
from generator.base.geometry import Path, Point

NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
MAX_COORDINATE = 1e9  # larger values mean nothing on paper, and overflow in PDF viewers

_NUMBER = re.compile(NUMBER)
_COMMAND = re.compile(r"([MmZzLlHhVvCcSsQqTtAa])")
_INVALID = re.compile(r"[^-+0-9.\s,eEMmZzLlHhVvCcSsQqTtAa]|[-+](?![0-9.])|(?<![0-9.])[eE]")
# An arc's two flags are one digit each, and need nothing between them and the next number.
_ARC = re.compile(
    rf"[\s,]*+((?>{NUMBER}))" * 3 + r"[\s,]*+([01])" * 2 + rf"[\s,]*+((?>{NUMBER}))" * 2
)
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_LONGEST = 1_000_000
_HINT = "write SVG path data, such as `M 0 0 L 10 0 L 5 8 Z`"


@lru_cache(maxsize=256)
def parse_path(d: str) -> Path:
    verbs: list[str] = []
    points: list[float] = []
    x = y = start_x = start_y = handle_x = handle_y = 0.0
    last = ""
    for command, relative, values in _commands(d):
        dx, dy = (x, y) if relative else (0.0, 0.0)
        if last == "Z" and command not in "MZ":
            verbs.append("M")
            points += (x, y)
        if command in "ST":
            smooth = last in ("CS" if command == "S" else "QT")
            mirrored = (2 * x - handle_x, 2 * y - handle_y) if smooth else (x, y)
            values = [mirrored[0] - dx, mirrored[1] - dy, *values]
        if command in "CS":
            handle_x, handle_y = values[2] + dx, values[3] + dy
            x, y = values[4] + dx, values[5] + dy
            verbs.append("C")
            points += (values[0] + dx, values[1] + dy, handle_x, handle_y, x, y)
        elif command in "QT":
            handle_x, handle_y = values[0] + dx, values[1] + dy
            points += ((x + 2 * handle_x) / 3, (y + 2 * handle_y) / 3)
            x, y = values[2] + dx, values[3] + dy
            verbs.append("C")
            points += ((x + 2 * handle_x) / 3, (y + 2 * handle_y) / 3, x, y)
        elif command == "A":
            end = values[5] + dx, values[6] + dy
            arc = _arc((x, y), end, *values[:5])
            verbs.append(arc.verbs)
            points += arc.points
            x, y = end
        elif command == "Z":
            verbs.append("" if last == "Z" else "Z")
            x, y = start_x, start_y
        else:
            x = x if command == "V" else values[0] + dx
            y = y if command == "H" else values[-1] + dy
            if command == "M":
                start_x, start_y = x, y
            verbs.append("M" if command == "M" else "L")
            points += (x, y)
        last = command
    return Path("".join(verbs), tuple(points))


def _commands(d: str) -> Iterator[tuple[str, bool, list[float]]]:
    """Each command in capitals, whether it is relative, and its numbers."""
    if len(d) > _LONGEST:
        raise Fault(f"the path is longer than {_LONGEST:,} characters", "simplify it", code="limit")
    if invalid := _INVALID.search(d):
        raise Fault(f"cannot read the path at `{d[invalid.start() :][:20]}`", _HINT)
    before, *parts = _COMMAND.split(d)
    if before.strip() or (parts and parts[0] not in "Mm"):
        raise Fault("the path does not start with `M`", _HINT)
    for letter, text in zip(parts[::2], parts[1::2], strict=True):
        command = letter.upper()
        relative = command != letter
        values = _arc_values(text) if command == "A" else list(map(float, _NUMBER.findall(text)))
        if command == "Z" and not values:
            yield command, relative, values
            continue
        size = _ARGUMENTS.get(command, 0)
        if not size or not values or len(values) % size:
            found = (letter + text).strip()[:40]
            raise Fault(f"`{letter}` in a path takes {size} numbers: `{found}`", _HINT)
        if max(values) > MAX_COORDINATE or min(values) < -MAX_COORDINATE:
            raise Fault("a number in the path is too large", "keep the shape near the picture")
        for index in range(0, len(values), size):
            yield (
                "L" if index and command == "M" else command,
                relative,
                values[index : index + size],
            )


def _arc_values(text: str) -> list[float]:
    values: list[float] = []
    position = 0
    while match := _ARC.match(text, position):
        values += map(float, match.groups())
        position = match.end()
    return [] if text[position:].replace(",", "").strip() else values


def _arc(
    start: Point, end: Point, rx: float, ry: float, degrees: float, large: float, sweep: float
) -> Path:
    """The curves of an elliptical arc, computed in a space where the ellipse is the unit circle."""
    rx, ry = abs(rx), abs(ry)
    if math.dist(start, end) < 1e-9:
        return Path("", ())
    if min(rx, ry) < 1e-9:
        return Path("L", end)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    half_x, half_y = (start[0] - end[0]) / 2, (start[1] - end[1]) / 2
    u, v = (cos * half_x + sin * half_y) / rx, (cos * half_y - sin * half_x) / ry
    chord = math.hypot(u, v)
    if chord < 1e-7:
        return Path("L", end)
    if chord > 1:  # the radii are too small to join the two ends, so scale them up
        rx, ry, u, v, chord = rx * chord, ry * chord, u / chord, v / chord, 1.0
    side = math.sqrt(1 - chord * chord) / chord * (-1 if large == sweep else 1)
    centre_u, centre_v = side * v, -side * u
    angle = math.atan2(v - centre_v, u - centre_u)
    turn = 2 * math.asin(chord)
    turn = (math.tau - turn if large else turn) * (1 if sweep else -1)
    count = max(1, math.ceil(abs(turn) / (math.pi / 2) - 1e-6))
    handle = 4 / 3 * math.tan(turn / count / 4)
    points: list[float] = []
    for index in range(count):
        first, second = angle + turn * index / count, angle + turn * (index + 1) / count
        for at, reach in ((first, handle), (second, -handle), (second, 0.0)):
            p = (centre_u + math.cos(at) - reach * math.sin(at)) * rx
            q = (centre_v + math.sin(at) + reach * math.cos(at)) * ry
            points += (end[0] + half_x + cos * p - sin * q, end[1] + half_y + sin * p + cos * q)
    return Path("C" * count, (*points[:-2], *end))
