"""What lies on the table during a game, and the ways in which the rules change it."""

import functools
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from balance.vice_city.rules import Rules, Treasure, Trouble


@dataclass(eq=False)
class Boss:
    cell: int
    cash: int
    heat: int
    prestige: int
    properties: list[int] = field(default_factory=list)
    equipment: list[str] = field(default_factory=list)
    treasures: list[Treasure] = field(default_factory=list)
    pending: list[Trouble] = field(default_factory=list)
    missed_turns: int = 0

    def bonus(self, treasure: str) -> int:
        return sum(card.amount for card in self.treasures if card.id == treasure)


class Table:
    def __init__(self, rules: Rules, players: int, random: Random) -> None:
        self.rules, self.numbers, self.random = rules, rules.numbers, random
        numbers, home = rules.numbers, rules.cells("hideout")[0]
        self.bosses = [
            Boss(home, numbers.start_cash, numbers.start_heat, seat * numbers.head_start)
            for seat in range(players)
        ]
        self.all_cash = numbers.bank_cash + numbers.start_cash * players
        self.treasures = random.sample(rules.treasures, len(rules.treasures))
        self.troubles: list[Trouble] = []
        self.owned: set[int] = set()
        self.events: Counter[str] = Counter()

    def roll(self, dice: int) -> int:
        return sum(self.random.randint(1, 6) for _ in range(dice))

    def earn(self, boss: Boss, cash: int) -> None:
        boss.cash += min(cash, self.all_cash - sum(other.cash for other in self.bosses))

    def for_sale(self, equipment: str) -> bool:
        held = sum(boss.equipment.count(equipment) for boss in self.bosses)
        return equipment in self.rules.equipment and held < self.rules.equipment[equipment].copies

    def may_take_treasure(self, boss: Boss) -> bool:
        limit = self.numbers.treasure_limit
        return bool(self.treasures) and not (limit and len(boss.treasures) >= limit)

    def heat_limit(self, boss: Boss) -> int:
        return self.numbers.heat_limit + boss.bonus("yacht")

    def change_heat(self, boss: Boss, change: int) -> None:
        boss.heat = max(0, boss.heat + change)
        if change > 0 and boss.heat >= self.heat_limit(boss):
            self.events["full raids"] += 1
            boss.cash = max(0, boss.cash - self.numbers.raid_cash)
            self.lose_properties(boss, self.numbers.raid_properties)
            boss.heat = self.numbers.raid_heat

    def lose_properties(self, boss: Boss, number: int) -> None:
        if boss.properties and "vest" in boss.equipment:
            boss.equipment.remove("vest")
            number -= self.rules.equipment["vest"].amount
        for _ in range(min(number, len(boss.properties))):
            self.owned.remove(boss.properties.pop())

    def draw_trouble(self) -> Trouble:
        if not self.troubles:
            self.troubles = self.random.sample(self.rules.troubles, len(self.rules.troubles))
            for held in (card for boss in self.bosses for card in boss.pending):
                self.troubles.remove(held)
        self.events["police cards"] += 1
        return self.troubles.pop()

    def suffer(self, boss: Boss, trouble: Trouble) -> None:
        if trouble.steps or trouble.turns:
            boss.pending.append(trouble)
            boss.missed_turns += trouble.turns
        if trouble.properties and boss.properties:
            self.lose_properties(boss, trouble.properties)
        else:
            boss.cash = max(0, boss.cash - trouble.cash)
        boss.prestige = max(0, boss.prestige - trouble.prestige)
        self.change_heat(boss, trouble.heat)


@functools.cache
def destinations(rules: Rules, start: int, steps: int) -> tuple[int, ...]:
    """Where a move can end, with one further move from a highway."""

    def ends(cell: int, steps: int) -> set[int]:
        # Spare steps can be used up in pairs, by doubling back.
        spare = (steps - far for far in rules.distances[cell])
        exact = rules.numbers.exact_steps
        return {end for end, left in enumerate(spare) if left >= 0 and not (exact and left % 2)}

    reached = ends(start, steps) - {start}
    for highway in reached.intersection(rules.cells("highway")):
        reached |= ends(highway, rules.numbers.highway_steps)
    return tuple(sorted(reached - {start}))
