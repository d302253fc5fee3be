"""Serves the console on loopback, to the holder of a token, from its own origin alone."""

import os
import re
import secrets
import socket
import threading
import time
from collections.abc import Awaitable, Callable
from typing import Any

import uvicorn
from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from jinja2 import Environment, PackageLoader

from robot_dialogue.console.board import Board
from robot_dialogue.console.wording import CRISIS_NAMES
from robot_dialogue.documents import changed
from robot_dialogue.errors import UserError
from robot_dialogue.events import MAX_NOTE_CHARACTERS, OVERRULES, Operate

HOST = "127.0.0.1"
NAMES = (HOST, "localhost")
TOKEN_VARIABLE = "ROBOT_DIALOGUE_CONSOLE_TOKEN"
SHORTEST_TOKEN = 22
MAX_BODY_BYTES = 16_000
MAX_LINE_CHARACTERS = 500
MOST_ACTIONS, IN_S = 30, 2
LAST_LOOK_S = 0.8  # Lets the page learn that the conversation has ended.


def _refusal(request: Request, token: str) -> tuple[int, str] | None:
    headers = request.headers
    host = headers.get("host", "")
    if host.partition(":")[0] not in NAMES:  # Such as a name that was made to point here.
        return 403, f"Open the console at {HOST}."
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return 403, "Another site may not use the console."
    given = headers.get("authorization", "").removeprefix("Bearer ")
    given = given or request.query_params.get("token", "")
    if not secrets.compare_digest(given.encode(errors="replace"), token.encode()):
        return 401, "Open the address that was printed at start-up, with its token."
    if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
        return 413, f"Send at most {MAX_BODY_BYTES} bytes, with their length."
    return None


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


def make_app(board: Board, token: str, send: Callable[[Operate], None]) -> FastAPI:
    app, nonce = FastAPI(openapi_url=None), secrets.token_urlsafe()
    templates = Environment(loader=PackageLoader(__package__), autoescape=True)
    page = templates.get_template("page.html").render(
        nonce=nonce,
        longest_line=MAX_LINE_CHARACTERS,
        longest_note=MAX_NOTE_CHARACTERS,
        crises=CRISIS_NAMES,
    )
    headers = {
        "Content-Security-Policy": f"default-src 'none'; script-src 'nonce-{nonce}'; "
        f"style-src 'nonce-{nonce}'; connect-src 'self'; img-src data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'",
        "Cache-Control": "no-store",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    recent: list[float] = []

    @app.middleware("http")
    async def admit(request: Request, serve: Callable[[Request], Awaitable[Response]]) -> Response:
        refusal = _refusal(request, token)
        response = (
            JSONResponse({"detail": refusal[1]}, refusal[0]) if refusal else await serve(request)
        )
        response.headers.update(headers)
        return response

    @app.exception_handler(RequestValidationError)
    async def explain(_: Request, error: RequestValidationError) -> Response:
        return JSONResponse({"detail": f"{error.errors()[0]['msg']}."}, 422)

    @app.get("/")
    async def front() -> HTMLResponse:
        return HTMLResponse(page)

    @app.get("/view")
    async def view(page: str = "", after: int = 0) -> JSONResponse:
        return JSONResponse(board.view(page, after))

    @app.post("/action", status_code=202)
    def act(order: Operate) -> dict[str, Any]:
        now = time.monotonic()
        recent[:] = [at for at in recent if at > now - IN_S]
        if len(recent) >= MOST_ACTIONS:
            raise HTTPException(429, f"At most {MOST_ACTIONS} actions in {IN_S} s. Wait a moment.")
        recent.append(now)
        if order.action != "acknowledge":
            _check(order, board)
            send(changed(order, text=order.text.strip(), turn=None))
        elif board.acknowledge(order.turn or 0):  # Here, so that it works if the guard has hung.
            send(Operate(action="acknowledge", turn=order.turn))
        return {}

    return app


class Console:
    def __init__(self, port: int, blind: bool) -> None:
        """Takes the port at once, so that a clash is known before the models load."""
        self.board = Board(blind)
        self._token = os.environ.get(TOKEN_VARIABLE) or secrets.token_urlsafe()
        if not re.fullmatch(rf"[\w-]{{{SHORTEST_TOKEN},}}", self._token, re.ASCII):
            raise UserError(f"{TOKEN_VARIABLE} needs {SHORTEST_TOKEN} or more letters and digits.")
        try:
            self._socket = socket.create_server((HOST, port))
        except (OSError, OverflowError):
            raise UserError(f"The console cannot use port {port}. Choose another.") from None
        self.address = f"http://{HOST}:{self._socket.getsockname()[1]}/?token={self._token}"
        self._running: tuple[uvicorn.Server, threading.Thread] | None = None

    def serve(self, send: Callable[[Operate], None]) -> None:
        """`send` is called on the server's threads."""
        app = make_app(self.board, self._token, send)
        # Its logs would hold the token.
        config = uvicorn.Config(
            app, log_config=None, log_level="critical", ws="none", timeout_graceful_shutdown=1
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([self._socket],), daemon=True)
        thread.start()
        self._running = server, thread

    def close(self) -> None:
        if self._running:
            server, thread = self._running
            self.board.close_conversation()
            time.sleep(LAST_LOOK_S)
            server.should_exit = True
            thread.join()
        self._socket.close()
