"""The time and peak memory of whole processes."""

from __future__ import annotations

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

PNPGEN = str(Path(sys.executable).with_name("pnpgen"))
_LEAVINGS = ("output", ".pnpgen", "releases")


class Command(NamedTuple):
    words: Sequence[str]
    folder: Path
    edit: Callable[[], object] | None = None  # before each run; the cache is then kept


class Measure(NamedTuple):
    seconds: float
    cpu_seconds: float
    mebibytes: float  # of the largest process


def in_turn(commands: Sequence[Command], rounds: int) -> list[Measure]:
    """Each command's medians. Taking turns spreads the machine's moods over all of them."""
    runs = [[_once(command) for command in commands] for _ in range(rounds)]
    return [
        Measure(*map(statistics.median, zip(*own, strict=True))) for own in zip(*runs, strict=True)
    ]


def _once(command: Command) -> Measure:
    for name in _LEAVINGS:
        shutil.rmtree(command.folder / name, ignore_errors=True)
    # An installed package has its bytecode; a user's printer settings are no part of the work.
    environment = os.environ | {"XDG_CONFIG_HOME": str(command.folder)}
    environment.setdefault("PNPGEN_CACHE", str(command.folder / ".cache"))
    time.sleep(1)  # the run before may still be saving to the cache
    if command.edit:
        command.edit()
    elif "PNPGEN_CACHE" not in os.environ:
        shutil.rmtree(environment["PNPGEN_CACHE"], ignore_errors=True)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    process = subprocess.Popen(
        command.words, cwd=command.folder, env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{' '.join(command.words)} failed")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Measure(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)
