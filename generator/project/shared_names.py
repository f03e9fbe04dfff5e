"""Where a game uses its `words` and `rules`."""

from collections import defaultdict
from pathlib import PurePath

from generator.load.model import Game
from generator.load.nodes import scalars
from generator.resolve.printed import layout_nodes, value_nodes
from generator.resolve.templates.uses import uses


def shared_names(source: str) -> set[str]:
    """Each `words.NAME` and `rules.NAME` that a text's templates read."""
    paths = uses(source).paths
    return {".".join(path[:2]) for path in paths if path[0] in ("words", "rules") and path[1:]}


def shared_name_of(address: str) -> str:
    """`rules.aid` for the phrase `game:rules.aid.name`."""
    return ".".join(address.removeprefix("game:").split(".")[:2])


def files_by_shared_name(game: Game) -> dict[str, set[str]]:
    users = defaultdict(set)
    for node in (*value_nodes(game), *layout_nodes(game)):
        for _, scalar in scalars(node):
            for name in shared_names(scalar.text) if scalar.is_template else ():
                users[name].add(PurePath(scalar.place.source.path).name)
    return users
