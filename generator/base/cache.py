"""Results that are slow to compute, kept by content in the user's cache folder.

A result is the same whether it is computed or read here. So an entry that is damaged, or a folder
that cannot be written, only costs time.
"""

import hashlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from generator.base import limits
from generator.base.paths import BUNDLED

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


class Journal:
    """An entry that processes append records to, even at the same time."""

    def __init__(self, *key: object) -> None:
        self._name = hashlib.sha256(repr((program_version(), key)).encode()).hexdigest()
        self._path = _folder() / self._name
        self._read: set[bytes] = set()  # the checksums of the records that this process has
        self._version: object = None
        self.is_damaged = False

    def new_records(self) -> Iterator[bytes]:
        with suppress(OSError), self._path.open("rb") as file:
            status = os.fstat(file.fileno())
            if self._version == (status.st_ino, status.st_size):
                return
            self._version = status.st_ino, status.st_size
            while head := file.read(_CHECKSUM_BYTES + 8):
                checksum, size = head[:_CHECKSUM_BYTES], int.from_bytes(head[_CHECKSUM_BYTES:])
                size = min(size, status.st_size)
                if checksum in self._read:
                    file.seek(size, os.SEEK_CUR)
                elif checksum == _checksum(self._name, data := file.read(size)):
                    self._read.add(checksum)
                    yield data
                else:
                    self.is_damaged = True
                    return
            os.utime(self._path)  # marks it as recently used

    def write(self, data: bytes, *, afresh: bool) -> None:
        if len(data) > limits.CACHE_BYTES // 4:
            return
        self._read.add(checksum := _checksum(self._name, data))
        with suppress(OSError):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _make_room(self._path.parent, max(len(data), _BLOCK_BYTES))
            if afresh:
                self._path.unlink(missing_ok=True)
                self.is_damaged = False
            with self._path.open("ab", buffering=0) as file:
                file.write(checksum + len(data).to_bytes(8) + data)


@cache
def program_version() -> str:
    """Changes with any file of pnpgen, of its fonts and icons, and with any installed library."""
    facts: list[object] = [sys.version]
    folders = [str(Path(__file__).parents[1]), str(BUNDLED / "fonts")]
    for folder in folders:  # it grows meanwhile
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if entry.is_dir():
                folders += [entry.path] * (entry.name != "__pycache__")
            else:
                status = entry.stat()
                facts.append((entry.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    for folder in filter(os.path.isdir, sys.path):
        with suppress(OSError):
            facts += sorted(name for name in os.listdir(folder) if name.endswith("-info"))
    return hashlib.sha256(repr(facts).encode()).hexdigest()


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
