"""Notices an LLM that has stalled or failed, by comparison with its own usual pace."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

SHORTEST_STALL_S = 1.3
FAILURE_SHOWN_S = 3


class Pace:
    def __init__(self) -> None:
        self._stepped_at: float | None = None
        self._usual_gap_s = self._longest_gap_s = self._failed_until = 0.0

    @property
    def stalled_s(self) -> float:
        stepped_at = self._stepped_at
        return time.monotonic() - stepped_at if stepped_at else 0

    @property
    def problem(self) -> str | None:
        if self.stalled_s > max(SHORTEST_STALL_S, 2 * self._usual_gap_s):
            return "The LLM has stalled."
        return "The LLM failed." if time.monotonic() < self._failed_until else None

    def step(self) -> None:
        self._longest_gap_s = max(self._longest_gap_s, self.stalled_s)
        self._stepped_at = time.monotonic()

    def rest(self) -> None:
        """The time until the next step is not the LLM's."""
        self._stepped_at = None

    @contextmanager
    def working(self) -> Iterator[None]:
        self._longest_gap_s = 0
        self.step()
        try:
            yield
        except Exception:
            self._failed_until = time.monotonic() + FAILURE_SHOWN_S
            raise
        finally:
            self.rest()
        self._usual_gap_s = max(self._longest_gap_s, 0.8 * self._usual_gap_s)
