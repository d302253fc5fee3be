"""The operator's console: its page, and what it may ask of the robot."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import FastAPI, Header, HTTPException
from fastapi.responses import JSONResponse

from robot_dialogue.console.board import Board
from robot_dialogue.console.serving import Page
from robot_dialogue.console.wording import CRISIS_NAMES
from robot_dialogue.core.events import MAX_NOTE_CHARACTERS, OVERRULES, Operate
from robot_dialogue.core.records import changed

MAX_LINE_CHARACTERS = 500
MOST_ACTIONS, IN_S = 30, 2
KEYS_KEPT = 200
LAST_LOOK_S = 0.8  # Lets the page learn that the conversation has ended.


def _check(order: Operate, board: Board) -> None:
    most = MAX_NOTE_CHARACTERS if order.action == "note" else MAX_LINE_CHARACTERS
    if order.action in ("note", "say", "override") and not 0 < len(order.text.strip()) <= most:
        raise HTTPException(422, f"Type from 1 to {most} characters.")
    if order.action == "end" and board.alerts:
        raise HTTPException(409, "Acknowledge the alert first.")
    if (
        board.ended and order.action not in OVERRULES
    ):  # Between participants, there may be a crisis.
        raise HTTPException(409, "No conversation is running.")


def _add_routes(app: FastAPI, board: Board, send: Callable[[Operate], None]) -> None:
    recent: list[float] = []
    done: deque[str] = deque(maxlen=KEYS_KEPT)
    one_at_a_time = threading.Lock()

    @app.get("/view")
    async def view(page: str = "", after: int = 0) -> JSONResponse:
        return JSONResponse(board.view(page, after))

    @app.post("/discard")
    async def discard() -> dict[str, Any]:
        board.discard_refusal()
        return {}

    @app.post("/action", status_code=202)
    def act(order: Operate, idempotency_key: Annotated[str, Header()] = "") -> dict[str, Any]:
        """What is sent again with the same key, after an answer was lost, is done once."""
        now = time.monotonic()
        recent[:] = [at for at in recent if at > now - IN_S]
        if len(recent) >= MOST_ACTIONS:
            raise HTTPException(429, f"At most {MOST_ACTIONS} actions in {IN_S} s. Wait a moment.")
        recent.append(now)
        if order.action != "acknowledge":
            _check(order, board)
            with one_at_a_time:
                is_new = not idempotency_key or idempotency_key not in done
                done.append(idempotency_key)
            if is_new:
                send(changed(order, text=order.text.strip(), turn=None))
        elif board.acknowledge(order.turn or 0):  # Here, so that it works if the guard has hung.
            send(Operate(action="acknowledge", turn=order.turn))
            if board.stalled:
                raise HTTPException(
                    504, "The robot is not responding, so that has not reached it yet."
                )
        return {}


class Console:
    def __init__(self, port: int, blind: bool) -> None:
        self.board = Board(blind)
        limits = {"longest_line": MAX_LINE_CHARACTERS, "longest_note": MAX_NOTE_CHARACTERS}
        self._page = Page("console", port, "page.html", crises=CRISIS_NAMES, **limits)
        self.address = self._page.address

    def serve(self, send: Callable[[Operate], None]) -> None:
        """`send` is called on the server's threads."""
        _add_routes(self._page.app, self.board, send)
        self._page.serve()

    def close(self) -> None:
        if self._page.running:
            self.board.close_conversation()
            time.sleep(LAST_LOOK_S)
        self._page.close()
