"""A generated deck whose every card reads the whole set."""

import os
from pathlib import Path

from benchmarks.measure import PNPGEN, Command, in_turn

ROUNDS = int(os.environ.get("ROUNDS", "5"))
DECK = """
cards:
  - each: {n: "{{ range(CARDS) }}"}
    name: "Card {{ n }}"
    cost: "{{ n % 8 }}"
    text: "One of {{ set | where('cost', cost) | total }} cards of this cost."
    flavor: "{{ '%04d' | format(position) }}/{{ set | total }}"
"""


def generated(scratch: Path) -> None:
    folders = [scratch / "3600", scratch / "360"]
    for folder in folders:
        deck = DECK.replace("CARDS", folder.name)
        for name, text in {"games/g/game.yaml": "format: 1", "cards/g/deck.yaml": deck}.items():
            (folder / name).parent.mkdir(parents=True)
            (folder / name).write_text(text, encoding="utf-8")
    for verb in ("list", "build"):
        many, few = (
            m.cpu_seconds for m in in_turn([Command((PNPGEN, verb), f) for f in folders], ROUNDS)
        )
        print(f"{verb}, 3,600 / 360 cards, CPU seconds: {many:.2f} / {few:.2f} = {many / few:.2f}")
