"""One game, turn by turn. The bots choose; this module applies the rules."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from balance.vice_city.bot import Bot, Strategy
from balance.vice_city.rules import Heist, Rules
from balance.vice_city.table import Boss, Table, destinations


class Result(NamedTuple):
    strategies: Sequence[str]
    winners: Sequence[int]
    rounds: int
    timed_out: bool
    events: Counter[str]


def play(rules: Rules, strategies: Sequence[Strategy], random: Random) -> Result:
    table = Table(rules, len(strategies), random)
    bots = [Bot(*pair, table) for pair in zip(strategies, table.bosses, strict=True)]
    names = [strategy.name for strategy in strategies]
    for number in range(1, rules.numbers.rounds + 1):
        for seat, bot in enumerate(bots):
            take_turn(table, bot)
            if has_won(table, bot.boss):
                return Result(names, [seat], number, False, table.events)
    scores = [(boss.prestige, boss.cash) for boss in table.bosses]
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    return Result(names, winners, rules.numbers.rounds, True, table.events)


def has_won(table: Table, boss: Boss) -> bool:
    return boss.prestige >= table.numbers.winning_prestige


def take_turn(table: Table, bot: Bot) -> None:
    boss, numbers = bot.boss, table.numbers
    if boss.missed_turns:
        boss.missed_turns -= 1
        boss.pending = [card for card in boss.pending if card.steps or boss.missed_turns]
        return
    rent = numbers.property_income + boss.bonus("plate")
    table.earn(boss, rent * len(boss.properties) + boss.bonus("pool"))
    table.change_heat(boss, -numbers.heat_decay)
    if move(table, bot):
        stop(table, bot)
    if not has_won(table, boss):
        act(table, bot)
    if not has_won(table, boss) and boss.heat >= numbers.wanted_heat:
        meet_police(table, bot, numbers.wanted_cards)


def move(table: Table, bot: Bot) -> bool:
    boss, rules = bot.boss, table.rules
    steps = table.roll(table.numbers.dice) + boss.bonus("supercar")
    steps -= sum(card.steps for card in boss.pending)
    boss.pending.clear()
    near = far = destinations(rules, boss.cell, steps)
    if "car" in boss.equipment:
        driven = destinations(rules, boss.cell, steps + rules.equipment["car"].amount)
        far = tuple(sorted({*near, *driven}))
    if not near:
        return False
    boss.cell = bot.choose_cell(near, far)
    if boss.cell not in near:
        boss.equipment.remove("car")
    return True


def stop(table: Table, bot: Bot) -> None:
    boss, numbers = bot.boss, table.numbers
    table.events[f"stop at {table.rules.terrain[boss.cell]}"] += 1
    match table.rules.terrain[boss.cell]:
        case "laundry":
            table.earn(boss, numbers.laundry_cash)
            table.change_heat(boss, -numbers.laundry_heat)
        case "police":
            meet_police(table, bot, numbers.police_cards)
            table.change_heat(boss, numbers.police_heat)
            boss.prestige += numbers.police_prestige
        case "mansion" if table.may_take_treasure(boss):
            for _ in range(numbers.treasure_cards):
                if table.may_take_treasure(boss):
                    boss.treasures.append(table.treasures.pop())
                    boss.prestige += boss.treasures[-1].prestige
                    table.events["treasures"] += 1
            if not has_won(table, boss):
                table.change_heat(boss, numbers.treasure_heat)


def act(table: Table, bot: Bot) -> None:
    boss, numbers = bot.boss, table.numbers
    for _ in range(numbers.action_points // numbers.action_cost):
        match table.rules.terrain[boss.cell]:
            case "laundry":
                table.change_heat(boss, -numbers.laundry_cooling)
            case "beach":
                table.change_heat(boss, -numbers.beach_cooling)
                table.earn(boss, numbers.beach_cash)
            case "property" if boss.cell not in table.owned and boss.cash >= numbers.property_cost:
                if bot.property_worth() > 0:
                    boss.cash -= numbers.property_cost
                    boss.prestige += numbers.property_prestige
                    boss.properties.append(boss.cell)
                    table.owned.add(boss.cell)
                    table.events["properties"] += 1
            case "arms":
                for name in bot.shopping_list()[:1]:
                    boss.cash -= table.rules.equipment[name].cost
                    boss.equipment.append(name)
                    table.events["equipment"] += 1
            case "heist" if not has_won(table, boss):
                _, heist = bot.best_heist()
                if heist:
                    rob(table, bot, heist)


def rob(table: Table, bot: Bot, heist: Heist) -> None:
    boss, numbers, equipment = bot.boss, table.numbers, table.rules.equipment
    table.events[heist.id] += 1
    boss.cash -= heist.stake
    boss.equipment = bot.kept_after(heist)
    needed = heist.roll
    if "rifle" in boss.equipment:
        boss.equipment.remove("rifle")
        needed -= equipment["rifle"].amount
    roll = table.roll(numbers.heist_dice)
    if roll < needed and "thug" in boss.equipment:
        boss.equipment.remove("thug")
        roll = max(table.roll(numbers.heist_dice) for _ in range(equipment["thug"].amount))
    if roll >= needed:
        table.earn(boss, heist.cash)
        boss.prestige += heist.prestige
        if not has_won(table, boss):
            table.change_heat(boss, numbers.heist_heat)
    else:
        boss.cash = max(0, boss.cash - heist.loss)
        table.change_heat(boss, heist.heat)


def meet_police(table: Table, bot: Bot, cards: int) -> None:
    boss = bot.boss
    for _ in range(cards):
        trouble = table.draw_trouble()
        answer = bot.answer(trouble)
        if answer == "bribe":
            boss.cash -= trouble.bribe
        elif answer == "suffer":
            table.suffer(boss, trouble)
        else:
            boss.equipment.remove(answer)
