"""How text is set."""

from typing import NamedTuple

from generator.base.color import BLACK, Color
from generator.base.frame import Shadow, Stroke


class TextStyle(NamedTuple):
    fonts: tuple[str, ...] = ()  # families, tried before the language's own
    size: float = 9  # pt
    min_size: float = 0  # pt; 0 for no shrinking
    color: Color = BLACK
    bold: bool = False
    italic: bool = False
    align: str = "start"  # start and end follow the text's direction
    line_height: float = 1.3
    tracking: float = 0  # em
    outline: Stroke | None = None
    bold_color: Color | None = None  # of **bold** spans
    max_lines: int = 0
    hyphenate: bool = True
    icon_scale: float = 1.0
    underline: bool = False
    small_caps: bool = False
    features: tuple[tuple[str, int], ...] = ()  # OpenType's, each with its value
    language: str = ""  # a BCP 47 tag; "" for the edition's
    full_size: float = 0  # pt; `size` before any shrinking, which a span's size is relative to
    shadow: Shadow | None = None  # the layout stage casts it
