"""Part of a box: `--only SET[/ID]`, and the folder that it goes in."""

from collections.abc import Sequence

from generator.base.diagnostics import UsageError, suggest
from generator.project.folder import LoadedGame


def check_selection(only: Sequence[str], games: Sequence[LoadedGame]) -> None:
    """Raises UsageError for a set or piece that none of the games has."""
    if not only or any(loaded.errors for loaded in games):
        return
    sets = [found for loaded in games for found in loaded.game.sets.values()]
    known = {found.name for found in sets} | {f"{s.name}/{id}" for s in sets for id in s.pieces}
    for wanted in only:
        if "/".join(wanted.split("/")[:2]) not in known:
            choices = "the sets are " + ", ".join(found.name for found in sets)
            raise UsageError(f"--only: there is no `{wanted}`; {suggest(wanted, known, choices)}")


def is_selected(piece_id: str, only: Sequence[str]) -> bool:
    return not only or any(f"{piece_id}/".startswith(f"{wanted}/") for wanted in only)


def folder_ending(draft: bool, since: str | None, only: Sequence[str]) -> str:
    """Ends the folder's name, so that a partial build never replaces a whole one."""
    return "-draft" if draft else "-reprint" if since is not None else "-partial" if only else ""
