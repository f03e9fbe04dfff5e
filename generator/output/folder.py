"""Replacing the files of an output folder, without ever mixing two builds.

New files are written to a staging folder. Then all old files move out, the index first, and all
new files move in, the index last. An error undoes the moves. A killed process cannot undo them:
it leaves part of one build without an index, and a journal that tells the next build which files
to remove.
"""

import errno
import json
import os
import re
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from generator.base import limits
from generator.base.diagnostics import Fault
from generator.base.paths import shown
from generator.base.spool import Spool
from generator.output.guards import locked, signals_held

INDEX = "manifest.json"
_STAGING = ".pnpgen-staging"

_ELSEWHERE = "or choose another folder with -o"
_CURES = {
    errno.ENOSPC: f"free some space on the disk, {_ELSEWHERE}",
    errno.EDQUOT: f"free some space on the disk, {_ELSEWHERE}",
    errno.EROFS: f"make the disk writable, {_ELSEWHERE}",
    errno.ENAMETOOLONG: "choose a folder with a shorter path with -o",
    **dict.fromkeys(
        (errno.EACCES, errno.EPERM, errno.EBUSY),
        f"close it if a viewer has it open, and check that you may write there; {_ELSEWHERE}",
    ),
    **dict.fromkeys(
        (errno.EEXIST, errno.EISDIR, errno.ENOTDIR),
        f"move away the file or folder that has this name, {_ELSEWHERE}",
    ),
}


def publish(
    folder: Path, files: Mapping[str, bytes], *, index: str = INDEX, keep: Collection[str] = ()
) -> None:
    """Write `files`, and remove the others that the folder's last index lists under "files",
    except those to `keep`. A file that no index lists is the user's, and is never replaced.

    Names are relative, with `/` between folders. The new index is one of `files`.
    """
    absent = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        with _writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
        _replace(folder, files, index, keep)
    finally:
        _remove_if_empty(absent)


def withdraw(folder: Path, *, index: str = INDEX) -> None:
    """Remove the index and the files it lists, and the folder if nothing else is in it."""
    if os.path.isfile(folder / index) or os.path.isfile(folder / _journal_name(index)):
        _replace(folder, {}, index)
        _remove_if_empty([folder])


def _replace(
    folder: Path, files: Mapping[str, bytes], index: str, keep: Collection[str] = ()
) -> None:
    staging, journal = folder / _STAGING, folder / _journal_name(index)
    with _writing(folder), locked(folder), signals_held():
        _discard(staging)  # left by a build that was killed
        listed = [index, *_listed(folder, index), *_listed(folder, journal.name)]
        listed = [name for name in listed if name not in keep or name in files]
        _refuse_foreign(folder, files, listed, index)
        old = [name for name in listed if os.path.isfile(folder / name)]
        new = sorted(files, key=lambda name: name == index)
        touched = sorted({*listed, *new})
        keep_journal = os.path.lexists(journal)  # until the killed build's files are gone
        try:
            staging.mkdir()
            for number, name in enumerate(new):
                with _writing(folder / name):
                    _check_free(folder, name)
                    _save(files, name, staging / str(number))
            (staging / "journal").write_bytes(json.dumps({"files": touched}).encode())
            os.replace(staging / "journal", journal)
            _swap(folder, old, new)
            keep_journal = False
        finally:
            if not keep_journal:
                _discard(journal)
            _discard(staging)
            _remove_if_empty({folder / up for name in touched for up in Path(name).parents[:-1]})


def _refuse_foreign(folder: Path, files: Mapping[str, bytes], own: list[str], index: str) -> None:
    known = set(own)
    if index.endswith(".json") and not _is_index(folder / index) and len(known) == 1:
        known.clear()
    for name in (name for name in files if name not in known):
        path = folder / name
        if _is_inside(folder, name) and path.is_file() and path.read_bytes() != files[name]:
            message = f"{shown(path)} is there already, and no earlier build lists it"
            raise Fault(message, f"move or delete it, {_ELSEWHERE}", code="output")


def _is_index(path: Path) -> bool:
    """Even a damaged one still starts as pnpgen wrote it."""
    with suppress(OSError), path.open("rb") as file:
        return bool(
            re.match(rb'(\{\s*"format": \d+,\s*"(build|game|export)"|\s*\Z)', file.read(99))
        )
    return False


def _save(files: Mapping[str, bytes], name: str, path: Path) -> None:
    if isinstance(files, Spool):
        with path.open("wb") as file:
            file.writelines(files.chunks(name))
    else:
        path.write_bytes(files[name])


def _swap(folder: Path, old: list[str], new: list[str]) -> None:
    staging = folder / _STAGING
    moves: list[tuple[Path, Path]] = []

    def move(source: Path, target: Path) -> None:
        os.replace(source, target)
        moves.append((source, target))

    try:
        for number, name in enumerate(old + new):
            with _writing(folder / name):
                if os.path.lexists(folder / name):
                    move(folder / name, staging / f"old{number}")
        for number, name in enumerate(new):
            with _writing(folder / name):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                move(staging / str(number), folder / name)
    except BaseException:
        for source, target in reversed(moves):
            with suppress(OSError):
                os.replace(target, source)
        raise


def _journal_name(index: str) -> str:
    return f".pnpgen-unfinished-{index}"


def _listed(folder: Path, index: str) -> list[str]:
    """The names under "files" in an index or a journal, except those outside the folder."""
    names = []
    with suppress(OSError, ValueError, RecursionError):
        path = folder / index
        if path.is_file() and path.stat().st_size <= limits.MANIFEST_BYTES:
            content = json.loads(path.read_bytes())
            if isinstance(content, dict) and isinstance(content.get("files"), list):
                names = content["files"]
    return [name for name in names if isinstance(name, str) and _is_inside(folder, name)]


def _is_inside(folder: Path, name: str) -> bool:
    parts = name.split("/")
    if PureWindowsPath(name).anchor or "\\" in name or {"", ".", "..", _STAGING} & set(parts):
        return False
    return not any(os.path.islink(folder / parent) for parent in Path(name).parents[:-1])


def _check_free(folder: Path, name: str) -> None:
    if not _is_inside(folder, name):
        raise Fault(
            f"`{name}` would lie outside {shown(folder)}",
            f"remove any link from that folder, {_ELSEWHERE}",
            code="output",
        )
    if (folder / name).is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Fault(
            f"cannot write {shown(path)}: {error.strerror or error}; nothing there was changed",
            _CURES.get(error.errno or 0, f"try again, {_ELSEWHERE}"),
            code="output",
        ) from error


def _discard(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()  # a file or a link, which rmtree leaves alone


def _remove_if_empty(folders: Collection[Path]) -> None:
    for folder in sorted(folders, reverse=True):
        with suppress(OSError, ValueError):  # a damaged index may list impossible names
            folder.rmdir()
