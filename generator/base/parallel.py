"""The pool of worker processes."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from generator.base.diagnostics import Fault

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_JOBS = 8
is_command = False  # whether this process is `pnpgen`, and not a program that uses the API
_work: tuple[Callable[[Any], Any], Sequence[Any]]  # set in each worker


def default_jobs() -> int:
    """One for each core that this process may use."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(_MOST_JOBS, cores or 1)


def can_fork() -> bool:
    """A forked worker starts at once, but forking is safe only on Linux and without threads."""
    return sys.platform == "linux" and threading.active_count() == 1


def in_background(work: Callable[[], None]) -> None:
    """Do work that nothing waits for. Only the command leaves it to a process of its own."""
    if not (is_command and can_fork()):
        work()
        return
    with suppress(OSError):
        if child := os.fork():
            os.waitpid(child, 0)
            return
        try:
            if not os.fork():  # the system clears an orphan away when it ends
                os.closerange(0, 1024)  # nobody must wait for its pipes or its locks
                work()
        finally:
            os._exit(0)


def parallel_map(
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int, *, in_blocks: bool = False
) -> Generator[Result, None, None]:
    """Like `map`, on up to `jobs` processes, of which this process is one.

    The function, the items and the results must be picklable. `in_blocks` gives each process
    items that follow each other, which suits those that share work, but keeps more results waiting.
    """
    jobs = min(jobs, len(items))
    if jobs < 2:
        yield from map(function, items)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    context = get_context("fork" if can_fork() else "spawn")
    # The work goes to each worker once, as it starts. A forked one needs no copy of it.
    pool = ProcessPoolExecutor(jobs - 1, context, _start_worker, (function, items))
    try:
        own = range(-(-len(items) // jobs)) if in_blocks else range(0, len(items), jobs)
        futures = {n: pool.submit(_run, n) for n in range(len(items)) if n not in own}
        for index, item in enumerate(items):
            yield futures.pop(index).result() if index in futures else function(item)
    except BrokenProcessPool:
        hint = "it may have run out of memory: try again with `pnpgen --jobs 1`"
        raise Fault("a worker process ended without its result", hint) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(function: Callable[[Any], Any], items: Sequence[Any]) -> None:
    global _work
    _work = function, items
    gc.freeze()  # collecting inherited objects would copy every page that holds one
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # end silently: the parent reports a Ctrl-C
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Otherwise a worker would wait for ever after its parent was killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(index: int) -> Any:
    function, items = _work
    return function(items[index])
