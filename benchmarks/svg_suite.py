"""`python -m benchmarks.svg_suite FOLDER [PART…]`: how many of resvg's tests print rightly.

FOLDER is a checkout of linebender/resvg-test-suite. A PART chooses the tests whose path has it.
"""

import csv
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageChops

from generator.base.diagnostics import Fault
from generator.base.frame import Document, Frame, Stamp
from generator.base.geometry import Rect
from generator.base.sizes import INCH
from generator.graphics.pictures import PictureLibrary
from generator.graphics.svg.values import fitted
from generator.output.pdf.document import write_pdf
from generator.output.raster import Pages

_DPI = 300  # at which a reference is taken to print
_LEVELS = 40  # by which a pixel may differ from those around its place in the reference
_WRONG_SHARE = 0.02  # of the pixels, which may differ by more
_UNDEFINED, _PASSES = "0", "1"  # in results.csv


def printed(path: Path, root: Path, size: tuple[int, int]) -> Image.Image:
    symbol = PictureLibrary({}, root=root).load(path).symbol
    page = Rect(0, 0, *(side / _DPI * INCH for side in size))
    frame = Frame(page.width, page.height, (Stamp(symbol, fitted(symbol.bounds, page, {})),))
    with closing(Pages(write_pdf(Document("", "", [frame], [])))) as pages:
        return pages.render(0, size=size)


def on_white(path: Path) -> Image.Image:
    image = Image.open(path).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def wrong_share(image: Image.Image, reference: Image.Image) -> float:
    """Of the pixels that are far from every pixel of the reference within one pixel."""
    offsets = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    nearest = Image.new("L", image.size, 255)
    for offset in offsets:
        red, green, blue = ImageChops.difference(
            image, ImageChops.offset(reference, *offset)
        ).split()
        nearest = ImageChops.darker(
            nearest, ImageChops.lighter(red, ImageChops.lighter(green, blue))
        )
    return sum(nearest.histogram()[_LEVELS + 1 :]) / (image.width * image.height)


def main(folder: Path, parts: list[str]) -> None:
    tried: Counter[str] = Counter()
    matched: Counter[str] = Counter()
    for row in csv.DictReader((folder / "results.csv").read_text().splitlines()):
        name, path = row["title"], folder / "tests" / row["title"]
        has_text = name.startswith("text/") or b"<text" in path.read_bytes()
        if has_text or row["resvg"] == _UNDEFINED or not any(p in name for p in parts or [""]):
            continue
        reference = on_white(path.with_suffix(".png"))
        try:
            share = wrong_share(printed(path, folder, reference.size), reference)
            problem = f"{share:.1%} differs" if share > _WRONG_SHARE else ""
        except Fault as fault:
            problem = f"refused: {fault}"
        groups = ["tests", *(f"that {n} passes" for n in ("chrome", "resvg") if row[n] == _PASSES)]
        tried.update(groups)
        if problem:
            print(f"{name}: {problem} ({', '.join(groups[1:])})", flush=True)
        else:
            matched.update(groups)
    for group, count in tried.items():
        print(f"{matched[group]} of {count} {group} match: {matched[group] / count:.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
