"""Eco Town's figures for one number of players."""

from random import Random
from statistics import fmean, median

import pnpgen
from balance.eco_town.game import play
from balance.eco_town.rules import read_rules
from balance.eco_town.strategies import STRATEGIES
from balance.figures import Figure, fairness, median_within, noise, seat_fairness, win_rates


def measure(edition: pnpgen.Edition, games: int, random: Random) -> list[Figure]:
    rules, players = read_rules(edition), edition.players
    results = [play(rules, random.choices(STRATEGIES, k=players), random) for _ in range(games)]
    turns, slack = median(lengths := [result.turns for result in results]), noise(games)
    eliminations = fmean(result.eliminated > 0 for result in results)
    shared = fmean(len(result.winners) > 1 for result in results)
    characters = win_rates((result.characters, result.winners) for result in results)
    strategies = win_rates((result.strategies, result.winners) for result in results)
    return [
        Figure("Turns, median", f"{turns:g}", "30 to 60", median_within(lengths, 30, 60)),
        Figure(
            "Someone is eliminated", f"{eliminations:.0%}", "over 50%", eliminations > 0.5 - slack
        ),
        Figure("Shared wins", f"{shared:.0%}", "under 25%", shared < 0.25 + slack),
        seat_fairness("Wins by seat, %", (result.winners for result in results), players),
        fairness(
            "Wins by character", characters, players, games * players // len(rules.characters)
        ),
        *(
            Figure(f"Wins of `{bot.name}`", f"{strategies.get(bot.name, 0):.0%}")
            for bot in STRATEGIES
        ),
    ]
