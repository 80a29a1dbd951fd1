"""Spreads work on files over processes."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from translator.errors import XlateError

Result = TypeVar("Result")

# With fewer files than this, starting a process costs more than it saves.
_FEWEST_FILES_PER_WORKER = 24
_FILES_PER_TASK = 8

_work: Callable[[str], Any]  # set once in each worker, so that it is not sent with every task


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_files(
    work: Callable[[str], Result], paths: Sequence[str], jobs: int | None
) -> Iterator[Result]:
    """Results come in the order of `paths`, whatever the number of jobs."""
    workers = min(jobs or available_cores(), len(paths) // _FEWEST_FILES_PER_WORKER)
    if workers < 2:
        yield from map(work, paths)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(work,))
    try:
        yield from pool.map(_do_work, paths, chunksize=_FILES_PER_TASK)
    except BrokenProcessPool:
        raise XlateError("a worker process died; run again, with --jobs 1 if it recurs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[str], Any]) -> None:
    global _work  # noqa: PLW0603
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _do_work(path: str) -> Any:
    return _work(path)
