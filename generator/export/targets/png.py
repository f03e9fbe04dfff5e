"""`export png`: one picture for each design and side."""

import math
from dataclasses import dataclass

import click

from generator.base import limits
from generator.base.diagnostics import UsageError
from generator.base.frame import Frame
from generator.export import target
from generator.export.pictures import Picture, cut_out, picture_output
from generator.export.target import Design, DesignFiles, Job, Output, Target
from generator.output.raster import pixels, with_bleed


@dataclass
class Png(Target):
    name = "png"
    help = "A picture of each design and side."
    example = "--dpi 600 --bleed 3"
    flags = (
        click.Option(["--dpi"], metavar="N", type=click.IntRange(10, 2400), help="Default: 300."),
        click.Option(
            ["--bleed"],
            metavar="MM",
            callback=target.parse_flag,
            help="Include this much beyond each edge. Default: 0.",
        ),
    )

    dpi: int = 300
    bleed: float = 0.0

    def export(self, job: Job) -> Output | None:
        target.warn_of_wide_bleed(self.bleed, job.compositor.report)
        if not (designs := job.lay_out_designs()):
            return None
        _check_size(designs, self.dpi, self.bleed)
        shared: dict[tuple[int, str], Picture] = {}  # so that a common back is rendered once
        pictures, rows = {}, []
        for design in designs:
            front = f"{design.stem}-front.png"
            back = f"{design.stem}-back.png" if design.back else ""
            for name, face in ((front, design.front), (back, design.back)):
                if face:
                    picture = self._picture(face, design.shape)
                    pictures[name] = shared.setdefault((id(face), design.shape), picture)
            rows.append(DesignFiles(design, front, back))
        return picture_output(job, designs, rows, pictures)

    def _picture(self, face: Frame, shape: str) -> Picture:
        """Without bleed, a piece that is not a rectangle is transparent outside its edge."""
        cut = (shape != "rect" or bool(face.die and face.die.edge)) and not self.bleed
        frame = cut_out(face, shape) if cut else with_bleed(face, self.bleed)
        size = pixels(frame.width, frame.height, self.dpi)
        return Picture((frame,), size, dpi=self.dpi, transparent=cut)


def _check_size(designs: list[Design], dpi: int, bleed: float) -> None:
    largest = max(designs, key=lambda design: design.front.width * design.front.height)
    width, height = pixels(largest.front.width + 2 * bleed, largest.front.height + 2 * bleed, dpi)
    if width * height > limits.PICTURE_PIXELS:
        max_dpi = math.floor(dpi * math.sqrt(limits.PICTURE_PIXELS / (width + 2) / (height + 2)))
        raise UsageError(
            f"at {dpi} dpi `{largest.id}` would be {width:,} × {height:,} pixels, and the limit"
            f" is {limits.PICTURE_PIXELS:,} in all: use --dpi {max_dpi} or less, or choose other"
            " pieces with --only"
        )
