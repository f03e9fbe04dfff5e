"""The builds that a project remembers, in its .pnpgen/ folder.

    builds/ID.json         the record: edition, date, and each source file's hash
    manifests/ID.json.gz   the build's manifest
    files/HASH             a source file, stored once however many builds used it

Only small pictures are stored. Of the others the record has just the hash.

Later releases read this, so it may gain keys but not change them. Each file appears whole, and
the record last, so that builds running at once need no lock.
"""

import json
import os
import re
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Fault, Report
from generator.base.file_digests import file_digest
from generator.base.paths import BUNDLED, FONTS, SPREADSHEETS, TEXTS, confined, shown
from generator.layout.compositor import Compositor
from generator.load.catalog.files import project_catalog_files
from generator.load.encoding import read_bytes
from generator.load.folders import game_folders
from generator.project.folder import ProjectFolder

FOLDER = ".pnpgen"
FORMAT = 1
_FROM_MANIFEST = ("build", "game", "language", "players", "paper", "options")
_GZIP = 31
_SMALL_PICTURE_BYTES = 50_000
_PICTURES_BYTES = 250_000  # of all the pictures that one build stores
_HASH = re.compile(r"[0-9a-f]{32}")


class BuildRecord(NamedTuple):
    build: str
    date: str  # when it was last built: ISO 8601, in UTC
    game: str
    language: str
    players: int
    paper: str
    options: dict[str, Any]
    since: dict[str, Any]  # empty unless it is a reprint
    sheets: int
    sources: dict[str, str]
    version: str = ""  # the game's
    released: bool = False  # `release` has made it
    variant: str = ""
    min_players: int = 0  # of a box for a range

    @property
    def local_time(self) -> str:
        return f"{datetime.fromisoformat(self.date).astimezone():%Y-%m-%d %H:%M}"


# Of a BuildRecord's fields.
_TYPES = (str, str, str, str, int, str, dict, dict, int, dict, str, bool, str, int)


