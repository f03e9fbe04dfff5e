"""Right-to-left editions: which faces are mirrored, and what that does to a node's properties.

Children are placed left to right as written, and their container then flips their boxes.
"""

from typing import Any

from generator.base.diagnostics import Fault
from generator.base.geometry import Rect
from generator.layout.converters import GradientStops
from generator.load.layouts import Layout, Theme

_OTHER_SIDE = {"left": "right", "right": "left"}
_LISTED = 6


def follows(layout: Layout, theme: Theme, *, is_map: bool) -> bool:
    """Whether the layout follows the edition's direction. A theme does not speak for a map:
    what is drawn on it lines up with cells, which never move."""
    usual = "follow" if layout.bundled else ""
    from_theme = "" if is_map and not layout.bundled else theme.direction
    return (layout.direction or from_theme or usual) == "follow"


def suggestion(layouts: list[Layout], theme: Theme, language: str) -> Fault | None:
    """Advice for a right-to-left edition, if some of its layouts have not chosen."""
    silent = [each for each in layouts if not (each.direction or each.bundled or theme.direction)]
    if not silent:
        return None
    names = [f"`{each.name}`" for each in silent]
    listed = ", ".join(names[:_LISTED]) + ", …" * (len(names) > _LISTED)
    message = f"`{language}` reads right to left, but these layouts are not mirrored: {listed}"
    hint = "add `direction: follow` to the theme, or to each layout; `direction: fixed` keeps them"
    return Fault(message, hint, silent[0].place, code="direction")


def flipped(rect: Rect, within: Rect) -> Rect:
    return rect._replace(x=within.x + within.right - rect.right)


def mirrored_properties(props: dict[str, Any], kind: str) -> dict[str, Any]:
    """`kind` is the node's type. Margins and positions stay, for the container to flip."""
    props = dict(props)
    if "padding" in props:
        top, right, bottom, left = props["padding"]
        props["padding"] = top, left, bottom, right
    if "radius" in props:
        a, b, c, d = props["radius"]
        props["radius"] = b, a, d, c
    if props.get("rotate"):
        props["rotate"] = -props["rotate"]
    for key in ("fill", "stroke"):
        if isinstance(paint := props.get(key), GradientStops) and paint.angle is not None:
            props[key] = paint._replace(angle=-paint.angle % 360)
    if align := props.get("align"):
        if kind == "text":  # `start` and `end` follow the language already
            props["align"] = _OTHER_SIDE.get(align, align)
        elif kind in ("icon", "image", "piece", "qr") and props.get("fit") != "cover":
            props["align"] = (_OTHER_SIDE | {"start": "end", "end": "start"}).get(align, align)
    return props
