"""Diagnostics, progress and columns on the terminal."""

import codecs
import errno
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

import click

from generator.base.diagnostics import Fault, Report, UsageError
from generator.base.limits import DIAGNOSTICS
from generator.base.messages import counted, printable

_COLORS = {"error": "red", "warning": "yellow", "note": None}
_CLEAR = "\r\x1b[K"


@contextmanager
def reporting(*, draft: bool = False, quiet: bool = False) -> Iterator[Report]:
    """A command's report. On leaving it is printed, and an error in it makes the exit status 1."""
    report = Report(draft=draft, gives_up=True)
    try:
        with report.catching():
            yield report
    except UsageError as error:
        raise click.UsageError(printable(str(error))) from None
    except MemoryError:
        hint = "close other programs, or try a lower --dpi, --only or --jobs 1"
        with report.catching():
            raise Fault("pnpgen ran out of memory", hint, code="limit") from None
    finally:
        clear_progress()
    if not quiet:
        show_diagnostics(report)
    if report.has_errors:
        raise click.exceptions.Exit(1)


def show_diagnostics(report: Report) -> None:
    counts = {"error": 0, "warning": 0, "note": 0}
    for diagnostic in report.diagnostics:
        counts[diagnostic.severity] += 1
        if diagnostic.severity == "warning" and counts["warning"] > DIAGNOSTICS:
            continue
        label = f"{diagnostic.severity}:"
        styled = click.style(label, fg=_COLORS[diagnostic.severity], bold=True)
        echo(str(diagnostic).replace(f" {label} ", f" {styled} ", 1), err=True)
    if counts["warning"] > DIAGNOSTICS:
        echo(f"pnpgen: {counted(counts['warning'] - DIAGNOSTICS, 'more warning')}", err=True)
    if errors := counts["error"]:
        more = "; stopped looking for more" if errors >= DIAGNOSTICS else ""
        echo(f"pnpgen: {counted(errors, 'error')}{more}", err=True)


def progress(done: int, total: int, name: str) -> None:
    """A step that takes over a second also shows its seconds, where the system has a timer."""
    if not _is_terminal():
        return
    line = _CLEAR + f"[{done + 1}/{total}] " * (total > 1) + printable(name)
    if total > 1:
        echo(line, err=True, nl=False)
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        seconds = count(1)
        signal.signal(signal.SIGALRM, lambda *_: os.write(2, f"{line} {next(seconds)} s".encode()))
        signal.setitimer(signal.ITIMER_REAL, 1, 1)


def clear_progress() -> None:
    if _is_terminal():
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, 0)
        echo(_CLEAR, err=True, nl=False)


def say(text: str) -> None:
    """Prints a result, with the control characters in users' text escaped."""
    clear_progress()
    echo(printable(text))


def say_json(value: object) -> None:
    import json

    clear_progress()
    is_utf8 = codecs.lookup(getattr(sys.stdout, "encoding", None) or "ascii").name == "utf-8"
    echo(json.dumps(value, ensure_ascii=not is_utf8, indent=1))


def echo(text: str, *, err: bool = False, nl: bool = True) -> None:
    """Prints, unless the reader has gone, as with `pnpgen build | head -1`. The work goes on."""
    try:
        click.echo(text, err=err, nl=nl)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL, errno.EBADF):  # EINVAL on Windows
            raise
        stream = sys.stderr if err else sys.stdout
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()
