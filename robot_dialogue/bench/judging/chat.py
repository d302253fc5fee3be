"""An LLM that helps the bench, as a judge or a patient: a local GGUF file or a server."""

import os
import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from robot_dialogue.bench.judging.judge import NoAnswerError
from robot_dialogue.core.errors import UserError
from robot_dialogue.models.download import sha256
from robot_dialogue.respond.engine import Message

if TYPE_CHECKING:
    from llama_cpp import Llama

CONTEXT_TOKENS = 4096
MAX_TOKENS = 800
TIMEOUT_S = 120
ATTEMPTS = 3
FIRST_PAUSE_S = 0.5
MAX_RETRY_AFTER_S = 60
_REFUSED = (400, 422, 500)
Schema = dict[str, Any]


class BusyError(NoAnswerError):
    """Worth trying again, after a wait."""

    def __init__(self, cause: str, wait_s: float = 0) -> None:
        super().__init__(cause)
        self.wait_s = min(wait_s, MAX_RETRY_AFTER_S)


class Chat(Protocol):
    name: str

    def ask(
        self, messages: list[Message], seed: int, temperature: float, schema: Schema | None = None
    ) -> str: ...


def open_chat(role: str, where: str, model: str | None, threads: int) -> Chat:
    """`role` names the option, and the variable that holds the key."""
    if where.lower().startswith(("http://", "https://")):
        if not model:
            raise UserError(f"--{role} is a server, so name its model with --{role}-model.")
        return ServerChat(where, model, f"ROBOT_DIALOGUE_{role.upper()}_KEY")
    if not (path := Path(where).expanduser()).is_file():
        raise UserError(f"--{role}: '{where}' is neither a .gguf file nor an http(s) address.")
    return LocalChat(path, threads)


class ServerChat:
    def __init__(self, address: str, model: str, key_variable: str) -> None:
        try:
            url = httpx.URL(address)
        except httpx.InvalidURL as error:
            raise UserError(f"The server's address is not valid ({error}). Correct it.") from None
        if url.userinfo or url.query:
            raise UserError(f"Give the address with no key or query. Put a key in {key_variable}.")
        key = os.environ.get(key_variable, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise UserError(f"{key_variable} holds a character that no key has. Copy it again.")
        self.name, self._model, self._key_variable = f"{model} at {url}", model, key_variable
        self._form = 0
        self._client = httpx.Client(
            base_url=url,
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=TIMEOUT_S,
            trust_env=url.scheme == "https",  # A proxy may carry what it cannot read.
        )

    def ask(
        self, messages: list[Message], seed: int, temperature: float, schema: Schema | None = None
    ) -> str:
        # Reasoning models refuse a temperature and max_tokens, and llama-cpp-python's server
        # knows only an older spelling of the schema. The form that works is kept.
        named = {"name": "marks", "strict": True, "schema": schema}
        newer = {"response_format": {"type": "json_schema", "json_schema": named}} if schema else {}
        older = {"response_format": {"type": "json_object", "schema": schema}} if schema else {}
        sampling: Schema = {"temperature": temperature, "max_tokens": MAX_TOKENS}
        forms: list[Schema] = [sampling | newer, newer, sampling | older]
        body = {"model": self._model, "messages": messages, "seed": seed}
        response = self._post(body | forms[self._form])
        for form in range(len(forms)) if response.status_code in _REFUSED else ():
            if (
                form != self._form
                and (other := self._post(body | forms[form])).status_code not in _REFUSED
            ):
                response, self._form = other, form
                break
        # The body is never quoted, because servers echo the key in their errors.
        refusal = f"{self.name} answered HTTP {response.status_code}"
        if response.status_code in (408, 429) or response.is_server_error:
            wait = response.headers.get("retry-after", "")
            raise BusyError(refusal, int(wait) if wait.isdecimal() else 0)
        if response.status_code in _REFUSED:
            named_part = re.search(r'"param":\s*"([a-z_.]{1,30})"', response.text)
            what = f"the parameter '{named_part[1]}'" if named_part else "the request"
            raise NoAnswerError(f"{refusal}: it refused {what}; choose a model that gives JSON")
        if not response.is_success:
            raise NoAnswerError(
                f"{refusal}; check the address (it usually ends in /v1), the model "
                f"and {self._key_variable}"
            )
        try:
            return str(response.json()["choices"][0]["message"]["content"] or "")
        except (ValueError, LookupError, TypeError):
            raise BusyError(f"{self.name} sent no chat completion") from None

    def _post(self, body: dict[str, Any]) -> httpx.Response:
        try:
            return self._client.post("chat/completions", json=body)
        except httpx.HTTPError as error:
            raise BusyError(f"{self.name} could not be reached ({type(error).__name__})") from None


class LocalChat:
    def __init__(self, path: Path, threads: int) -> None:
        self.name, self._path, self._threads = f"{path.name} {sha256(path)[:12]}", path, threads

    @cached_property
    def _llama(self) -> "Llama":
        from llama_cpp import Llama

        return Llama(
            str(self._path),
            n_ctx=CONTEXT_TOKENS,
            n_threads=self._threads,
            n_threads_batch=self._threads,
            verbose=False,
        )

    def ask(
        self, messages: list[Message], seed: int, temperature: float, schema: Schema | None = None
    ) -> str:
        try:
            answer: Any = self._llama.create_chat_completion(
                cast(Any, messages),
                seed=seed,
                temperature=temperature,
                max_tokens=MAX_TOKENS if schema else MAX_TOKENS // 10,
                response_format={"type": "json_object", "schema": schema} if schema else None,
            )
        except (ValueError, RuntimeError) as error:
            raise NoAnswerError(f"{self.name} failed ({error})") from None
        return str(answer["choices"][0]["message"]["content"] or "")


def _pause(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    return max(getattr(error, "wait_s", 0), FIRST_PAUSE_S * 2.0 ** (state.attempt_number - 1))


def attempts() -> Retrying:
    return Retrying(
        retry=retry_if_exception_type(BusyError),
        stop=stop_after_attempt(ATTEMPTS),
        wait=_pause,
        reraise=True,
    )
