"""Print services: the cards they cut, and the pictures they want of them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.base.frame import Frame
from generator.base.sizes import INCH
from generator.export.model import Design, Listing, Sheet, blank_like, turned
from generator.output.fingerprint import Fingerprinter
from generator.output.raster import pixels, with_bleed

DPI = 300
_CARD_INCHES = {
    "poker": (2.5, 3.5),
    "bridge": (2.25, 3.5),
    "mini": (1.75, 2.5),
    "tarot": (2.75, 4.75),
    "square": (3.5, 3.5),
}


class Service(NamedTuple):
    name: str
    bleed_pixels: float


SERVICES = {"tgc": Service("The Game Crafter", 37.5), "mpc": Service("MakePlayingCards", 36)}


def nearest_card(width: float, height: float) -> tuple[str, tuple[float, float]]:
    """The card most like this in width, height and shape: its name, and its size lying so."""

    def size(name: str) -> tuple[float, float]:
        short, long = (round(inches * INCH, 2) for inches in _CARD_INCHES[name])
        return (long, short) if width > height else (short, long)

    def distance(name: str) -> float:
        across, down = math.log(size(name)[0] / width), math.log(size(name)[1] / height)
        return math.hypot(across, down, across - down)

    name = min(_CARD_INCHES, key=distance)
    return name, size(name)


def service_pictures(
    designs: Sequence[Design], service: Service
) -> tuple[dict[str, Sheet], list[Listing]]:
    """A picture of each front, and one of each back however many cards of a set share it."""
    bleed = service.bleed_pixels / DPI * INCH
    fingerprinter = Fingerprinter()
    backs = [design.back or blank_like(design.front) for design in designs]
    looks = [
        (design.stem.partition("/")[0], fingerprinter.of(with_bleed(back, bleed)))
        for design, back in zip(designs, backs, strict=True)
    ]
    uses = Counter(looks)
    commonest = {folder: look for (folder, look), _ in reversed(uses.most_common())}

    sheets: dict[str, Sheet] = {}
    back_names: dict[tuple[str, str], str] = {}
    listings = []
    for design, back, (folder, look) in zip(designs, backs, looks, strict=True):
        front_name = f"{design.stem}-front.png"
        sheets[front_name] = _picture(design.front, bleed, clockwise=True)
        if (folder, look) not in back_names:
            name = f"{folder}/back.png" if commonest[folder] == look else f"{design.stem}-back.png"
            back_names[folder, look] = name
            sheets[name] = _picture(back, bleed, clockwise=False)
        listings.append(Listing(design, front_name, back_names[folder, look]))
    return sheets, listings


def _picture(face: Frame, bleed: float, *, clockwise: bool) -> Sheet:
    """Upright, as the services' templates are. A wide card's two sides turn opposite ways, as
    on paper, so that their tops lie along the same edge."""
    frame = with_bleed(
        turned(face, clockwise=clockwise) if face.width > face.height else face, bleed
    )
    return Sheet((frame,), pixels(frame.width, frame.height, DPI), dpi=DPI)
