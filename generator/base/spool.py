"""Large results, kept on the disk instead of in memory until they are needed."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO, TypeAlias

from generator.base.diagnostics import Fault

# What may be too large for memory is given as a function that writes it.
Content: TypeAlias = bytes | Callable[[IO[bytes]], None]

_IN_MEMORY_BYTES = 16_000_000


class Spool(Mapping[str, bytes]):
    """Named contents in a temporary file, which is in `folder` if that is given."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        place = str(folder) if folder else None
        self._file = SpooledTemporaryFile(_IN_MEMORY_BYTES, dir=place)  # noqa: SIM115
        self._spans: dict[str, tuple[int, int]] = {}

    def add(self, name: str, content: Content) -> None:
        with self._explained():
            start = self._file.seek(0, 2)
            if callable(content):
                content(self._file)
            else:
                self._file.write(content)
            self._spans[name] = start, self._file.tell() - start

    def chunks(self, name: str) -> Iterator[bytes]:
        start, size = self._spans[name]
        for done in range(0, size, _IN_MEMORY_BYTES):
            yield self._read(start + done, min(_IN_MEMORY_BYTES, size - done))

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()

    def __getitem__(self, name: str) -> bytes:
        return self._read(*self._spans[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)

    def _read(self, start: int, size: int) -> bytes:
        with self._explained():
            self._file.seek(start)
            return self._file.read(size)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Fault(
                f"cannot use a temporary file in {self._folder or gettempdir()}: {error.strerror}",
                "free some space on that disk, and check that you may write there",
                code="output",
            ) from error
