"""Running the command as a process: its streams' encoding, and Ctrl-C."""

import os
import signal
import sys

from generator.base import parallel
from generator.cli.root import Interrupted, pnpgen


def run() -> None:
    """Raises KeyboardInterrupt after a Ctrl-C that the command did not handle itself."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            # A pipe on Windows would otherwise get the legacy code page, which has no Chinese.
            piped = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if piped else None, errors="backslashreplace")
    parallel.is_command = True
    interrupts = []

    def interrupt(number: int, frame: object) -> None:
        interrupts.append(number)
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        pnpgen(prog_name="pnpgen")
    except Exception as error:
        # While a module is imported, Python and libraries may turn a Ctrl-C into another error.
        if interrupts or isinstance(error, Interrupted):
            raise KeyboardInterrupt from None
        raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # there is nothing left to stop
