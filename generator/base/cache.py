"""Results that are slow to compute, kept by content in the user's cache folder.

A result is the same whether it is computed or read here. So an entry that is damaged, or a folder
that cannot be written, only costs time.
"""

from __future__ import annotations

import hashlib
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from generator.base import limits

_CHECKSUM_BYTES = 32
_BLOCK_BYTES = 4096  # the least that a file takes on the disk
_pruning = threading.Lock()
_room: dict[Path, int] = {}  # how many bytes this process may still write before it prunes again


def cached(key: tuple[object, ...], compute: Callable[[], bytes]) -> bytes:
    """`key` must hold everything that the result depends on, the libraries' versions included."""
    name = hashlib.sha256(repr(key).encode()).hexdigest()
    path = _folder() / name
    with suppress(OSError), path.open("rb") as file:
        checksum, data = file.read(_CHECKSUM_BYTES), file.read()
        if checksum == _checksum(name, data):
            with suppress(OSError):
                os.utime(path)  # marks it as recently used
            return data
    data = compute()
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _make_room(path.parent, max(len(data), _BLOCK_BYTES))
        path.write_bytes(_checksum(name, data) + data)  # a half-written entry fails its checksum
    return data


def _checksum(name: str, data: bytes) -> bytes:
    return hashlib.sha256(name.encode() + data).digest()


def _folder() -> Path:
    if chosen := os.environ.get("PNPGEN_CACHE"):
        return Path(chosen, "pnpgen-pictures")
    from platformdirs import user_cache_path  # slow to import

    return user_cache_path("pnpgen", appauthor=False) / "pictures"


def _make_room(folder: Path, size: int) -> None:
    with _pruning:
        if _room.get(folder, 0) < size:
            _room[folder] = size + limits.CACHE_BYTES // 10
            _prune(folder, limits.CACHE_BYTES - _room[folder])
        _room[folder] -= size


def _prune(folder: Path, most_bytes: int) -> None:
    """Remove the entries that were used longest ago."""
    entries = [(entry.stat(), entry.path) for entry in os.scandir(folder)]
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime_ns):
        most_bytes -= max(status.st_size, _BLOCK_BYTES)
        if most_bytes < 0:
            Path(path).unlink(missing_ok=True)
