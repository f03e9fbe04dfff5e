"""Keeping tall and deep letters inside their box. Lines are spaced for Latin and Chinese."""

import re
from collections.abc import Callable

from generator.base.frame import Glyphs
from generator.base.sizes import PT
from generator.text.fitting import sizes_to_try
from generator.text.style import TextStyle
from generator.text.typeface import open_font, placed_glyphs
from generator.text.typesetter import TextBlock

# Combining marks, the scripts from Hebrew to those of Southeast Asia, and doubly accented Latin.
_TALL_OR_DEEP = re.compile(
    "[\u01d5-\u01e1\u01fa\u0300-\u036f\u0590-\u1eff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc]"
)
_TOLERANCE = 0.1  # mm; too little to see, and so to change a piece for


def has_tall_letters(text: str) -> bool:
    return not text.isascii() and bool(_TALL_OR_DEEP.search(text))


def kept_inside(
    block: TextBlock,
    style: TextStyle,
    set_in: Callable[[TextStyle], TextBlock],
    top_of: Callable[[TextBlock], float],
    limits: tuple[float, float],
) -> tuple[TextBlock, float]:
    """The block and its top, such that its ink lies between the limits.

    A block whose ink is inside stays as it is. Another is moved as little as possible, and shrunk
    if its ink is too high. At its smallest size it sticks out equally at both ends."""
    above, below = limits
    ink_top, ink_bottom = _ink(block)
    for size in sizes_to_try(style):
        if ink_bottom - ink_top <= below - above + _TOLERANCE:
            break
        if size < block.size and (smaller := set_in(style._replace(size=size))).fits:
            block = smaller
            ink_top, ink_bottom = _ink(block)
    highest, lowest = above - ink_top, below - ink_bottom
    top = top_of(block)
    if highest - _TOLERANCE <= top <= lowest + _TOLERANCE:
        return block, top
    return block, min(max(top, highest), lowest) if highest <= lowest else (highest + lowest) / 2


def line_height_for(block: TextBlock) -> float:
    """The line height, in em, at which all the block's ink would lie within its lines."""
    top, bottom = _ink(block)
    return (block.lines[0].height + 2 * max(0.0, -top, bottom - block.height)) / (block.size * PT)


def _ink(block: TextBlock) -> tuple[float, float]:
    """The top of the highest letter and the bottom of the deepest."""
    edges: list[float] = []
    for run in block.items:
        if isinstance(run, Glyphs):
            rim = (run.embolden + (run.outline.width if run.outline else 0.0)) / 2
            for glyph, (*_, scale, _, baseline) in placed_glyphs(run):
                box = open_font(run.face).get_glyph_extents(glyph)
                if box and box.height:
                    top = baseline + box.y_bearing * scale
                    edges += top - rim, top + box.height * scale + rim
    return min(edges, default=0.0), max(edges, default=0.0)
