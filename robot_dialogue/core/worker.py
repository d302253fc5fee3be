"""A thread that works through a bounded queue, skipping whatever was cancelled."""

import logging
import queue
import threading
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

QUEUE_SIZE = 64
POLL_S = 0.1
CLOSE_WAIT_S = 20  # A native call cannot be interrupted, and exiting under one can crash.


class _OfATurn(Protocol):
    @property
    def turn_id(self) -> int: ...


Job = TypeVar("Job", bound=_OfATurn)


def log_failure(what: str, error: Exception) -> None:
    """Logs the type alone, because an exception's message may quote what was said."""
    logging.getLogger("robot_dialogue").error("%s failed with %s", what, type(error).__name__)


class JobThread(Generic[Job]):
    def __init__(
        self, name: str, run: Callable[[Job], None], on_failure: Callable[[Job], None]
    ) -> None:
        self._name, self._run, self._on_failure = name, run, on_failure
        self._jobs: queue.Queue[Job] = queue.Queue(QUEUE_SIZE)
        self._cancelled_through = -1
        self._closing = False
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def submit(self, job: Job) -> None:
        """A job that finds the queue full is dropped, and the guard's deadline ends its turn."""
        try:
            self._jobs.put_nowait(job)
        except queue.Full as error:
            log_failure(self._name, error)

    def cancel(self, turn_id: int) -> None:
        self._cancelled_through = max(self._cancelled_through, turn_id)

    def wanted(self, job: Job) -> bool:
        return job.turn_id > self._cancelled_through and not self._closing

    def close(self) -> None:
        self._closing = True
        self._thread.join(CLOSE_WAIT_S)

    def _work(self) -> None:
        while not self._closing:
            try:
                job = self._jobs.get(timeout=POLL_S)
            except queue.Empty:
                continue
            try:
                if self.wanted(job):
                    self._run(job)
            except Exception as error:
                log_failure(self._name, error)
                self._on_failure(job)
