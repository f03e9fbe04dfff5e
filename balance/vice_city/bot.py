"""A bot weighs each choice in points of prestige, and takes the best."""

import functools
from collections.abc import Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from balance.vice_city.rules import Heist, Rules, Trouble
from balance.vice_city.table import Boss, Table

PACE = 2.6  # prestige in an average turn, to judge how long a game has to run
TROUBLE = 1.1  # what an average police card costs
ENOUGH_CASH = 10  # cash beyond this is worth little


class Strategy(NamedTuple):
    """Factors on the worth of each way to play. With 0 the bot never takes it."""

    name: str
    property: float = 1
    heists: float = 1
    mansion: float = 1
    equipment: float = 1
    caution: float = 1
    circuit: tuple[int, ...] = ()  # cells to visit over and over, whatever else is on offer


@functools.cache
def chance(dice: int, needed: int, rerolls: int) -> float:
    hit = fmean(sum(roll) >= needed for roll in product(range(1, 7), repeat=dice))
    return 1 - (1 - hit) ** (1 + rerolls)


@functools.cache
def nearness(rules: Rules, terrain: str) -> tuple[float, ...]:
    """For each cell, the chance that the next roll reaches another cell of that terrain."""
    targets = rules.cells(terrain)
    return tuple(
        max((chance(rules.numbers.dice, row[cell], 0) for cell in targets if row[cell]), default=0)
        for row in rules.distances
    )


