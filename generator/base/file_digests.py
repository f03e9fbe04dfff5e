"""The hashes of files. A photo that was hashed as it was read is not read again for the history."""

import hashlib
from pathlib import Path

_known: dict[Path, tuple[tuple[int, int], str]] = {}


def note_digest(path: Path, digest: str) -> None:
    """`digest` is the SHA-256 of the bytes that were just read from the file."""
    _known[path] = _version(path), digest


def file_digest(path: Path) -> str:
    """Its SHA-256. A noted one serves once, so that it cannot outlive its build for long."""
    version, digest = _known.pop(path, (None, ""))
    if version == _version(path):
        return digest
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
