"""What the last pull wrote, so that the next one loses no edit that was made here since."""

import hashlib
import os
from pathlib import Path

from generator.base.diagnostics import Fault, Report
from generator.base.paths import confined, shown
from generator.build.history import FOLDER
from generator.project.saving import replace_files


class PullRecord:
    def __init__(self, root: Path) -> None:
        self._root = root.resolve()

    def remember(self, path: Path, data: bytes) -> None:
        self._write(self._note(path), _digest(data).encode())

    def protect(self, path: Path, data: bytes, report: Report) -> None:
        """Refuse a file that was edited. Keep a copy of one that was never pulled here."""
        if not (note := self._note(path)).is_file():
            copy = self._inside(f"replaced/{_digest(data)[:8]}-{path.name}")
            self._write(copy, data)
            message = f"{shown(path)} had not been pulled here; it is kept as {shown(copy)}"
            report.note(Fault(message, code="source"))
        elif note.read_bytes() != _digest(data).encode():
            hint = "copy your edits to the online sheet; then move the file away, and pull again"
            raise Fault("it has been edited since the last pull", hint, code="source")

    def _note(self, path: Path) -> Path:
        name = Path(os.path.relpath(path.resolve(), self._root)).as_posix()
        return self._inside(f"pulled/{_digest(name.encode(errors='replace'))[:32]}")

    def _inside(self, name: str) -> Path:
        return confined(self._root / FOLDER / name, self._root)

    def _write(self, path: Path, data: bytes) -> None:
        ignore = {} if (self._root / FOLDER).exists() else {self._inside(".gitignore"): b"*\n"}
        replace_files({**ignore, path: data})


def _digest(data: bytes) -> str:
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()  # git may change line ends
