"""The worker that turns a source of sound into utterances."""

import math
import threading
import time
from collections.abc import Callable

import numpy as np

from robot_dialogue.audio.streams import FRAME_S, Frame, Source
from robot_dialogue.errors import UserError
from robot_dialogue.events import FromGuard, State, ToGuard
from robot_dialogue.listen.utterances import UtteranceFinder
from robot_dialogue.worker import CLOSE_WAIT_S, log_failure

ECHO_TAIL_S = 0.3
CAUGHT_UP_S = 3 * FRAME_S


class Listener:
    """A source that can hear the robot is ignored while the robot speaks: half duplex."""

    def __init__(
        self, source: Source, finder: UtteranceFinder, emit: Callable[[ToGuard], None]
    ) -> None:
        self._source, self._finder, self._emit = source, finder, emit
        self._deaf_between = (math.inf, -math.inf)
        self.failure: UserError | None = None
        self._thread = threading.Thread(target=self._listen, name="listener", daemon=True)
        self._thread.start()

    @property
    def listening(self) -> bool:
        return self._thread.is_alive()

    @property
    def problem(self) -> str | None:
        return str(self.failure) if self.failure else self._source.problem

    def handle(self, event: FromGuard) -> None:
        if not isinstance(event, State) or not self._source.hears_the_robot:
            return
        since, until = self._deaf_between
        if event.activity == "speaking" and until != math.inf:
            self._deaf_between = (time.monotonic(), math.inf)
        elif event.activity != "speaking" and until == math.inf:
            self._deaf_between = (since, time.monotonic() + ECHO_TAIL_S)

    def close(self) -> None:
        self._source.close()
        self._thread.join(CLOSE_WAIT_S)

    def _listen(self) -> None:
        try:
            self._finder.flush()  # Whatever an earlier listener left unfinished.
            for frame in self._source.frames():
                since, until = self._deaf_between
                if since <= frame.ended_at <= until and not self._finder.has_the_floor:
                    frame = Frame(np.zeros_like(frame.samples), frame.ended_at)
                eager = self._source.real_time and time.monotonic() - frame.ended_at < CAUGHT_UP_S
                if event := self._finder.feed(frame, eager):
                    self._emit(event)
        except UserError as error:
            self.failure = error
        except Exception as error:
            log_failure("The listener", error)
            self.failure = UserError("Speech recognition failed. Run: robot-dialogue models verify")
