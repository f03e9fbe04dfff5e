"""Who a box is for: one number of players, or a range of them."""

from collections.abc import Collection
from itertools import groupby

from generator.base.messages import counted


class PlayerRange(int):
    """As a number it is its largest."""

    fewest: int


def player_range(fewest: int, most: int) -> int:
    if fewest >= most:
        return most
    players = PlayerRange(most)
    players.fewest = fewest
    return players


def numbers_in(players: int) -> range:
    return range(players.fewest if isinstance(players, PlayerRange) else players, players + 1)


def as_flag(players: int) -> str:
    """As `--players` takes it: 4, or 2-4."""
    return "-".join(map(str, dict.fromkeys((numbers_in(players)[0], int(players)))))


def in_words(players: int) -> str:
    return counted(as_flag(players), "player")


def player_mark(users: Collection[int], box: Collection[int]) -> str:
    """Such as 3+, 1 or 2–3. Empty if they are all the numbers that the box is for."""
    if len(users) == len(box):
        return ""
    runs = [
        [n for _, n in run] for _, run in groupby(enumerate(sorted(users)), lambda e: e[1] - e[0])
    ]

    def text(run: list[int]) -> str:
        if len(run) == 1:
            return str(run[0])
        return f"{run[0]}+" if run[-1] == max(box) else f"{run[0]}–{run[-1]}"

    return ", ".join(map(text, runs))
