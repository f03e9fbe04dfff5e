"""What an expansion takes over from the game that it extends."""

from collections.abc import Collection

from generator.load import keys
from generator.load.nodes import Map, Node

# The keys that are not inherited, of game.yaml and of a set.
OWN_GAME_KEYS = ("title", "version", "sets", "checks", "box", "extends")
OWN_SET_KEYS = (*keys.KINDS, "rows", *keys.SPREADSHEET)


def inherited(base: Map, own: Map, not_inherited: Collection[str] = ()) -> Map:
    """Both maps' entries. Where both have a map, those are merged too; otherwise `own` wins."""
    entries: dict[str, Node] = {k: v for k, v in base.entries.items() if k not in not_inherited}
    for key, node in own.entries.items():
        old = entries.get(key)
        if isinstance(old, Map) and isinstance(node, Map) and _are_alike(key, old, node):
            node = inherited(old, node)
        entries[key] = node
    places = {key: own.key_places.get(key) or base.key_places[key] for key in entries}
    return Map(entries, places, own.place)


def _are_alike(key: str, old: Map, new: Map) -> bool:
    if key == "back" and "layout" in new.entries:  # which need not have the other's fields
        return False
    return old.is_by_players == new.is_by_players
