"""The worker that hands approved sentences to a robot's own speech system."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Literal, Protocol

from robot_dialogue.core.events import Cancel, FromGuard, Hold, Playback, Say, ToGuard
from robot_dialogue.core.worker import JobThread
from robot_dialogue.speak.numbers import spell_phone_numbers

POLL_S = 0.02
PAUSE_AFTER_S = 0.4
CONNECTS_WITHIN_S = 3
OVERRUN_S = 3  # Then the robot is taken never to report the end.
SOONEST_REAL_END = 0.3  # Of the estimate. A report before that only says the text has arrived.


class SpeechEndpoint(Protocol):
    stoppable: bool

    @property
    def problem(self) -> str | None: ...

    def say(self, text: str) -> "Future[bool] | None":
        """Resolves to whether it was said, if the robot tells us. Cancelling it stops the robot."""

    def close(self) -> None: ...


class OwnVoice:
    def __init__(
        self, endpoint: SpeechEndpoint, words_a_minute: float, emit: Callable[[ToGuard], None]
    ) -> None:
        self._endpoint, self._words_a_minute, self._emit = endpoint, words_a_minute, emit
        self._held_turn: int | None = None
        self._overrun_s: float = OVERRUN_S
        self._thread: JobThread[Say] = JobThread("The robot's voice", self._say, self._fail)

    @property
    def problem(self) -> str | None:
        return self._endpoint.problem

    def handle(self, event: FromGuard) -> None:
        if isinstance(event, Say):
            self._thread.submit(event)
        elif isinstance(event, Hold):
            self._held_turn = event.turn_id if event.held else None
        elif isinstance(event, Cancel) and not event.only_draft:
            self._thread.cancel(event.turn_id)

    def close(self) -> None:
        self._thread.close()
        self._endpoint.close()

    def _say(self, say: Say) -> None:
        while self._held_turn == say.turn_id and self._thread.wanted(say):
            time.sleep(POLL_S)
        deadline = time.monotonic() + CONNECTS_WITHIN_S
        while self.problem and self._thread.wanted(say):
            if time.monotonic() > deadline:
                raise ConnectionError
            time.sleep(POLL_S)
        if not self._thread.wanted(say):
            return
        text = spell_phone_numbers(say.text, say.phone_numbers)
        estimate_s = len(text.split()) * 60 / self._words_a_minute + PAUSE_AFTER_S
        report = self._endpoint.say(text)
        self._report(say, "started", estimate_s)
        if self._await_end(say, report, estimate_s):
            if self.problem:
                raise ConnectionError
            self._report(say, "finished")
        elif report:
            report.cancel()

    def _await_end(self, say: Say, report: "Future[bool] | None", estimate_s: float) -> bool:
        """False if the sentence was stopped."""
        began = time.monotonic()
        while (taken_s := time.monotonic() - began) < estimate_s + (
            self._overrun_s if report else 0
        ):
            if self._endpoint.stoppable and not self._thread.wanted(say):
                return False
            if report and report.done():
                if not report.result():
                    raise ConnectionRefusedError
                if taken_s >= SOONEST_REAL_END * estimate_s:
                    return True
                report = None
            time.sleep(POLL_S)
        if report:  # Later sentences do not wait for it, unless this report does come.
            self._overrun_s = 0
            report.add_done_callback(lambda _: setattr(self, "_overrun_s", OVERRUN_S))
        return True

    def _fail(self, say: Say) -> None:
        self._thread.cancel(say.turn_id)  # The guard will end the turn, and record no more of it.
        self._report(say, "failed")

    def _report(
        self, say: Say, status: Literal["started", "finished", "failed"], duration_s: float = 0
    ) -> None:
        self._emit(
            Playback(
                turn_id=say.turn_id,
                index=say.index,
                status=status,
                at=time.monotonic(),
                duration_s=duration_s,
                stoppable=self._endpoint.stoppable,
            )
        )
