"""Locking a folder and delaying signals while files are replaced."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.base.diagnostics import Fault
from generator.base.paths import shown

LOCK_TIMEOUT = 3.0  # seconds to wait for another build, which locks a folder only while it writes
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system releases the lock when the process ends, however it ends."""
    deadline = time.monotonic() + LOCK_TIMEOUT
    while (descriptor := _try_lock(folder)) is None:
        if time.monotonic() > deadline:
            raise Fault(
                f"another build is writing to {shown(folder)}",
                "let it finish and try again, or choose another folder with -o",
                code="output",
            )
        time.sleep(0.02)
    try:
        yield
    finally:
        os.close(descriptor)


@contextmanager
def signals_held() -> Iterator[None]:
    """Delay Ctrl-C and other stop signals until the block ends."""
    if threading.current_thread() is not threading.main_thread():
        yield  # only the main thread is ever interrupted
        return
    caught: list[int] = []
    stops = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    handlers = {stop: signal.signal(stop, lambda which, _: caught.append(which)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        for which in caught:
            signal.raise_signal(which)


if sys.platform == "win32":

    def _try_lock(folder: Path) -> int | None:
        try:
            return os.open(folder / ".pnpgen-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except FileExistsError:
            return None

else:
    import fcntl

    def _try_lock(folder: Path) -> int | None:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return None
        except OSError:
            pass  # some network drives have no locks, and building there should still work
        return descriptor
