"""Where a picture lies in its box: `fit`, `zoom` and `focus`."""

import re
from typing import Any

from generator.base.diagnostics import Fault
from generator.base.geometry import Matrix, Point, Rect
from generator.load.scalars import parse_number
from generator.resolve.values import as_text

_POSITION = {"start": 0.0, "left": 0.0, "top": 0.0, "end": 1.0, "right": 1.0, "bottom": 1.0}
_PART = re.compile(r"[0-9]*[.,]?[0-9]+ ?%?|[^\s,;]+")
_ACROSS, _DOWN = ("left", "right"), ("top", "bottom")
_ZOOM = 0.1, 20


def placement(props: dict[str, Any], fit: str, own: Rect, rect: Rect) -> Matrix:
    """Maps a picture whose bounds are `own` into the box."""
    across, down = rect.width / own.width, rect.height / own.height
    if fit != "stretch":
        across = down = max(across, down) if fit == "cover" else min(across, down)
    across, down = across * props.get("zoom", 1.0), down * props.get("zoom", 1.0)
    focus_x, focus_y = props.get("focus", (None, None))
    x = rect.x + _offset(rect.width, own.width * across, focus_x, props.get("align", ""))
    y = rect.y + _offset(rect.height, own.height * down, focus_y, props.get("valign", ""))
    return across, 0.0, 0.0, down, x - own.x * across, y - own.y * down


def _offset(room: float, size: float, focus: float | None, align: str) -> float:
    """The focus comes as near the middle as it can without baring the box."""
    if focus is None or size <= room:
        return (room - size) * _POSITION.get(align, 0.5)
    return max(room - size, min(0.0, room / 2 - focus * size))


def parse_focus(value: Any) -> Point | None:
    """`30% 20%`, `[0.3, 0.2]`, `top` or `top left`, as shares of the width and the height."""
    text = " ".join(map(as_text, value if isinstance(value, tuple) else (value,)))
    parts = _PART.findall(text.lower()[:100])
    if not parts:
        return None
    if len(parts) == 1 and parts[0].isalpha():
        parts.append("center")
    if parts[0] in _DOWN or parts[-1] in _ACROSS:
        parts.reverse()
    if len(parts) == 2:
        x, y = _share(parts[0], _ACROSS), _share(parts[1], _DOWN)
        if 0 <= x <= 1 and 0 <= y <= 1:
            return x, y
    hint = "write how far across and down the picture it lies, as in `30% 20%`, or `top left`"
    raise Fault(f"`{text}` is not a focus point", hint)


def parse_zoom(value: Any) -> float:
    text = as_text(value)
    zoom = _share(text.strip().rstrip("x×"), ())
    if not _ZOOM[0] <= zoom <= _ZOOM[1]:
        hint = "write a number from {} to {}, such as 1.5, or 150%".format(*_ZOOM)
        raise Fault(f"`{text}` is not a zoom", hint)
    return zoom


def _share(text: str, ends: tuple[str, ...]) -> float:
    """Negative if the text is not one."""
    if text in ends:
        return float(ends.index(text))
    if ends and text in ("center", "centre", "middle"):
        return 0.5
    try:
        return parse_number(text.rstrip("% ")) / (100 if text.endswith("%") else 1)
    except Fault:
        return -1.0
