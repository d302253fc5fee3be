"""The worker that turns a source of sound into utterances."""

import threading
import time
from collections.abc import Callable

from robot_dialogue.audio.streams import FRAME_S, Source
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import FromGuard, Heard, State, ToGuard
from robot_dialogue.core.worker import CLOSE_WAIT_S, log_failure
from robot_dialogue.listen.duplex import Duplex
from robot_dialogue.listen.utterances import UtteranceFinder

CAUGHT_UP_S = 3 * FRAME_S


class Listener:
    def __init__(
        self, source: Source, finder: UtteranceFinder, emit: Callable[[ToGuard], None]
    ) -> None:
        self._source, self._finder, self._emit = source, finder, emit
        self._duplex = Duplex(always_half=source.hears_the_robot)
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
        if isinstance(event, State):
            self._duplex.note_speaking(event.activity == "speaking", time.monotonic())

    def close(self) -> None:
        self._source.close()
        self._thread.join(CLOSE_WAIT_S)

    def _listen(self) -> None:
        try:
            self._finder.flush()  # Whatever an earlier listener left unfinished.
            for frame in self._source.frames():
                frame = self._duplex.admit(frame, self._finder.has_the_floor)
                eager = self._source.real_time and time.monotonic() - frame.ended_at < CAUGHT_UP_S
                if event := self._finder.feed(frame, eager):
                    self._emit(self._duplex.judge(event) if isinstance(event, Heard) else event)
        except UserError as error:
            self.failure = error
        except Exception as error:
            log_failure("The listener", error)
            self.failure = UserError("Speech recognition failed. Run: robot-dialogue models verify")
