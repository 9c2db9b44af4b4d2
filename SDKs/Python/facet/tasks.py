"""Runs coroutines on the plugin's one thread.

It is not asyncio: a task waits only for Facet, the user or `thread`, so a flow knows when all are at rest.
"""

import functools
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Generator
from queue import SimpleQueue
from typing import Any, Generic, ParamSpec, TypeVar

from . import connection
from .errors import Cancelled, explain

T = TypeVar("T")
P = ParamSpec("P")

# What ends the loop's sleep: a call from Facet, `{}` for news from a thread, or `None` at the end.
inbox: SimpleQueue[connection.Message | None] = SimpleQueue()
_ready: deque[Callable[[], object]] = deque()
_posted: deque[Callable[[], object]] = deque()
_jobs: list["_Job[Any]"] = []
_failed: list["Task[Any]"] = []
_running: list["Task[Any]"] = []


class Future(Generic[T]):
    """An outcome that is yet to come."""

    def __init__(self) -> None:
        self.is_done = False
        self._value: T
        self._error: BaseException | None = None
        self._waiters: list[Callable[[], object]] = []
        self._is_heeded = False

    def __await__(self) -> Generator["Future[T]", None, T]:
        self._is_heeded = True
        if not self.is_done:
            yield self
        return self.result()

    def result(self) -> T:
        """The value of one that is done. Raises what it failed with."""
        self._is_heeded = True
        if self._error is not None:
            raise self._error
        return self._value

    def cancel(self) -> None:
        self._fail(Cancelled())

    def _succeed(self, value: T) -> None:
        if not self.is_done:
            self._value = value
            self._finish()

    def _fail(self, error: BaseException) -> None:
        if not self.is_done:
            self._error = error
            self._finish()

    def _finish(self) -> None:
        self.is_done = True
        _ready.extend(self._waiters)


class Task(Future[T]):
    """Work that `spawn` has started. Await it for its result."""

    def __init__(self, work: Awaitable[T], *, is_heeded: bool = False) -> None:
        if threading.current_thread() is not threading.main_thread():
            raise RuntimeError("another thread cannot start a task; use call_from_thread")
        super().__init__()
        self._is_heeded = is_heeded
        self._steps = work.__await__()
        self._awaited: Future[Any] | None = None
        self._interruption: BaseException | None = None
        self._step()

    def cancel(self) -> None:
        """Raises `Cancelled` where it waits, and ends what it waits for."""
        if self._awaited is None or self._awaited.is_done:
            self._interruption = Cancelled()
        else:
            self._awaited.cancel()

    def stop_heeding(self) -> None:
        """Has any failure reported to the user after all."""
        self._is_heeded = False

    def _step(self) -> None:
        interruption, self._interruption, self._awaited = self._interruption, None, None
        _running.append(self)
        try:
            awaited = self._steps.send(None) if interruption is None else self._steps.throw(interruption)
        except StopIteration as end:
            self._succeed(end.value)
        except Cancelled as cancellation:
            self._fail(cancellation)
        except Exception as error:
            self._fail(error)
            _failed.append(self)
        else:
            self._wait_for(awaited)
        finally:
            _running.pop()

    def _wait_for(self, awaited: object) -> None:
        if not isinstance(awaited, Future):
            self._interruption = TypeError("asyncio does not run here; use thread(asyncio.run, coroutine)")
            _ready.append(self._step)
            return
        self._awaited = awaited
        awaited._waiters.append(self._step)
        if self._interruption is not None:
            awaited.cancel()


class _Job(Future[T]):
    """A function that runs on a thread of its own."""

    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__()
        self.has_ended = threading.Event()
        self.is_new = True
        self.conclude: Callable[[], None]
        _jobs.append(self)
        threading.Thread(target=self._run, args=(work,)).start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self.conclude = functools.partial(self._succeed, work())
        except BaseException as error:
            self.conclude = functools.partial(self._fail, error)
        self.has_ended.set()
        inbox.put({})


def spawn(work: Awaitable[T]) -> Task[T]:
    """Starts `work` beside the caller. If it fails and nobody awaits it, the user is told."""
    return Task(work)


async def gather(*works: Awaitable[T]) -> list[T]:
    """Runs them side by side, and returns their results in order. A failure cancels the rest."""
    tasks = [Task(work, is_heeded=True) for work in works]
    try:
        return [await task for task in tasks]
    finally:
        for task in tasks:
            task.cancel()


async def thread(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls a function that blocks, on another thread. If this is cancelled, it runs on and is not heard."""
    return await _Job(functools.partial(work, *args, **kwargs))


def call_from_thread(handler: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> None:
    """Has the plugin's own thread call `handler` and draw again, as to show progress."""
    _posted.append(functools.partial(handler, *args, **kwargs))
    inbox.put({})


def latest(work: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Makes each call of an async function cancel the last, so that no old answer replaces a newer one."""
    last: Task[T] | None = None

    @functools.wraps(work)
    async def replace(*args: P.args, **kwargs: P.kwargs) -> T:
        nonlocal last
        if last is not None:
            last.cancel()
        last = Task(work(*args, **kwargs))
        return await last

    return replace


async def call(handler: Callable[..., Any], /, *args: object, **kwargs: object) -> Any:
    """Calls a handler, be it plain or async."""
    result = handler(*args, **kwargs)
    return await result if isinstance(result, Coroutine) else result


def running_task() -> Task[Any] | None:
    return _running[-1] if _running else None


def has_news() -> bool:
    return bool(_posted) or any(job.has_ended.is_set() for job in _jobs)


def run_ready() -> None:
    """Runs every task that can go on, and reports those that have failed with nobody to hear of it."""
    while _ready:
        _ready.popleft()()
    while _failed:
        task = _failed.pop(0)
        if task._error is not None and not task._is_heeded:
            connection.tell("warn", message=explain(task._error))


def settle(patience: float) -> None:
    """Runs tasks, and gives the threads that they start some seconds, so that quick work does not flicker."""
    deadline = time.monotonic() + patience
    _hear_threads(_jobs)
    while new := next((job for job in _jobs if job.is_new), None):
        new.is_new = False
        new.has_ended.wait(max(0, deadline - time.monotonic()))
        _hear_threads(_jobs)
        if time.monotonic() >= deadline:
            break
    for job in _jobs:
        job.is_new = False


def settle_in_order(before_waiting: Callable[[], None]) -> None:
    """Runs tasks until no thread is left. Threads are heard oldest first, however fast each one is."""
    _hear_threads([])
    while _jobs:
        before_waiting()
        _jobs[0].has_ended.wait()
        _hear_threads(_jobs[:1])


def _hear_threads(jobs: list[_Job[Any]]) -> None:
    run_ready()
    # Known first, as what a thread posted must come before its result.
    ended = [job for job in jobs if job.has_ended.is_set()]
    for _ in range(len(_posted)):
        spawn(call(_posted.popleft()))
    for job in ended:
        _jobs.remove(job)
        job.conclude()
    run_ready()
