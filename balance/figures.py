"""Figures with their targets, and the counting that both games share."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

FAIR = 0.07  # how far a seat or a character may be from an even share of the wins


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
    met: bool = True


def noise(games: int) -> float:
    """Two standard errors of a share, at most. A target is missed only by more than this."""
    return 1 / math.sqrt(max(1, games))


def median_within(values: Sequence[int], least: int, most: int) -> bool:
    outside = max(sum(each < least for each in values), sum(each > most for each in values))
    return outside / len(values) <= 0.5 + noise(len(values))


def win_rates(games: Iterable[tuple[Sequence[str], Sequence[int]]]) -> dict[str, float]:
    """From each game's label for each seat, and its winning seats. A shared win is split."""
    played: Counter[str] = Counter()
    won: dict[str, float] = {}
    for labels, winners in games:
        played.update(labels)
        for seat in winners:
            won[labels[seat]] = won.get(labels[seat], 0) + 1 / len(winners)
    return {label: won.get(label, 0) / played[label] for label in sorted(played)}


def fairness(name: str, rates: dict[str, float], players: int, games: int) -> Figure:
    value = f"{100 * min(rates.values()):.0f}–{max(rates.values()):.0%}"
    fair = all(abs(rate - 1 / players) <= FAIR + noise(games) for rate in rates.values())
    return Figure(name, value, f"even ± {100 * FAIR:.0f} points", fair)


def seat_fairness(name: str, winners: Iterable[Sequence[int]], players: int) -> Figure:
    seats = [str(seat) for seat in range(players)]
    games = [(seats, won) for won in winners]
    rates = win_rates(games)
    in_order = " / ".join(f"{100 * rates[seat]:.0f}" for seat in seats)
    return fairness(name, rates, players, len(games))._replace(value=in_order)


def markdown_table(columns: dict[int, list[Figure]]) -> str:
    """A row for each figure, and a column for each number of players."""
    rows = [["", "Target", *(f"{players} players" for players in columns)]]
    rows.append(["---"] * len(rows[0]))
    for figures in zip(*columns.values(), strict=True):
        values = (
            figure.value if figure.met else f"**{figure.value} (missed)**" for figure in figures
        )
        rows.append([figures[0].name, figures[0].target, *values])
    if not any(row[1] for row in rows[2:]):
        rows = [[row[0], *row[2:]] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
