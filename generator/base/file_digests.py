"""The hashes of files. A file is not read again while the system says that it has not changed."""

import hashlib
import os
import time
from pathlib import Path

_SETTLED_NS = 2 * 10**9  # a file that is younger could change again within one tick of its clock
_known: dict[Path, tuple[tuple[int, ...], str]] = {}


def note_digest(path: Path, digest: str) -> None:
    """`digest` is the SHA-256 of the bytes that were just read from the file."""
    # No program can set the time of the last change. Windows does not keep one.
    if os.name == "posix" and time.time_ns() - (version := file_version(path))[0] > _SETTLED_NS:
        _known[path] = version, digest


def file_digest(path: Path) -> str:
    """Its SHA-256."""
    version, digest = _known.get(path, (None, ""))
    if version != file_version(path):
        with path.open("rb") as file:
            note_digest(path, digest := hashlib.file_digest(file, "sha256").hexdigest())
    return digest


def file_version(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino
