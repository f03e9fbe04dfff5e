"""The released versions of a game, in releases/GAME/VERSION.json.

These files belong in git: with them, a fresh clone knows what players have in their boxes.
"""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Fault, Place, Report, Source
from generator.base.limits import MANIFEST_BYTES
from generator.base.paths import confined, shown
from generator.build.history import History
from generator.build.manifest import FORMAT, Json, serialized
from generator.load.encoding import read_bytes
from generator.project.folder import ProjectFolder
from generator.project.saving import replace_files
from generator.reprint.old_manifest import checked_manifest, read_manifest


class Version(NamedTuple):
    name: str
    after: list[str]  # the versions that were released before it, oldest first
    editions: list[Json]  # manifests, which may lack their placements


def released_versions(project: ProjectFolder, game: str) -> list[Version]:
    """Oldest first. It has those too that only the history knows."""
    stored = sorted(map(_read, _folder(project, game).glob("*.json")), key=lambda v: len(v.after))
    history, earlier = History(project), dict[str, Version]()
    for record in reversed(history.records(Report())):
        is_known = any(record.version == each.name for each in stored)
        if record.released and record.version and record.game == game and not is_known:
            text = history.manifest(record.build).decode(errors="replace")
            version = earlier.setdefault(record.version, Version(record.version, [*earlier], []))
            version.editions.append(read_manifest(Source(f"build {record.build}", text)))
    return [*earlier.values(), *stored]


def store(project: ProjectFolder, game: str, version: Version) -> Path:
    editions = (
        serialized({key: value for key, value in each.items() if key != "placements"}).rstrip()
        for each in version.editions
    )
    head = {"format": FORMAT, "game": game, "version": version.name, "after": version.after}
    data = b'%b, "editions": [\n%b\n]}\n' % (json.dumps(head).encode()[:-1], b",\n".join(editions))
    # The name must tell 1.0-a from 1.0_a, and be valid on every system.
    name = re.sub(r"[^a-z0-9._-]|^\.", lambda char: f"%{ord(char[0]):x}", version.name)
    replace_files({(path := _folder(project, game) / f"{name}.json"): data})
    return path


def edition_key(manifest: Json) -> tuple[object, ...]:
    """Manifests with one key have the same pieces, whatever their paper and ink."""
    keys = "language", "players", "min_players", "variant"
    return *map(manifest.get, keys), manifest["options"].get("skip_optional")


def most_alike(manifests: Iterable[Json], wanted: Json) -> Json | None:
    """Of those in the same language and variant, the nearest to the wanted one."""

    def likeness(each: Json) -> tuple[bool, ...]:
        same = (each.get(key) == wanted.get(key) for key in ("players", "min_players", "paper"))
        return *same, each["options"].get("ink") == wanted["options"].get("ink")

    keys = "language", "variant"
    usable = [each for each in manifests if all(each.get(k) == wanted.get(k) for k in keys)]
    return max(usable, key=likeness, default=None)


def _folder(project: ProjectFolder, game: str) -> Path:
    home = project.home.resolve()
    return confined(home / "releases" / game, home)


def _read(path: Path) -> Version:
    place = Place(Source(shown(path)))
    try:
        content = json.loads(read_bytes(path, MANIFEST_BYTES))
        editions = [checked_manifest(each, place) for each in content["editions"]]
        return Version(str(content["version"]), list(map(str, content["after"])), editions)
    except (ValueError, KeyError, TypeError, RecursionError):
        hint = "restore it from git; or delete it, and that version gets no update pack"
        raise Fault("this record of a release is damaged", hint, place, code="manifest") from None
