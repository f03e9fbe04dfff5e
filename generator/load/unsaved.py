"""Loading a project as it would be after edits that are not saved yet."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_FILES: ContextVar[Mapping[Path, bytes] | None] = ContextVar("unsaved files", default=None)


@contextmanager
def as_if_saved(files: Mapping[Path, bytes]) -> Iterator[None]:
    """Inside the block, this thread reads these contents. The keys are resolved paths."""
    token = _FILES.set({**(_FILES.get() or {}), **files})
    try:
        yield
    finally:
        _FILES.reset(token)


def unsaved_content(path: Path) -> bytes | None:
    files = _FILES.get()
    return files.get(path.resolve()) if files else None
