"""The cards in a folder of pictures: their order, their backs and their size."""

import re
import unicodedata
from io import BytesIO
from pathlib import Path

from PIL import Image

from generator.base import limits
from generator.base.art_sizes import PIXEL_SCALES, ArtSize, Size, recognised
from generator.base.diagnostics import Fault
from generator.base.paths import confined, place_of, shown
from generator.base.sizes import INCH
from generator.graphics.raster import read_raster
from generator.graphics.svg.tree import is_svg
from generator.load.drawn.drawing import Drawing
from generator.load.encoding import read_bytes
from generator.scaffold.finished_cards import Art, Card
from generator.scaffold.list_art import pictures_below
from generator.scaffold.mapping import BACK

_FRONT = {"front", "fronts", "face", "faces", "recto", "frente", "vorderseite", "正面", "表"}
_ANY_CARD = {"card", "cards", "deck", "common", "shared", "default"}
_Words = tuple[str, ...]


def cards_in_folder(folder: Path, size: Size | None) -> list[Card]:
    folder = folder.resolve()
    paths = sorted(pictures_below(folder), key=lambda path: _natural(path.relative_to(folder)))
    if not paths:
        raise Fault(f"there are no pictures in {shown(folder)}", "name the folder of the cards")
    keys = {path: _key(path.relative_to(folder)) for path in paths}
    named = {keys[path][:2] for path in paths if not keys[path][2]}
    backs: dict[tuple[_Words, _Words], Path] = {}
    fronts = []
    for path in paths:
        deck, words, says_back = keys[path]
        is_shared = _ANY_CARD.union(deck).issuperset(words)
        key = deck, words if (deck, words) in named or not is_shared else ()
        # "Back Stab" is a card, unless there is a "Stab".
        if says_back and (is_shared or key in named) and key not in backs:
            backs[key] = path
        else:
            fronts.append(path)
    if not fronts:
        raise Fault(f"{shown(folder)} holds only backs", "put the fronts there too")
    arts = {path: _art(confined(path, folder), size) for path in paths}
    cards = []
    for path in fronts:
        deck, words, _ = keys[path]
        wanted = [(deck, words), *((deck[:depth], ()) for depth in range(len(deck), -1, -1))]
        back = next((arts[backs[key]] for key in wanted if key in backs), None)
        parts = (p for p in path.relative_to(folder).parts[:-1] if p.casefold() not in _FRONT)
        name = unicodedata.normalize("NFC", path.stem).replace("_", " ").strip() or "card"
        cards.append(Card(" ".join(parts), name, arts[path], back))
    return cards


def _words(text: str) -> _Words:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFC", text))
    return tuple(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


def _natural(path: Path) -> list[list[tuple[bool, int, str]]]:
    parts = (_words(part) for part in (*path.parts[:-1], path.stem))
    return [
        [(not w.isdecimal(), int(w) if w.isdecimal() else 0, w) for w in each] for each in parts
    ]


def _key(path: Path) -> tuple[_Words, _Words, bool]:
    """The words of its folder and of its name, without the side; and whether that is the back."""
    deck, own = _words(str(path.parent)), _words(path.stem)
    sides = BACK | _FRONT
    says_back = not BACK.isdisjoint(own) or path.parent.name.casefold() in BACK
    return (
        tuple(w for w in deck if w not in sides),
        tuple(w for w in own if w not in sides),
        says_back,
    )


def _art(path: Path, size: Size | None) -> Art:
    data = read_bytes(path, limits.PICTURE_FILE_BYTES)
    if is_svg(data):
        return Art(path.name, path, Drawing(path, path.name).page(size).art)
    raster = read_raster(data, f"`{shown(path)}`", path)
    pixels = raster.width, raster.height
    dpi = float(Image.open(BytesIO(data)).info.get("dpi", (0,))[0])
    stated = [INCH / dpi] if dpi > 100 else []  # 72 and 96 are what programs write unasked
    if found := recognised(pixels, (*stated, *PIXEL_SCALES), size):
        return Art(path.name, path, found)
    if size:
        return Art(path.name, path, ArtSize(size, 0.0), is_exact=False)
    message = f"its {raster.width} × {raster.height} pixels have the shape of no usual card"
    hint = "give the size of the cut card, as in --size 63x88; or move this file out, if it is none"
    raise Fault(message, hint, place_of(path), code="size")
