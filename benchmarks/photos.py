"""A deck of 12-megapixel photos, beside Typst: the PDF's size, a first build, and a rebuild."""

import os
import random
import shutil
import statistics
import sys
from pathlib import Path

from PIL import Image, ImageChops

from benchmarks.deck import typst_script
from benchmarks.measure import PNPGEN, Command, in_turn

CARDS = 30
_SIZE = (3000, 4000)
_LAYOUT = """\
fields: {name: text, photo: image}
draw:
  - {image: "{{ photo }}", fit: cover}
  - {left: 4, top: 76, width: 55, height: 8, fill: white, text: "{{ name }}"}
"""
_SET = "layout: photo\nback: none\nallow: [no-bleed]\ncards: cards.csv\n"
_TYPST = """\
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.4mm))
#set text(font: "Noto Sans CJK SC", size: 9pt)
#let card(row) = box(width: 63mm, height: 88mm, {
  image("games/deck/" + row.photo, width: 100%, height: 100%, fit: "cover")
  place(top + left, dx: 4mm, dy: 76mm, box(width: 55mm, height: 8mm, fill: white, row.name))
})
#grid(columns: (63mm,) * 3, ..csv("cards/deck/cards.csv", row-type: dictionary).map(card))
"""


def photos(scratch: Path) -> None:
    rounds = max(1, int(os.environ.get("ROUNDS", "5")) // 2)
    write_photo_deck(scratch, CARDS)
    cache, table = scratch / "cache", scratch / "cards/deck/cards.csv"
    typst = Command((sys.executable, "-c", typst_script()), scratch)
    build = Command(("env", f"PNPGEN_CACHE={cache}", PNPGEN, "build"), scratch)
    runs = []
    for _ in range(rounds):
        shutil.rmtree(cache, ignore_errors=True)
        measures = in_turn([typst, build], 1)
        table.write_text(table.read_text().replace("Card", "card", 1))
        measures += in_turn([build], 1)
        runs.append([time for each in measures for time in (each.seconds, each.cpu_seconds)])
    medians = map(statistics.median, zip(*runs, strict=True))
    theirs, their_cpu, first, first_cpu, again, again_cpu = medians
    files = next(scratch.glob("output/*/*/cards.pdf")), scratch / "typst.pdf"
    ours_mb, theirs_mb = (file.stat().st_size / 1e6 for file in files)
    print(f"{CARDS} photos of 12 megapixels, pnpgen / Typst = ratio")
    for what, ours, other, target in (
        ("MB of PDF", ours_mb, theirs_mb, 1 / 8),
        ("first build, seconds", first, theirs, 1),
        ("after editing a card's text, seconds", again, theirs, 1 / 5),
    ):
        print(f"{what}: {ours:.2f} / {other:.2f} = {ours / other:.3f} (target {target:.3f})")
    print(f"CPU seconds: first {first_cpu:.2f}, edited {again_cpu:.2f}, Typst {their_cpu:.2f}")


def photo_memory(scratch: Path) -> None:
    """It takes several GB of disk, and several minutes."""
    write_photo_deck(scratch, 20 * CARDS)
    exports = (("export", target, "deck") for target in ("png", "mpc", "tgc", "tts", "press"))
    for words in (("build",), *exports, ("export", "press", "deck", "--cmyk")):
        command = Command(("env", f"PNPGEN_CACHE={scratch / 'cache'}", PNPGEN, *words), scratch)
        (measure,) = in_turn([command], 1)
        print(f"{20 * CARDS} photos, {' '.join(words)}: {measure.mebibytes:.0f} MiB", flush=True)


def write_photo_deck(folder: Path, cards: int) -> None:
    for name in ("games/deck", "cards/deck", "layouts/deck"):
        (folder / name).mkdir(parents=True)
    (folder / "games/deck/game.yaml").write_text("format: 1\ntitle: Deck\n")
    (folder / "layouts/deck/photo.yaml").write_text(_LAYOUT)
    (folder / "cards/deck/cards.yaml").write_text(_SET)
    rows = "".join(f"c{number},Card {number},{number}.jpg\n" for number in range(cards))
    (folder / "cards/deck/cards.csv").write_text(f"id,name,photo\n{rows}")
    (folder / "cards.typ").write_text(_TYPST)
    scene = _scene()
    for number in range(cards):
        photo = ImageChops.offset(scene, 97 * number, 61 * number)
        photo.save(folder / f"games/deck/{number}.jpg", quality=90)


def _scene() -> Image.Image:
    """Detail at every scale, as in a photo. It takes about 3 MB as a JPEG, as a phone's does."""
    chance = random.Random(0)
    scene = Image.frombytes("RGB", (6, 8), chance.randbytes(6 * 8 * 3))
    for step, share in ((100, 0.3), (25, 0.2), (8, 0.12), (3, 0.07), (1, 0.055)):
        size = _SIZE[0] // step, _SIZE[1] // step
        grain = Image.frombytes("L", size, chance.randbytes(size[0] * size[1])).convert("RGB")
        scene = Image.blend(scene.resize(size, Image.Resampling.BICUBIC), grain, share)
    return scene
