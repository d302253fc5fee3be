"""A GGUF model in this process, through llama-cpp-python. One thread may use it at a time."""

import json
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, redirect_stderr
from io import StringIO
from pathlib import Path
from typing import Any, cast

import gguf
import numpy as np
from jinja2 import TemplateError
from llama_cpp import GGML_TYPE_Q8_0, Llama, LogitsProcessorList
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from numpy.typing import NDArray

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import digest
from robot_dialogue.respond.engine import Message
from robot_dialogue.respond.reasoning import with_thinking_over
from robot_dialogue.settings.config import LlmSettings

REPEAT_PENALTY = 1.1
REPLIES_NOT_ECHOED = 4  # A reply does not begin with the same three words as any of these.
READING_STEP = 32  # Tokens. A prompt can be abandoned between steps.
# After "you feel", a small model names a feeling well, but "like you're" leads it to judge.
NOT_A_FEELING = ("like", "that", "as", "you", "your", "it", "I", "the", "this", "there", "we")
LEARNT_KEY = "robot_dialogue.learnt"  # In an adapter: the starts of the prompts it was tuned for.


def mark(messages: list[Message]) -> str:
    return digest(messages)[:16]


def _barring(runs: list[list[int]], start: int) -> LogitsProcessorList | None:
    def bar(so_far: NDArray[np.intc], logits: NDArray[np.single]) -> NDArray[np.single]:
        written = so_far[start:].tolist()
        logits[[run[-1] for run in runs if run[:-1] == written]] = -np.inf
        return logits

    return LogitsProcessorList([bar]) if runs else None


class LlamaModel:
    def __init__(
        self, path: Path, settings: LlmSettings, threads: int, adapter: Path | None = None
    ) -> None:
        self._settings = settings
        self._learnt: list[tuple[int, str]] = (
            json.loads(gguf.GGUFReader(adapter).fields[LEARNT_KEY].contents()) if adapter else []
        )
        with redirect_stderr(StringIO() if adapter else sys.stderr):  # It warns of each matrix.
            self._llama = Llama(
                str(path),
                n_ctx=settings.context_tokens,
                n_gpu_layers=settings.gpu_layers,
                n_threads=threads,
                n_threads_batch=threads,
                n_batch=2 * READING_STEP,
                use_mmap=False,  # Four-bit weights are repacked, and would be held twice.
                lora_path=str(adapter) if adapter else None,
                # Eight-bit keys save 90 MB. Not every model's heads allow them; the tuned one's do.
                type_k=GGML_TYPE_Q8_0 if adapter else None,
                verbose=False,
            )
        template = self._llama.metadata.get("tokenizer.chat_template")
        if not template:
            raise UserError(f"{path} has no chat template. Set models.llm to an instruct model.")
        self._format = Jinja2ChatFormatter(
            template,
            eos_token=self._token_text(self._llama.token_eos()),
            bos_token=self._token_text(self._llama.token_bos()),
        )

    def _token_text(self, token: int) -> str:
        return self._llama.detokenize([token], special=True).decode() if token >= 0 else ""

    def _shown(self, messages: list[Message]) -> list[Message]:
        """An adapter needs no examples of a manner that it has learnt, so they cannot leak."""
        known = (count for count, learnt in self._learnt if mark(messages[:count]) == learnt)
        return [messages[0], *messages[max(known, default=1) :]]

    def _render(self, messages: list[Message]) -> str:
        shown = cast(Any, self._shown(messages))
        return with_thinking_over(self._format(messages=shown, enable_thinking=False).prompt)

    def _tokens(self, prompt: str) -> list[int]:
        return self._llama.tokenize(prompt.encode(), add_bos=False, special=True)

    def count_tokens(self, messages: list[Message]) -> int:
        return len(self._tokens(self._render(messages)))

    def keeps_system_prompt(self, messages: list[Message]) -> bool:
        try:
            return messages[0]["content"] in self._render(messages)
        except (TemplateError, ValueError):  # Some templates refuse the system role outright.
            return False

    def prime(self, messages: list[Message], wanted: Callable[[], bool]) -> None:
        tokens = self._tokens(self._render(messages).rpartition(messages[-1]["content"][-1])[0])
        if all(wanted() for _ in self._read_most_of(tokens)):
            next(self._llama.generate(tokens))

    def _read_most_of(self, tokens: list[int]) -> Iterator[str]:
        llama = self._llama
        cached = Llama.longest_token_prefix(llama.input_ids[: llama.n_tokens].tolist(), tokens)
        yield ""
        for end in range(cached + READING_STEP, len(tokens) - READING_STEP // 2, READING_STEP):
            next(llama.generate(tokens[:end]))
            yield ""

    def _barred(
        self, messages: list[Message], opening: str, unlike: Sequence[str]
    ) -> list[list[int]]:
        """Runs of tokens that the reply may not go on with. A small model falls into a formula."""
        if opening.endswith("feel"):
            runs = map(self._tokens, [*(f" {word}" for word in NOT_A_FEELING), ".", ","])
            return [run for run in runs if len(run) == 1]
        replies = [each["content"].split() for each in messages if each["role"] == "assistant"]
        starts = (" ".join(words[:3]) for words in replies[-REPLIES_NOT_ECHOED:] if len(words) > 3)
        firsts = [self._tokens(sentence)[:1] for sentence in unlike]
        return [] if opening else [*map(self._tokens, starts), *firsts]

    def stream(
        self, messages: list[Message], opening: str, seed: int, unlike: Sequence[str] = ()
    ) -> Generator[str, None, None]:
        tokens = self._tokens(self._render(messages) + opening)
        yield from self._read_most_of(tokens)
        barred = self._barred(self._shown(messages), opening, unlike)
        chunks = self._llama.create_completion(
            tokens,
            max_tokens=self._settings.max_tokens,
            temperature=self._settings.temperature,
            repeat_penalty=REPEAT_PENALTY,
            seed=seed,
            logits_processor=_barring(barred, len(tokens)),
            stream=True,
        )
        yield opening
        with closing(cast(Generator[Any, None, None], chunks)) as stream:
            for chunk in stream:
                choice = chunk["choices"][0]
                yield choice["text"] + ("\n" if choice["finish_reason"] == "stop" else "")
