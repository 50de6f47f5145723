"""Shares work among processes. The result never depends on how many there are."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def shared_out(work: Callable[[A], B], tasks: Sequence[A], jobs: int) -> Iterator[B]:
    """The results in the order of the tasks."""
    if jobs < 2 or len(tasks) < 2:
        yield from map(work, tasks)
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    from dicepress.press import engine

    # Once Pango has set any text it has threads, which a forked child would wait on for ever.
    context = multiprocessing.get_context(
        "fork" if sys.platform == "linux" and not engine.started() else "spawn"
    )
    pool = ProcessPoolExecutor(min(jobs, len(tasks)), context, _begin)
    try:
        yield from pool.map(work, tasks)
    except BaseException:
        for child in multiprocessing.active_children():
            child.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _begin() -> None:
    """Ctrl-C is the parent's to handle, and a worker does not outlive a parent that was killed."""
    import multiprocessing
    import threading

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
