"""The loop hunter: it looks for a circuit of cells that wins fast when walked over and over."""

from collections.abc import Iterable
from itertools import combinations
from random import Random
from statistics import fmean

from balance.vice_city.bot import Strategy
from balance.vice_city.game import play
from balance.vice_city.rules import Rules

LONGEST = 5
FINALISTS = 6


def hunt(rules: Rules, games: int, seed: int) -> Strategy:
    """Tries every pair of cells, then adds the best stop to the best circuit while that helps."""

    def rounds(circuit: tuple[int, ...], games: int) -> float:
        random = Random(seed)  # the same dice for every circuit
        alone = [Strategy("loop hunter", caution=0.3, circuit=circuit)]
        return fmean(play(rules, alone, random).rounds for _ in range(games))

    def fastest(circuits: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
        ranked = sorted(circuits, key=lambda circuit: rounds(circuit, games))
        return min(ranked[:FINALISTS], key=lambda circuit: rounds(circuit, 8 * games))

    cells = [cell for cell, kind in enumerate(rules.terrain) if kind not in ("road", "police")]
    best = fastest(combinations(cells, 2))
    while len(best) < LONGEST:
        places = range(len(best) + 1)
        longer = fastest((*best[:at], cell, *best[at:]) for cell in cells for at in places)
        if rounds(longer, 8 * games) >= rounds(best, 8 * games):
            break
        best = longer
    return Strategy("loop hunter", caution=0.3, circuit=best)
