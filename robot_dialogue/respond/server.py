"""A model behind an OpenAI-compatible server, such as llama.cpp's or Ollama."""

import json
import os
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from typing import Any

import httpx

from robot_dialogue.core.errors import UserError
from robot_dialogue.respond.engine import Message
from robot_dialogue.respond.reasoning import OPENS, without_thoughts
from robot_dialogue.settings.config import LlmSettings

KEY_VARIABLE = "ROBOT_DIALOGUE_API_KEY"
BYTES_A_TOKEN = 3  # Fewer than English needs, so that the estimate errs on the safe side.
TOKENS_A_MESSAGE = 6
LOAD_TIMEOUT_S = 120  # The first request may make the server load its model.
PROBE_TOKENS = 16
# Ollama's switch, then llama.cpp's and vLLM's. A server may refuse one that it does not know.
NO_THINKING: tuple[dict[str, Any], ...] = (
    {},
    {"reasoning_effort": "none"},
    {"chat_template_kwargs": {"enable_thinking": False}},
)


def _reasons(message: dict[str, Any]) -> bool:
    return any((message.get(key) or "").strip() for key in ("reasoning", "reasoning_content"))


class ServerModel:
    def __init__(self, settings: LlmSettings) -> None:
        self._settings, self._options = settings, NO_THINKING[0]
        key = os.environ.get(KEY_VARIABLE)
        self._client = httpx.Client(
            base_url=str(settings.server.url),
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=settings.timeout_s,
            trust_env=False,  # What people confide must not follow a proxy variable.
        )

    def stop_it_reasoning(self) -> None:
        """Thoughts would use up llm.max_tokens and the person's patience before a word is said."""
        for self._options in NO_THINKING:
            with suppress(httpx.HTTPError, ValueError, LookupError, TypeError):
                answer = self._ask([Message(role="user", content="Hello.")], PROBE_TOKENS)
                message = answer["choices"][0]["message"]
                text, apart = message.get("content") or "", _reasons(message)
                if not apart and (OPENS not in text or "".join(without_thoughts([text])).strip()):
                    return
        raise UserError(
            f"{self._settings.server.model} reasons before it answers, and the server would not "
            "turn that off. Set llm.server.model to an instruct model."
        )

    def _ask(self, messages: list[Message], max_tokens: int) -> Any:
        body = self._body(messages, max_tokens=max_tokens)
        response = self._client.post("chat/completions", json=body, timeout=LOAD_TIMEOUT_S)
        return response.raise_for_status().json()

    def count_tokens(self, messages: list[Message]) -> int:
        return sum(len(m["content"].encode()) // BYTES_A_TOKEN + TOKENS_A_MESSAGE for m in messages)

    def keeps_system_prompt(self, messages: list[Message]) -> bool:
        """The server hides its template, but its token count must grow with the profile."""
        without = self._prompt_tokens([Message(role="system", content="."), *messages[1:]])
        grown = self._prompt_tokens(messages) - without
        return grown >= len(messages[0]["content"].split()) - 2 or not messages[0]["content"]

    def _prompt_tokens(self, messages: list[Message]) -> int:
        try:
            return int(self._ask(messages, 1)["usage"]["prompt_tokens"])
        except (httpx.HTTPError, ValueError, LookupError, TypeError) as error:
            cause = str(error).partition("\n")[0]
            raise UserError(
                f"No usable answer from the LLM server at {self._settings.server.url} ({cause}). "
                f"Start it, and check llm.server.url (it usually ends in /v1), llm.server.model "
                f"and {KEY_VARIABLE}."
            ) from None

    def _body(self, messages: list[Message], **options: Any) -> dict[str, Any]:
        return {
            "model": self._settings.server.model,
            "messages": messages,
            "temperature": self._settings.temperature,
            "max_tokens": self._settings.max_tokens,
            **self._options,
            **options,
        }

    def prime(self, messages: list[Message], wanted: Callable[[], bool]) -> None:
        """A server keeps its own cache, and may charge for each request."""

    def stream(
        self, messages: list[Message], opening: str, seed: int, unlike: Sequence[str] = ()
    ) -> Generator[str, None, None]:
        if opening:  # Servers differ on continuing a begun reply, so it is asked for.
            asked = f'{messages[-1]["content"]}\n\n(Begin your reply with "{opening}".)'
            messages = [*messages[:-1], Message(role="user", content=asked)]
        body = self._body(messages, seed=seed, stream=True)
        with self._client.stream("POST", "chat/completions", json=body) as response:
            for line in response.raise_for_status().iter_lines():
                if not line.startswith("data:") or line.endswith("[DONE]"):
                    continue
                for choice in json.loads(line.removeprefix("data:"))["choices"]:
                    if _reasons(choice["delta"]):
                        raise ValueError("the model has begun to reason")
                    ended = choice.get("finish_reason") == "stop"
                    yield (choice["delta"].get("content") or "") + ("\n" if ended else "")
