"""Vice City's figures for one number of players."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean, median

import pnpgen
from balance.figures import Figure, median_within, noise, seat_fairness, win_rates
from balance.vice_city.bot import Strategy
from balance.vice_city.game import Result, play
from balance.vice_city.loops import hunt
from balance.vice_city.rules import Rules, read_rules

ALL_ROUNDER = Strategy("all-rounder")
STRATEGIES = (
    ALL_ROUNDER,
    Strategy("landlord", property=1.8),
    Strategy("robber", heists=1.3, equipment=0, caution=0.3),
    Strategy("crew", equipment=1.8),
    Strategy("collector", mansion=1.6),
    Strategy("careful", caution=2.2),
)
ABSTAINERS = (
    Strategy("never buys property", property=0),
    Strategy("never pulls a heist", heists=0, equipment=0),
    Strategy("never visits the mansion", mansion=0),
)


def measure(edition: pnpgen.Edition, games: int, random: Random) -> list[Figure]:
    rules, players = read_rules(edition), edition.players
    hunter = hunt(rules, max(1, games // 300), random.getrandbits(32))
    bots = (*STRATEGIES, hunter)
    results = [play(rules, random.sample(bots, players), random) for _ in range(games)]
    alike = [play(rules, [ALL_ROUNDER] * players, random) for _ in range(games)]
    rounds = median(lengths := [result.rounds for result in results])
    timed_out = fmean(result.timed_out for result in results)
    events = sum((result.events for result in results), Counter[str]())
    police = events["police cards"] / games / players
    raids = fmean(result.events["full raids"] > 0 for result in results)
    heists = " / ".join(f"{events[heist.id] / games:.1f}" for heist in rules.heists)
    rates = win_rates((result.strategies, result.winners) for result in results)
    margin, strongest = max((narrowest_lead(results, bot.name), bot.name) for bot in bots)
    stops = {kind: events[f"stop at {kind}"] for kind in dict.fromkeys(rules.terrain)}
    slack, spread = noise(games), 3 / math.sqrt(games)  # of a share; of a mean
    return [
        Figure("Rounds, median", f"{rounds:g}", "9 to 15", median_within(lengths, 9, 15)),
        Figure(
            "Ended by the round limit", f"{timed_out:.1%}", "under 10%", timed_out < 0.1 + slack
        ),
        Figure("Police cards a player", f"{police:.1f}", "2 or more", police >= 2 - spread),
        Figure("Games with a full raid", f"{raids:.0%}", "5% or more", raids >= 0.05 - slack),
        *(_stops(kind, count / sum(stops.values())) for kind, count in stops.items()),
        Figure("Heists a game, easiest first", heists),
        seat_fairness("Wins by seat, %", (result.winners for result in results), players),
        seat_fairness("The same among all-rounders", (game.winners for game in alike), players),
        *(abstainer(rules, bot, players, games // 2, random) for bot in ABSTAINERS),
        Figure(
            "Best strategy against its closest rival",
            f"{margin:.0%} (`{strongest}`)",
            "70% or less",
            margin <= 0.7 + noise(games // 10),
        ),
        *(Figure(f"Wins of `{bot.name}`", f"{rates.get(bot.name, 0):.0%}") for bot in bots),
        Figure("The hunter's circuit", " ".join(rules.names[cell] for cell in hunter.circuit)),
    ]


def _stops(terrain: str, share: float) -> Figure:
    figure = Figure(f"Stops at `{terrain}`", f"{share:.1%}")
    if terrain in ("police", "beach"):
        return figure._replace(target="1% or more", met=share >= 0.01)
    return figure


def abstainer(rules: Rules, bot: Strategy, players: int, games: int, random: Random) -> Figure:
    """A way to play pays if a bot that does without it wins less than its share."""
    results = []
    for game in range(games):
        bots = [bot if seat == game % players else ALL_ROUNDER for seat in range(players)]
        results.append(play(rules, bots, random))
    rate = win_rates((result.strategies, result.winners) for result in results)[bot.name]
    return Figure(
        f"Wins of one who {bot.name}",
        f"{rate:.0%}",
        "under even",
        rate < 1 / players + noise(games),
    )


def narrowest_lead(results: Sequence[Result], name: str) -> float:
    """Its lowest share, over all rivals, of the games that both played and one of them won."""
    won: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for result in results:
        if name in result.strategies:
            winners = {result.strategies[seat] for seat in result.winners}
            if name in winners:
                won.update(set(result.strategies) - winners)
            else:
                lost.update(winners)
    return min((won[rival] / total for rival, total in (won + lost).items()), default=0)
