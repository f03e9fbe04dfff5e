"""Whether a library that cannot be interrupted may run in a process of its own.

The command line allows it. The Python API promises to start no process.
"""

_allowed = False


def allow_processes() -> None:
    global _allowed
    _allowed = True


def may_start_processes() -> bool:
    return _allowed
