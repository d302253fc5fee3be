"""Times a stream's blocks on the computer's clock, from which a sound card's own creeps.

Counting samples is exact from one block to the next, and the computer's time is right in the
long run. So the count is used, and corrected from the moments that were least delayed.
"""

import math

WINDOW_S = 2
CREEP_S = 0.03  # A sound server alone moves the lead by half of this.
LOST_S = 0.15  # Further out than this, sound was lost.


class RecordClock:
    def __init__(self) -> None:
        self._ended_at, self._window_s, self._least_late_s = -math.inf, 0.0, math.inf

    def ended_at(self, seconds: float, now: float, backlog: bool = False) -> float:
        """For a block that has just come. With a `backlog`, it has waited to be read."""
        at = min(self._ended_at + seconds, now)
        if now - at > LOST_S and (not backlog or at == -math.inf):
            at = now
        if not backlog:
            self._window_s += seconds
            self._least_late_s = min(self._least_late_s, now - at)
        if self._window_s >= WINDOW_S:
            at += self._least_late_s
            self._window_s, self._least_late_s = 0, math.inf
        self._ended_at = at
        return at


class PlayClock:
    """A card takes a block when its buffer has room, so the true lead is always about the same."""

    def __init__(self, latency_s: float) -> None:
        self._latency_s, self._next_at = latency_s, 0.0
        self._window_s, self._lead_s, self._windows = 0.0, 0.0, 0
        self._usual_lead_s = 0.0
        self.corrected_s = 0.0  # In all. The echo canceller moves by the same, to stay in step.

    def plays_at(self, seconds: float, now: float, silent: bool) -> float:
        """For a block that is about to be written."""
        at = self._next_at
        if not now <= at <= now + self._latency_s + LOST_S:  # The buffer has run dry, or been lost.
            at = now if at < now else now + self._latency_s
        self._window_s = self._window_s + seconds if silent else 0
        self._lead_s = max(self._lead_s, at - now) if silent else 0
        if self._window_s >= WINDOW_S:
            self._windows += 1
            if self._windows <= 2:  # In the first, the card may still be waking.
                self._usual_lead_s = self._lead_s
            elif abs(crept_s := self._lead_s - self._usual_lead_s) > CREEP_S:
                at, self.corrected_s = at - crept_s, self.corrected_s - crept_s
            self._window_s = self._lead_s = 0
        self._next_at = at + seconds
        return at
