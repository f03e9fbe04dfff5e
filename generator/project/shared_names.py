"""Where a game uses its `words` and `rules`."""

import re
from collections import defaultdict
from pathlib import PurePath

from generator.project.folder import LoadedGame

SHARED_NAME = re.compile(r"\b(?:words|rules)\.\w+")


def files_by_shared_name(loaded: LoadedGame) -> dict[str, set[str]]:
    """The names of the files that mention each `words.NAME` and `rules.NAME`."""
    game = loaded.game
    places = [layout.place for layout in game.layouts.loaded.values()]
    places += [part.place for part in game.theme.parts.values()]
    for found in (*game.sets.values(), *game.tables.values()):
        places += [found.title.place, *(piece.place for piece in found.pieces.values())]
    places += [loaded.rulebook.place] if loaded.rulebook else []
    users = defaultdict(set)
    for source in {place.source for place in places}:
        for name in SHARED_NAME.findall(source.text):
            users[name].add(PurePath(source.path).name)
    return users
