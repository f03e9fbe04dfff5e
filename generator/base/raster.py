"""What a frame knows about a picture that prints as pixels.

The pixels are made only when a PDF is written, because only then is the printed size known.
"""

import re
from pathlib import Path
from typing import NamedTuple


class PixelFile(NamedTuple):
    """A PNG, JPEG or similar file. One that is embedded in an SVG has its bytes for a path."""

    digest: str  # of the file's bytes
    content: Path | bytes
    is_jpeg: bool


class SvgDocument(NamedTuple):
    """An SVG for resvg. It refers to no other file, and its colours are filled in."""

    head: str  # the start tag of the root, without its size and its closing `>`
    body: str  # the rest
    font_files: tuple[str, ...]
    default_font: str  # the family for text that names none
    language: str
    name: str  # of the file, for messages
    tiled_width: float | None  # of the view box, if it has patterns or other tiles

    @property
    def effort(self) -> int:
        """From 1 to 4. Each use of a filter takes as long as a whole plain drawing."""
        return min(4, 1 + len(re.findall(r'filter[=:]"? *url', self.body)) // 10)


class Raster(NamedTuple):
    """`key` names it by what it shows. An SVG's size is the most pixels that it may be given."""

    key: str
    width: int  # upright
    height: int
    transparent: bool
    source: PixelFile | SvgDocument
