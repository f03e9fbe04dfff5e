"""What inspecting faces adds to a build: `python -m benchmarks.preflight`."""

import gc
import tempfile
import time
from pathlib import Path
from unittest import mock

from benchmarks.deck import write_deck
from generator import api
from generator.build import build_edition
from generator.layout.compositor import Compositor

_DECKS = ((72, 9), (720, 5), (7200, 3))  # cards, and rounds


def _seconds(project: api.Project, game: str) -> float:
    """CPU time of one build in this process. Start-up is left out, which only raises the ratio."""
    gc.collect()
    start = time.process_time()
    list(project.build(game))
    return time.process_time() - start


def _compare(name: str, project: api.Project, game: str, rounds: int) -> None:
    inspected, plain = [], []
    for _ in range(rounds):
        inspected.append(_seconds(project, game))
        with mock.patch.object(build_edition, "InspectingCompositor", Compositor):
            plain.append(_seconds(project, game))
    added = min(inspected) / min(plain) - 1
    print(f"{name:<14}{min(plain):6.2f} s without, {min(inspected):6.2f} s with: {added:+.0%}")


def main() -> None:
    gc.disable()  # as the command line does
    for cards, rounds in _DECKS:
        with tempfile.TemporaryDirectory() as folder:
            write_deck(Path(folder), cards, cards)
            _compare(f"{cards:,} cards", api.open(folder), "deck", rounds)
    bundled = api.open(Path(__file__).parent.parent)
    for game in bundled.games:
        _compare(game, bundled, game, 3)


if __name__ == "__main__":
    main()
