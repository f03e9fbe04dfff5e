"""Content hashes of pictures. They stay the same when a file changes in invisible ways."""

from array import array
from hashlib import blake2b

from generator.base.color import Color
from generator.base.frame import Item, Symbol
from generator.base.geometry import Path, Rect
from generator.base.raster import Raster


def content_key(*parts: bytes) -> str:
    digest = blake2b(digest_size=16)
    for part in parts:
        digest.update(part)
    return digest.hexdigest()


def keyed_symbol(items: tuple[Item, ...], bounds: Rect) -> Symbol:
    words: list[str] = []
    numbers: list[float] = []

    def describe(values: tuple[object, ...]) -> None:
        for value in values:
            if value is None or isinstance(value, str):
                words.append(value or "")
            elif isinstance(value, (float, int)):
                numbers.append(value)
            elif isinstance(value, Color):
                numbers.extend(value)
            elif isinstance(value, Path):
                words.append(value.verbs)
                numbers.extend(value.points)
            elif isinstance(value, (Symbol, Raster)):
                words.append(value.key)
            elif isinstance(value, tuple):
                words.append(str(len(value)))
                describe(value)

    describe((items, bounds))
    # Single precision, so that machines whose sines differ in the last digit still agree.
    key = content_key(" ".join(words).encode(), array("f", numbers).tobytes())
    return Symbol(items, bounds, key)
