"""`export tgc` and `export mpc`: cards in the sizes and with the bleed of a print service."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from generator.base.diagnostics import Fault
from generator.base.frame import Frame
from generator.base.sizes import CARD_SIZES, INCH
from generator.export.pictures import Picture, picture_output
from generator.export.target import Design, DesignFiles, Job, Output, Sizes, Target, quarter_turn
from generator.output.fingerprint import Fingerprinter
from generator.output.raster import pixels, with_bleed
from generator.resolve.pieces import Piece

DPI = 300


class Card(NamedTuple):
    """A size that a service offers, in millimetres and upright."""

    width: float
    height: float
    bleed_pixels: float | None = None  # if it is not the service's usual bleed


_CARDS = {
    "poker": Card(63.5, 88.9),
    "bridge": Card(57.15, 88.9),
    "mini": Card(44.45, 63.5),
    "tarot": Card(69.85, 120.65),
    "square": Card(88.9, 88.9),
}


class PrintService(Target):
    example = "--players 4"
    accepts = "cards"
    service: str
    bleed_pixels: float
    cards: Mapping[str, Card] = _CARDS

    def export(self, job: Job) -> Output | None:
        """One picture of each front. Cards of a set with equal backs share one picture of it."""
        if not (designs := job.lay_out_designs(self._sizes(job))):
            return None
        bleeds = [self._bleed(design) for design in designs]
        fingerprint = Fingerprinter().of
        # Each design's folder, and the fingerprint of its back.
        backs = [
            (each.stem.partition("/")[0], fingerprint(with_bleed(each.back_or_blank, bleed)))
            for each, bleed in zip(designs, bleeds, strict=True)
        ]
        usual_back = dict(back for back, _ in reversed(Counter(backs).most_common()))

        back_names: dict[tuple[str, str], str] = {}
        pictures, rows = {}, []
        for design, bleed, (folder, back) in zip(designs, bleeds, backs, strict=True):
            front_name = f"{design.stem}-front.png"
            pictures[front_name] = _picture(design.front, bleed, clockwise=True)
            if (folder, back) not in back_names:
                is_usual = usual_back[folder] == back
                name = f"{folder}/back.png" if is_usual else f"{design.stem}-back.png"
                back_names[folder, back] = name
                pictures[name] = _picture(design.back_or_blank, bleed, clockwise=False)
            rows.append(DesignFiles(design, front_name, back_names[folder, back]))
        return picture_output(job, designs, rows, pictures)

    def _bleed(self, design: Design) -> float:
        name, _ = _nearest_card(self.cards, *design.front[:2])
        return (self.cards[name].bleed_pixels or self.bleed_pixels) / DPI * INCH

    def _sizes(self, job: Job) -> Sizes:
        """The service's size for each card. Notes the pieces that are resized or left out."""
        groups: dict[tuple[float, float] | None, list[Piece]] = {}
        for piece in job.quantities:
            is_card = piece.kind == "card" and piece.definition.shape in ("rect", "rounded")
            groups.setdefault(piece.definition.size if is_card else None, []).append(piece)

        sizes: dict[Piece, tuple[float, float]] = {}
        for size, group in groups.items():
            sets = ", ".join(dict.fromkeys(piece.set.label for piece in group))
            if size is None:
                text = f"only four-sided cards go to {self.service}; left out of the export: {sets}"
                hint = "print those with `pnpgen build`, or get their pictures with `export png`"
            else:
                name, offered = _nearest_card(self.cards, *size)
                sizes |= dict.fromkeys(group, offered)
                if offered == size or tuple(sorted(size)) == CARD_SIZES["poker"]:
                    continue
                text = (
                    f"{size[0]:g} × {size[1]:g} mm is not among the sizes for {self.service}; laid"
                    f" out again at its {name} size, {offered[0]:g} × {offered[1]:g} mm: {sets}"
                )
                hint = f"order {name} cards, and look over the pictures first"
            job.compositor.report.note(Fault(text, hint, code="export"))
        return sizes


class TheGameCrafter(PrintService):
    name, service, bleed_pixels = "tgc", "The Game Crafter", 37.5
    cards = _CARDS | {
        "Small Square": Card(63.5, 63.5),
        "Domino": Card(44.45, 88.9),
        "Business": Card(50.8, 88.9),
        "Euro Square": Card(70, 70, (900 - 70 / INCH * DPI) / 2),  # in a picture of 900 pixels
        "Jumbo": Card(88.9, 139.7),
    }
    help = f"Cards for {service}."


class MakePlayingCards(PrintService):
    name, service, bleed_pixels = "mpc", "MakePlayingCards", 36
    help = f"Cards for {service}."


def _nearest_card(
    cards: Mapping[str, Card], width: float, height: float
) -> tuple[str, tuple[float, float]]:
    """The name and size of the most similar card, in the same orientation as the given size."""

    def size(name: str) -> tuple[float, float]:
        short, long = cards[name][:2]
        return (long, short) if width > height else (short, long)

    def distance(name: str) -> float:
        across, down = math.log(size(name)[0] / width), math.log(size(name)[1] / height)
        return math.hypot(across, down, across - down)

    name = min(cards, key=distance)
    return name, size(name)


def _picture(face: Frame, bleed: float, *, clockwise: bool) -> Picture:
    """The services want portrait pictures. The front and back of a landscape card turn in
    opposite directions, so that both have their top at the same edge of the card."""
    portrait = quarter_turn(face, clockwise=clockwise) if face.width > face.height else face
    frame = with_bleed(portrait, bleed)
    return Picture((frame,), pixels(frame.width, frame.height, DPI), dpi=DPI)
