"""What a designer waits for again and again: a first run, and a run after one card is edited."""

import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from benchmarks.deck import typst_compiler, typst_script, write_deck, write_typst
from benchmarks.measure import PNPGEN, Command, in_turn
from benchmarks.preview import watched_builds

ROUNDS = int(os.environ.get("ROUNDS", "5"))
_FIRST_CARD = r"(?m)^(c0,)[^,]*"
_JOBS = ("build", "check", "release vice-city", "translate update vice-city --lang de")
_SHADOWED = """fields: {name: text, text: text}
draw:
  - {text: "{{ name }}", size: 16, top: 6, left: 5, right: 5, height: 10, shadow: true}
  - {text: "{{ text }}", size: 10, top: 40, left: 6, right: 6, shadow: true}
"""


def edits(scratch: Path) -> None:
    city = scratch / "city"
    subprocess.run([PNPGEN, "new", city, "--copy", "vice-city"], check=True, capture_output=True)
    edit = _editing(city / "cards/vice-city/police.yaml", r"(?m)^(    cash: )\d+")
    for job in _JOBS:
        words = PNPGEN, *job.split()
        first, again = in_turn([Command(words, city), Command(words, city, edit)], ROUNDS)
        ratio = f"{again.seconds:.2f} / {first.seconds:.2f} = {again.seconds / first.seconds:.2f}"
        print(f"{job}, after an edit / first run, seconds: {ratio}", flush=True)


def rebuilds(scratch: Path) -> None:
    for cards in (720, 7200):
        write_deck(folder := scratch / str(cards), cards, cards)
        write_typst(folder)
        deck = folder / "cards/deck/cards.csv"
        edit = _editing(deck, _FIRST_CARD)
        other = Command((sys.executable, "-c", typst_script()), folder, edit)
        theirs, ours = in_turn([other, Command((PNPGEN, "build"), folder, edit)], ROUNDS + 1)
        watched = statistics.median(watched_builds(folder, deck, _FIRST_CARD)[1:])
        compile_again, times = typst_compiler(folder), []
        for _ in range(ROUNDS + 1):
            edit()
            start = time.perf_counter()
            compile_again()
            times.append(time.perf_counter() - start)
        kept = statistics.median(times[1:])
        print(
            f"{cards} cards after an edit, pnpgen / Typst: a new process {ours.seconds:.2f} / "
            f"{theirs.seconds:.2f} = {ours.seconds / theirs.seconds:.2f}; "
            f"watching {watched:.2f} / {kept:.2f} = {watched / kept:.2f}"
        )


def shadows(scratch: Path) -> None:
    words = ["draw", "discard", "gain", "two", "cards", "when", "you", "may", "attack", "the"]
    texts = (" ".join(words[(n * at + at // 3) % 10] for at in range(22)) for n in range(500))
    cards = "".join(f"- {{name: Card {n}, text: {n} {text}}}\n" for n, text in enumerate(texts))
    files = {"games/g/game.yaml": "format: 1\ntitle: G\n", "layouts/g/own.yaml": _SHADOWED}
    for name, text in (files | {"cards/g/deck.yaml": f"layout: own\ncards:\n{cards}"}).items():
        (scratch / name).parent.mkdir(parents=True)
        (scratch / name).write_text(text, "utf-8")
    (measure,) = in_turn([Command((PNPGEN, "build"), scratch)], 1)
    size = next(scratch.glob("output/*/*/cards.pdf")).stat().st_size / 1e6
    print(f"500 cards with text shadows: {measure.seconds:.1f} s, {size:.1f} MB")


def _editing(path: Path, value: str) -> Callable[[], object]:
    """`value` matches one value of one card, with what comes before it as its group."""
    source, numbers = path.read_text("utf-8"), count(10)
    return lambda: path.write_text(
        re.sub(value, rf"\g<1>{next(numbers)}", source, count=1), "utf-8"
    )
