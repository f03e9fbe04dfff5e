"""`python -m benchmarks [NAME…]`: all but `photo_memory` if none is named."""

from __future__ import annotations

import multiprocessing
import os
import platform
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from benchmarks.deck import typst_script, write_deck, write_typst
from benchmarks.edits import edits, rebuilds, shadows
from benchmarks.generated import generated
from benchmarks.measure import PNPGEN, Command, in_turn
from benchmarks.photos import photo_memory, photos
from benchmarks.preflight import preflight
from benchmarks.preview import preview
from benchmarks.release import release

ROUNDS = int(os.environ.get("ROUNDS", "5"))
BUILD = (PNPGEN, "build")


def typst(scratch: Path) -> None:
    print(f"pnpgen / Typst {version('typst')} = ratio")
    print(f"{'cards':>6}  {'seconds':<22}{'CPU seconds':<22}{'MiB':<20}MB of cards.pdf")
    times = []
    for designs, cards in ((25, 72), (720, 720), (7200, 7200)):
        folder = scratch / str(cards)
        write_deck(folder, designs, cards)
        write_typst(folder)
        other = Command((sys.executable, "-c", typst_script()), folder)
        theirs, ours = in_turn([other, Command(BUILD, folder)], ROUNDS)
        files = next(folder.glob("output/*/*/cards.pdf")), folder / "typst.pdf"
        cells = (
            _ratio(ours.seconds, theirs.seconds).ljust(22),
            _ratio(ours.cpu_seconds, theirs.cpu_seconds).ljust(22),
            _ratio(ours.mebibytes, theirs.mebibytes, 0).ljust(20),
            _ratio(*(file.stat().st_size / 1e6 for file in files)),
        )
        print(f"{cards:>6}  {''.join(cells)}", flush=True)
        times.append(ours.seconds)
    print(f"ten times the cards, seconds: {_ratio(times[2], times[1])}")


def copies(scratch: Path) -> None:
    for cards in (72, 720):
        write_deck(scratch / str(cards), 25, cards)
    many, few = in_turn([Command(BUILD, scratch / name) for name in ("720", "72")], ROUNDS)
    print(f"ten times the copies, seconds: {_ratio(many.seconds, few.seconds)}")


def start(scratch: Path) -> None:
    words = (PNPGEN, "--help"), (sys.executable, "-c", "import click")
    ours, bare = in_turn([Command(each, scratch) for each in words], ROUNDS * 4)
    print(f"--help / import click, seconds: {_ratio(ours.seconds, bare.seconds, 3)}")


def games(scratch: Path) -> None:
    words = (
        BUILD,
        (*BUILD, "--players", "all", "--lang", "all"),
        (PNPGEN, "export", "png", "eco-town"),
    )
    commands = [Command(each, scratch) for each in words]
    for command, measure in zip(commands, in_turn(commands, max(1, ROUNDS // 2)), strict=True):
        name = " ".join(command.words[1:])
        print(f"{name}: {measure.seconds:.2f} s, {measure.mebibytes:.0f} MiB")


def _ratio(ours: float, theirs: float, digits: float = 2) -> str:
    return f"{ours:.{digits}f} / {theirs:.{digits}f} = {ours / theirs:.2f}"


BENCHMARKS: dict[str, Callable[[Path], None]] = {
    benchmark.__name__: benchmark
    for benchmark in (
        typst,
        edits,
        rebuilds,
        shadows,
        copies,
        generated,
        start,
        games,
        preflight,
        preview,
        photos,
        release,
        photo_memory,
    )
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        raise SystemExit(f"no benchmark {min(unknown)}: there are {', '.join(BENCHMARKS)}")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    # `photo_memory` takes minutes, and several GB of disk.
    for name in sys.argv[1:] or [name for name in BENCHMARKS if name != "photo_memory"]:
        with tempfile.TemporaryDirectory() as folder:
            # A child's peak memory counts from its parent's, so each part has a fresh process.
            part = multiprocessing.Process(target=BENCHMARKS[name], args=(Path(folder),))
            part.start()
            part.join()
            if part.exitcode:
                raise SystemExit(part.exitcode)
