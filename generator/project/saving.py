"""Replacing files of the project, whole or not at all."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from generator.base.diagnostics import Fault
from generator.base.paths import shown
from generator.output.guards import signals_held


def replace_files(files: Mapping[Path, bytes]) -> None:
    """Writes every file under a temporary name first, and then renames them all."""
    staged: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            real = Path(os.path.realpath(path))
            real.parent.mkdir(parents=True, exist_ok=True)
            if real.exists() and not (real.is_file() and os.access(real, os.W_OK)):
                raise OSError(errno.EACCES, "it is read-only, or not a file")
            staged[real] = real.with_name(f".{real.name}.{os.getpid()}")
            with staged[real].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if real.exists():
                shutil.copymode(real, staged[real])
        with signals_held():
            for path, temporary in staged.items():
                temporary.replace(path)
    except OSError as error:
        hint = "check that you may write there, and that no program has the file open"
        raise Fault(f"cannot write {shown(path)}: {error.strerror}", hint, code="output") from None
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()
