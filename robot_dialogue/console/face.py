"""The robot's face and captions, on a page that can only be looked at."""

import time
from collections.abc import Iterable

from fastapi.responses import JSONResponse

from robot_dialogue.console.serving import Page
from robot_dialogue.core.events import LIPS_STEP_S, Expression, FromGuard, Lips, Nod, State

CAPTION_STAYS_S = 20  # Time to read it, and no longer, since others may come into the room.
SENTENCES_SHOWN = 2


class FacePage:
    """The guard's thread writes it, and the server's reads it. Each value is replaced whole."""

    def __init__(self, port: int) -> None:
        self._page = Page("face", port, "face.html", lips_step_ms=LIPS_STEP_S * 1000)
        self.address = self._page.address
        self._activity, self._nods, self._lips = "listening", 0, Lips(at=0)
        self._said: tuple[Expression, ...] = ()
        self._shown_until = 0.0
        self._page.app.get("/view")(self._view)
        self._page.serve()

    def note(self, events: Iterable[FromGuard]) -> None:
        for event in events:
            if isinstance(event, State):
                self._activity = event.activity
            elif isinstance(event, Expression):
                same_reply = self._activity == "speaking"
                earlier = [each for each in self._said if same_reply and each.turn == event.turn]
                self._said = (*earlier, event)[-SENTENCES_SHOWN:]
                self._shown_until = time.monotonic() + event.duration_s + CAPTION_STAYS_S
            elif isinstance(event, Lips):
                self._lips = event
            elif isinstance(event, Nod):
                self._nods += 1

    def close(self) -> None:
        self._page.close()

    async def _view(self) -> JSONResponse:
        now, lips = time.monotonic(), self._lips
        said = self._said if now < self._shown_until else ()
        speaking = said and self._activity == "speaking"
        return JSONResponse(
            {
                "activity": self._activity,
                "expression": said[-1].expression if speaking else "neutral",
                "captions": [each.text for each in said],
                "lips": lips.openness if now < lips.ends_at else (),
                "lips_in_ms": (lips.at - now) * 1000,
                "nods": self._nods,
            }
        )
