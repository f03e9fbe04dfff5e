"""`python -m balance`: prints each game's figures, and exits 1 if `house` misses a target."""

from random import Random

import click

import pnpgen
from balance.eco_town.measure import measure as measure_eco_town
from balance.figures import Figure, markdown_table
from balance.vice_city.measure import measure as measure_vice_city

MEASURES = {"eco-town": measure_eco_town, "vice-city": measure_vice_city}
TUNED = "house"  # the variant that is held to the targets


def _figures(edition: pnpgen.Edition, games: int, seed: int) -> list[Figure]:
    found = MEASURES[edition.game](edition, games, Random(f"{seed}/{edition.players}"))
    return found if edition.variant == TUNED else [Figure(*each[:2]) for each in found]


@click.command()
@click.argument("names", metavar="[GAME]...", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option(
    "--games",
    type=click.IntRange(min=10),
    default=2000,
    show_default=True,
    help="Games for each number of players.",
)
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same figures.")
@click.option("--project", "folder", metavar="DIR", help="A project with an edited copy of a game.")
def main(names: tuple[str, ...], games: int, seed: int, folder: str | None) -> None:
    """Let bots play the bundled games, and compare the figures with their targets."""
    missed = False
    try:
        project = pnpgen.open(folder)
        for name in names or [name for name in MEASURES if name in project.games]:
            for variant in (None, TUNED):
                editions = project.editions(name, players="all", variant=variant)
                columns = {e.players: _figures(e, games, seed) for e in editions}
                title = f"{name}, {variant or 'original'}"
                click.echo(f"{title}: {games} games for each number of players, seed {seed}\n")
                click.echo(f"{markdown_table(columns)}\n")
                missed |= not all(figure.met for column in columns.values() for figure in column)
    except (pnpgen.ProjectError, pnpgen.UsageError, NotImplementedError) as error:
        raise click.ClickException(str(error)) from error
    if missed:
        raise click.ClickException("a target is missed")


if __name__ == "__main__":
    main()
