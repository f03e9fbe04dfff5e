"""Large results, kept on the disk instead of in memory until they are needed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile, gettempdir

from generator.base.diagnostics import Fault

_IN_MEMORY_BYTES = 16_000_000


class Spool(Mapping[str, bytes]):
    """Named contents in a temporary file, which is in `folder` if that is given."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        place = str(folder) if folder else None
        self._file = SpooledTemporaryFile(_IN_MEMORY_BYTES, dir=place)  # noqa: SIM115
        self._spans: dict[str, tuple[int, int]] = {}

    def add(self, name: str, content: bytes) -> None:
        with self._explained():
            self._spans[name] = self._file.seek(0, 2), len(content)
            self._file.write(content)

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()

    def __getitem__(self, name: str) -> bytes:
        start, size = self._spans[name]
        with self._explained():
            self._file.seek(start)
            return self._file.read(size)

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)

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
