"""Spreads work on files over processes, and sends each file to the one that has read it."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from translator.collector import collect_rarely
from translator.core.errors import XlateError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Job = TypeVar("Job")
Result = TypeVar("Result")

# Work is counted in bytes of source, and any file costs this much more.
_COST_OF_A_FILE = 4_000
# With less than this to do, starting a process costs more than it saves.
_LEAST_PER_WORKER = 100_000
_COST_OF_A_TASK = 80_000
_MOST_WORKERS = 60  # Windows cannot wait for more


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers(Generic[Job]):
    """Calls the methods of a job, in this process or, once there is much to do, in others.

    Each of those has its own copy of the job, forked or pickled, and keeps it until the end.
    """

    def __init__(self, job: Job, most: int | None) -> None:
        self._job = job
        self._most = min(most or available_cores(), _MOST_WORKERS)
        self._processes: dict[Connection, BaseProcess] = {}
        self._homes: dict[str, Connection] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # They write nothing, so there is nothing to wait for.
        for process in self._processes.values():
            process.kill()
        for connection, process in self._processes.items():
            process.join()
            connection.close()

    def tell(self, method: Callable[[Job, Any], None], argument: object) -> None:
        """Change every copy of the job."""
        method(self._job, argument)
        self._call_all(method, argument)

    def ask(self, method: Callable[[Job], Result]) -> Result:
        """Call a method that every copy answers alike. All do, since it may prepare them."""
        answers: list[Result] = self._call_all(method)
        return answers[0] if answers else method(self._job)

    def _call_all(self, method: Callable[..., object], *arguments: object) -> list[Any]:
        if self._processes:
            _send(self._processes, (method, [arguments]))
        return [_receive(connection)[0] for connection in self._processes]

    def map(
        self, method: Callable[[Job, str], Result], sizes: Mapping[str, int]
    ) -> Iterator[tuple[str, Result]]:
        """Each of the files with its result, in no fixed order."""
        costs = {path: size + _COST_OF_A_FILE for path, size in sizes.items()}
        wanted = min(self._most, len(costs), sum(costs.values()) // _LEAST_PER_WORKER)
        if wanted > 1 and not self._processes:
            self._start(wanted)
        if self._processes:
            return self._spread(method, self._queues(costs))
        return ((path, method(self._job, path)) for path in sizes)

    def _start(self, count: int) -> None:
        import multiprocessing

        # Where there are no more processes to be had, those that there are do the work.
        with suppress(OSError):
            for _ in range(0 if multiprocessing.current_process().daemon else count):
                ours, theirs = multiprocessing.Pipe()
                arguments = (self._job, theirs, [ours, *self._processes])
                process = multiprocessing.Process(target=_serve, args=arguments, daemon=True)
                with theirs:
                    process.start()
                    self._processes[ours] = process

    def _queues(self, costs: Mapping[str, int]) -> dict[Connection, deque[list[str]]]:
        """Tasks for each worker. New files go out in runs, since neighbours share headers."""
        connections, total = list(self._processes), sum(costs.values())
        queues: dict[Connection, deque[list[str]]] = {each: deque() for each in connections}
        room = dict.fromkeys(connections, 0)
        before = 0
        for path, cost in costs.items():
            home = self._homes.get(path) or connections[before * len(connections) // total]
            if room[home] < cost:
                queues[home].append([])
                room[home] = _COST_OF_A_TASK
            queues[home][-1].append(path)
            room[home] -= cost
            before += cost
        return queues

    def _spread(
        self, method: Callable[[Job, str], Result], queues: dict[Connection, deque[list[str]]]
    ) -> Iterator[tuple[str, Result]]:
        from multiprocessing.connection import wait

        running: dict[Any, list[str]] = {}

        def keep_busy(worker: Connection) -> None:
            """One that has finished its own tasks takes the last of whoever has the most."""
            own, longest = queues[worker], max(queues.values(), key=len)
            if longest:
                running[worker] = own.popleft() if own else longest.pop()
                self._homes.update(dict.fromkeys(running[worker], worker))
                _send([worker], (method, [(path,) for path in running[worker]]))

        for worker in sorted(queues, key=lambda each: not queues[each]):
            keep_busy(worker)
        while running:
            ready: list[Any] = wait(list(running))
            finished = [(running.pop(worker), _receive(worker)) for worker in ready]
            for worker in ready:
                keep_busy(worker)
            for paths, results in finished:
                yield from zip(paths, results, strict=True)


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise XlateError("a worker process died; run again, with --jobs 1 if it recurs") from None


def _send(connections: Iterable[Connection], task: object) -> None:
    import pickle

    message = pickle.dumps(task)
    with _noticing_death():
        for connection in connections:
            connection.send_bytes(message)


def _receive(connection: Connection) -> list[Any]:
    with _noticing_death():
        answer: list[Any] | Exception = connection.recv()
    if isinstance(answer, Exception):
        raise answer
    return answer


def _serve(job: object, connection: Connection, parents_ends: Sequence[Connection]) -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # With these closed, the parent's death is the end of the input, however it dies.
    for each in parents_ends:
        each.close()
    collect_rarely()
    with suppress(EOFError, OSError):
        while True:
            method, calls = connection.recv()
            answer: list[object] | Exception
            try:
                answer = [method(job, *arguments) for arguments in calls]
            except Exception as error:
                answer = error
            connection.send(answer)
