"""Serves a page on loopback, to the holder of its token, from its own origin alone."""

import os
import re
import secrets
import socket
import threading
from collections.abc import Awaitable, Callable

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from jinja2 import Environment, PackageLoader

from robot_dialogue.core.errors import UserError

HOST = "127.0.0.1"
NAMES = (HOST, "localhost")
SHORTEST_TOKEN = 22
MAX_BODY_BYTES = 16_000


def _refusal(request: Request, token: str) -> tuple[int, str] | None:
    headers = request.headers
    host = headers.get("host", "")
    if host.partition(":")[0] not in NAMES:  # Such as a name that was made to point here.
        return 403, f"Open this page at {HOST}."
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return 403, "Another site may not use this page."
    given = headers.get("authorization", "").removeprefix("Bearer ")
    given = given or request.query_params.get("token", "")
    if not secrets.compare_digest(given.encode(errors="replace"), token.encode()):
        return 401, (
            "This address lacks its token, or has an old one. Open the whole address that was "
            "printed at start-up, with the part from ?token= to its end."
        )
    if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
        return 413, f"Send at most {MAX_BODY_BYTES} bytes, with their length."
    return None


def _guarded_app(token: str, template: str, **values: object) -> FastAPI:
    app, nonce = FastAPI(openapi_url=None), secrets.token_urlsafe()
    templates = Environment(loader=PackageLoader(__package__), autoescape=True)
    page = templates.get_template(template).render(nonce=nonce, **values)
    refused = templates.get_template("refused.html")
    headers = {
        "Content-Security-Policy": f"default-src 'none'; script-src 'nonce-{nonce}'; "
        f"style-src 'nonce-{nonce}'; connect-src 'self'; img-src data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'",
        "Cache-Control": "no-store",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }

    @app.middleware("http")
    async def admit(request: Request, serve: Callable[[Request], Awaitable[Response]]) -> Response:
        refusal = _refusal(request, token)
        if not refusal:
            response = await serve(request)
        elif request.url.path == "/":
            response = HTMLResponse(refused.render(nonce=nonce, why=refusal[1]), refusal[0])
        else:
            response = JSONResponse({"detail": refusal[1]}, refusal[0])
        response.headers.update(headers)
        return response

    @app.exception_handler(RequestValidationError)
    async def explain(_: Request, error: RequestValidationError) -> Response:
        return JSONResponse({"detail": f"{error.errors()[0]['msg']}."}, 422)

    @app.get("/")
    async def front() -> HTMLResponse:
        return HTMLResponse(page)

    return app


class Page:
    def __init__(self, what: str, port: int, template: str, **values: object) -> None:
        """Takes the port at once, so that a clash is known before the models load."""
        variable = f"ROBOT_DIALOGUE_{what.upper()}_TOKEN"
        token = os.environ.get(variable) or secrets.token_urlsafe()
        if not re.fullmatch(rf"[\w-]{{{SHORTEST_TOKEN},}}", token, re.ASCII):
            raise UserError(f"{variable} needs {SHORTEST_TOKEN} or more letters and digits.")
        try:
            self._socket = socket.create_server((HOST, port))
        except (OSError, OverflowError):
            raise UserError(f"The {what} cannot use port {port}. Choose another.") from None
        self.address = f"http://{HOST}:{self._socket.getsockname()[1]}/?token={token}"
        self.app = _guarded_app(token, template, **values)
        self.running: tuple[uvicorn.Server, threading.Thread] | None = None

    def serve(self) -> None:
        # Its logs would hold the token.
        config = uvicorn.Config(
            self.app, log_config=None, log_level="critical", ws="none", timeout_graceful_shutdown=1
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([self._socket],), daemon=True)
        thread.start()
        self.running = server, thread

    def close(self) -> None:
        if self.running:
            server, thread = self.running
            server.should_exit = True
            thread.join()
        self._socket.close()