class Bot:
    def __init__(self, strategy: Strategy, boss: Boss, table: Table) -> None:
        self.strategy, self.boss, self.table = strategy, boss, table
        self.rules, self.numbers = table.rules, table.numbers
        self.stops = 0
        self.turns_left = self.numbers.winning_prestige / PACE

    def choose_cell(self, near: Sequence[int], far: Sequence[int]) -> int:
        """`far` needs the sports car."""
        leader = max(boss.prestige for boss in self.table.bosses)
        self.turns_left = (self.numbers.winning_prestige - leader) / PACE
        if self.strategy.circuit:
            return self.follow_circuit(near)
        worths = self.terrain_worths()
        terrain, owned, noise = self.rules.terrain, self.table.owned, self.table.random.random
        mansion, heist = nearness(self.rules, "mansion"), nearness(self.rules, "heist")
        pull = 0.3 * max(0, worths["mansion"])

        def worth(cell: int) -> float:
            here = 0 if cell in owned else worths.get(terrain[cell], 0)
            next_turn = pull * mansion[cell] + 0.3 * heist[cell]
            return here + next_turn - (cell not in near) + noise() / 20

        return max(far, key=worth)

    def follow_circuit(self, cells: Sequence[int]) -> int:
        circuit, terrain = self.strategy.circuit, self.rules.terrain
        for _ in circuit:  # pass over stops that can pay no more
            target = circuit[self.stops % len(circuit)]
            spent = terrain[target] == "mansion" and not self.table.may_take_treasure(self.boss)
            if not spent and target not in self.table.owned:
                break
            self.stops += 1
        self.stops += target in cells
        distances = self.rules.distances[target]
        return min(cells, key=lambda cell: (terrain[cell] == "police", distances[cell]))

    def terrain_worths(self) -> dict[str, float]:
        numbers = self.numbers
        actions = numbers.action_points // numbers.action_cost
        laundry = numbers.laundry_heat + actions * numbers.laundry_cooling
        idle = self.heat_worth(0)
        worths = {
            "laundry": self.cash_worth(numbers.laundry_cash) + self.heat_worth(-laundry) - idle,
            "beach": self.heat_worth(-actions * numbers.beach_cooling)
            - idle
            + self.cash_worth(actions * numbers.beach_cash),
            "police": self.heat_worth(numbers.police_heat)
            - idle
            - TROUBLE * numbers.police_cards
            + self.prestige_worth(numbers.police_prestige),
            "heist": self.best_heist()[0],
            "arms": self.shopping_worth(),
            "mansion": 0.0,
        }
        if self.boss.cash >= numbers.property_cost:
            worths["property"] = self.property_worth()
        if self.table.may_take_treasure(self.boss):
            prize = fmean(self.prestige_worth(card.prestige) for card in self.table.treasures)
            prize += self.heat_worth(numbers.treasure_heat) - idle
            worths["mansion"] = self.strategy.mansion * prize if self.strategy.mansion else -9
        return worths

    def prestige_worth(self, prestige: int) -> float:
        wins = self.boss.prestige + prestige >= self.numbers.winning_prestige
        return prestige + 10 * wins

    def cash_worth(self, change: int) -> float:
        before, after = self.boss.cash, max(0, self.boss.cash + change)
        needed = min(after, ENOUGH_CASH) - min(before, ENOUGH_CASH)
        return (0.25 * needed + 0.08 * (after - before)) * min(1, self.turns_left / 3)

    def heat_worth(self, change: int) -> float:
        """Never above 0: what it costs to end the turn with this much more heat."""
        boss, numbers = self.boss, self.numbers
        heat, cost = max(0, boss.heat + change), 0.0
        if heat >= self.table.heat_limit(boss):
            heat = numbers.raid_heat
            cost = self.property_loss() - self.cash_worth(-numbers.raid_cash)
        cost += 0.3 * heat * min(1, self.turns_left / 4)
        cost += TROUBLE * numbers.wanted_cards * (heat >= numbers.wanted_heat)
        return -self.strategy.caution * cost

    def rent_worth(self) -> float:
        return 0.2 * self.numbers.property_income * self.turns_left

    def property_loss(self) -> float:
        return self.rent_worth() if self.boss.properties else 0

    def property_worth(self) -> float:
        gain = self.prestige_worth(self.numbers.property_prestige) + self.rent_worth()
        return self.strategy.property * gain + self.cash_worth(-self.numbers.property_cost) - 0.01

    def kept_after(self, heist: Heist, hand: Sequence[str] | None = None) -> list[str]:
        """The hand once the heist is paid for, which keeps what helps with the roll if it can."""
        hand = self.boss.equipment if hand is None else hand
        helpers = [name for name in ("thug", "rifle") if name in hand]
        rest = list(hand)
        for name in helpers:
            rest.remove(name)
        return (helpers + rest)[: len(hand) - heist.equipment]

    def best_heist(self, bought: Sequence[str] = ()) -> tuple[float, Heist | None]:
        numbers, equipment = self.numbers, self.rules.equipment
        hand = [*self.boss.equipment, *bought]
        cash = self.boss.cash - sum(equipment[name].cost for name in bought)
        best: tuple[float, Heist | None] = (0, None)
        for heist in self.rules.heists if self.strategy.heists else ():
            if heist.stake > cash or heist.equipment > len(hand):
                continue
            kept = self.kept_after(heist, hand)
            easier = equipment["rifle"].amount if "rifle" in kept else 0
            rerolls = equipment["thug"].amount if "thug" in kept else 0
            odds = chance(numbers.heist_dice, heist.roll - easier, rerolls)
            won = self.strategy.heists * self.prestige_worth(heist.prestige)
            won += self.cash_worth(heist.cash - heist.stake) + self.heat_worth(numbers.heist_heat)
            lost = self.cash_worth(-heist.stake - heist.loss) + self.heat_worth(heist.heat)
            worth = odds * won + (1 - odds) * lost - self.heat_worth(0) - 0.3 * heist.equipment
            if worth > best[0]:
                best = (worth, heist)
        return best

    def shopping_list(self) -> list[str]:
        """What to buy this turn, leaving the stake for a heist."""
        wanted = ["thug", "rifle", "thug", "vest", "car", "goggles", "hacker"]
        for name in self.boss.equipment:
            if name in wanted:
                wanted.remove(name)
        if len(self.boss.equipment) == 1:
            wanted.sort(key=lambda name: name == "rifle")
        room = min(4, round(3 * self.strategy.equipment)) - len(self.boss.equipment)
        room = min(room, self.numbers.action_points // self.numbers.action_cost)
        cash = self.boss.cash - self.rules.heists[len(self.rules.heists) // 2].stake
        bought: list[str] = []
        for name in dict.fromkeys(wanted):
            if len(bought) < room and self.table.for_sale(name):
                cost = self.rules.equipment[name].cost
                if cost <= cash:
                    cash -= cost
                    bought.append(name)
        return bought

    def shopping_worth(self) -> float:
        bought = self.shopping_list()
        if not bought:
            return 0
        gain = self.best_heist(bought)[0] - self.best_heist()[0]
        price = sum(self.rules.equipment[name].cost for name in bought)
        return self.strategy.equipment * (gain + 0.4 * len(bought)) + self.cash_worth(-price) / 2

    def answer(self, trouble: Trouble) -> str:
        """The equipment to play, or else "bribe" or "suffer"."""
        boss = self.boss
        harm = self.cash_worth(-trouble.cash)
        if trouble.properties and boss.properties:
            harm = -self.property_loss()
        harm -= min(boss.prestige, trouble.prestige) + PACE * trouble.turns + 0.2 * trouble.steps
        worths = {"suffer": harm + self.heat_worth(trouble.heat) - self.heat_worth(0)}
        if 0 < trouble.bribe <= boss.cash:
            worths["bribe"] = self.cash_worth(-trouble.bribe)
        for name in trouble.countered_by:
            if name in boss.equipment:
                worths[name] = -1.5 if name in ("thug", "rifle") else -0.4
        return max(worths, key=lambda answer: worths[answer])
