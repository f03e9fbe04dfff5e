"""What inspecting faces adds to a build."""

import gc
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest import mock

from benchmarks.deck import write_deck
from generator import api
from generator.base.paths import BUNDLED
from generator.layout.compositor import Compositor
from generator.preflight.compositor import InspectingCompositor

_ROUNDS = 3


def preflight(scratch: Path) -> None:
    print("CPU seconds of inspecting / of the rest of the same build, without start-up")
    for cards in (72, 720, 7200):
        write_deck(scratch / str(cards), cards, cards)
        _report(f"{cards:,} cards", api.open(scratch / str(cards)), "deck")
    for game in (bundled := api.open(BUNDLED)).games:
        _report(game, bundled, game)


def _report(name: str, project: api.Project, game: str) -> None:
    rounds = [_build(project, game) for _ in range(_ROUNDS)]
    inspecting, rest = map(statistics.median, zip(*rounds, strict=True))
    print(f"{name}: {inspecting:.3f} / {rest:.2f} = {inspecting / rest:.2f}")


def _build(project: api.Project, game: str) -> tuple[float, float]:
    """Inspecting takes what the subclass's methods spend outside those that they override."""
    spent = {Compositor: 0.0, InspectingCompositor: 0.0}

    def timed(kind: type[Compositor], method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any) -> Any:
            start = time.process_time()
            result = method(*args)
            if isinstance(args[0], InspectingCompositor):
                spent[kind] += time.process_time() - start
            return result

        return call

    gc.collect()
    gc.disable()  # as the command line does
    with ExitStack() as stack:
        stack.callback(gc.enable)
        empty = stack.enter_context(tempfile.TemporaryDirectory())  # a kept face is not inspected
        stack.enter_context(mock.patch.dict(os.environ, PNPGEN_CACHE=empty))
        for kind in spent:
            for name in ("_piece", "drawing"):
                stack.enter_context(mock.patch.object(kind, name, timed(kind, getattr(kind, name))))
        start = time.process_time()
        list(project.build(game))
        whole = time.process_time() - start
    inspecting = spent[InspectingCompositor] - spent[Compositor]
    return inspecting, whole - inspecting