class History:
    def __init__(self, project: ProjectFolder) -> None:
        self._root, self._home = project.root, project.home.resolve()
        self._folder = self._home / FOLDER

    def remember(
        self,
        manifest: dict[str, Any],
        serialized: bytes,
        sheets: int,
        sources: Iterable[Path],
        report: Report,
        *,
        released: bool = False,
    ) -> None:
        """The build is on disk by now, so a history that cannot be written is only a warning."""
        build = manifest["build"]
        try:
            if not self._folder.exists():
                self._write(".gitignore", b"*\n")
            with suppress(Fault):
                released = released or ("version" in manifest and self.record(build).released)
            record = BuildRecord(
                **{key: manifest[key] for key in _FROM_MANIFEST},
                date=datetime.now(UTC).isoformat(),
                since=manifest.get("since", {}),
                sheets=sheets,
                sources=self._keep_sources(list(sources)),
                version=manifest.get("version", ""),
                released=released,
                variant=manifest.get("variant", ""),
                min_players=manifest.get("min_players", 0),
            )
            self._write(f"manifests/{build}.json.gz", zlib.compress(serialized, 1, _GZIP))
            text = json.dumps({"format": FORMAT, **record._asdict()}, indent=1)
            self._write(f"builds/{build}.json", text.encode())
        except (OSError, Fault) as error:
            reason = error.strerror if isinstance(error, OSError) else error.message
            message = f"the build is written, but {shown(self._folder)} cannot keep it: {reason}"
            hint = "make that a folder you may write to, or keep manifest.json for --since"
            report.warn(Fault(message, hint, code="history"))

    def ids(self) -> list[str]:
        with suppress(OSError):
            names = os.listdir(self._folder / "builds")
            return sorted(name[:-5] for name in names if re.fullmatch(r"[0-9a-f]+\.json", name))
        return []

    def records(self, report: Report) -> list[BuildRecord]:
        """Newest first. One that cannot be read is left out, with a warning."""
        records = []
        for build in self.ids():
            try:
                records.append(self.record(build))
            except Fault as fault:
                report.warn(fault)
        return sorted(records, key=lambda record: record.date, reverse=True)

    def record(self, build: str) -> BuildRecord:
        name = f"builds/{build}.json"
        with suppress(ValueError, KeyError, TypeError, RecursionError, OverflowError):
            content = json.loads(self._read(name, limits.TEXT_FILE_BYTES))
            if content["format"] > FORMAT:
                message = f"build {build} was remembered by a later pnpgen"
                raise Fault(message, "upgrade pnpgen", code="history")
            record = BuildRecord(**{k: content[k] for k in BuildRecord._fields if k in content})
            if tuple(map(type, record)) == _TYPES and record.local_time:
                return record
        raise self._damaged(name)

    def manifest(self, build: str) -> bytes:
        name = f"manifests/{build}.json.gz"
        with suppress(zlib.error, Fault):
            unpacker = zlib.decompressobj(_GZIP)
            data = unpacker.decompress(
                self._read(name, limits.MANIFEST_BYTES), limits.MANIFEST_BYTES
            )
            if unpacker.eof:
                return data
        raise self._damaged(name)

    def restore(self, record: BuildRecord, folder: Path) -> None:
        """Put the build's source files into an empty folder, as far as they can be found.

        A file that the history does not hold is taken from the project, if it is unchanged.
        """
        for name, digest in record.sources.items():
            if is_relative(name) and _HASH.fullmatch(str(digest)):
                with suppress(OSError, ValueError, Fault):
                    path = confined(self._folder / "files" / digest, self._home)
                    if not path.exists():
                        path = confined(self._root / name, self._root)
                    if path.is_file() and _digest(path) == digest:
                        (folder / name).parent.mkdir(parents=True, exist_ok=True)
                        shutil.copyfile(path, folder / name)

    def _keep_sources(self, paths: list[Path]) -> dict[str, str]:
        """Store the files, and return their hashes by name."""
        sizes, room = {path: path.stat().st_size for path in paths}, _PICTURES_BYTES
        hashes = {}
        for path in sorted(paths, key=sizes.__getitem__):
            hashes[path] = digest = _digest(path)
            if path.suffix.lower() not in (*TEXTS, *SPREADSHEETS, *FONTS):
                room -= sizes[path]
                if room < 0 or sizes[path] > _SMALL_PICTURE_BYTES:
                    continue
            if digest and not (self._folder / "files" / digest).exists():
                self._write(f"files/{digest}", path.read_bytes())
        return {path.relative_to(self._root).as_posix(): hashes[path] for path in paths}

    def _read(self, name: str, most: int) -> bytes:
        return read_bytes(confined(self._folder / name, self._home), most)

    def _write(self, name: str, data: bytes) -> None:
        """Unlike `replace_files`, without waiting for the disk: every build writes here."""
        path = self._folder / name
        confined(path.parent, self._home).mkdir(parents=True, exist_ok=True)
        unfinished = path.with_name(f".{os.urandom(8).hex()}")
        try:
            unfinished.write_bytes(data)
            os.replace(unfinished, path)
        finally:
            unfinished.unlink(missing_ok=True)

    def _damaged(self, name: str) -> Fault:
        hint = "delete it, and give --since that build's manifest.json or a git revision"
        return Fault(f"{shown(self._folder / name)} is damaged", hint, code="history")


def _digest(path: Path) -> str:
    if path.stat().st_size > limits.PICTURE_FILE_BYTES:
        return ""  # no build can have read it
    return file_digest(path)[:32]


def is_relative(name: str) -> bool:
    """Whether a stored path stays inside whatever folder it is put in."""
    parts = name.replace("\\", "/").split("/")
    return not PureWindowsPath(name).anchor and not {"", ".", ".."} & set(parts)


def source_files(compositor: Compositor) -> list[Path]:
    """The files needed to lay out the same faces again. Unused artwork is left out."""
    game = compositor.edition.game
    root = game.root
    sets = [found for each in game.lineage for found in each.sets.values()]
    used = compositor.pictures_used()
    used |= {  # spreadsheets, which may lie anywhere
        Path(os.path.abspath(name))
        for name in {piece.place.source.path for found in sets for piece in found.pieces.values()}
    }
    found = {*used, *(root / "layouts").glob("*.y*ml")}
    found |= {path for each in game.lineage for path in _below(each.folder / "icons")}
    for folder in game_folders(*game.names):
        found |= {
            path
            for path in _below(root / folder)
            if path.suffix.lower() in TEXTS or (path.is_symlink() and _real(path) in used)
        }
    found |= {path for paths in project_catalog_files(root).values() for path in paths}
    if root != BUNDLED:
        found |= {path for path in _below(root / "fonts") if path.suffix.lower() in FONTS}
    inside = (p for p in found if p.is_relative_to(root) and _real(p).is_relative_to(root))
    return sorted(filter(os.path.isfile, inside), key=lambda path: path.parts)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))
