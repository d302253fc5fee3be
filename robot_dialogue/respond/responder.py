"""The worker that turns a request into draft sentences."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice, takewhile

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import (
    Cancel,
    Draft,
    DraftEnded,
    FromGuard,
    Generate,
    Prime,
    Proceed,
    ToGuard,
)
from robot_dialogue.core.text import for_speech, stream_sentences
from robot_dialogue.core.worker import JobThread
from robot_dialogue.respond.engine import LanguageModel, Message
from robot_dialogue.respond.pace import Pace
from robot_dialogue.respond.prompt import chat, fit
from robot_dialogue.respond.reasoning import without_thoughts
from robot_dialogue.settings.config import LlmSettings
from robot_dialogue.settings.profiles import Profile

RESERVED_FOR_OPENING = 32
RESERVED_FOR_TALK = 400
LONGEST_REST_S = 1.0
PRIMING_DELAY_S = 0.05  # A reset or a new turn often follows at once.
PLACEHOLDER = "\N{OBJECT REPLACEMENT CHARACTER}"


def prove_profile(model: LanguageModel, profile: Profile, settings: LlmSettings) -> None:
    """Refuses to start unless each of the profile's prompts reaches the model whole."""
    for variant in profile.variants():
        messages = chat(variant.prompt or "", variant.examples, "Hello.")
        if not model.keeps_system_prompt(messages):
            raise UserError(
                f"This model's chat template drops the system message, and with it the profile "
                f"'{profile.name}'. Choose a model whose template has a system role."
            )
        needed = model.count_tokens(messages) + RESERVED_FOR_TALK + settings.max_tokens
        if needed > settings.context_tokens:
            raise UserError(
                f"The profile '{profile.name}' leaves no room to talk. "
                f"Shorten it, or raise llm.context_tokens to at least {needed}."
            )


def warm_up(model: LanguageModel, profile: Profile) -> None:
    """Has the model read the profile now, so that the first person need not wait for that."""
    with closing(
        model.stream(chat(profile.prompt or "", profile.examples, "Hello."), "", 0)
    ) as reply:
        next(filter(None, reply), None)


def _messages(model: LanguageModel, request: Generate, settings: LlmSettings) -> list[Message]:
    budget = settings.context_tokens - settings.max_tokens - RESERVED_FOR_OPENING
    return fit(request, model.count_tokens, budget)


def draft_sentences(
    model: LanguageModel,
    request: Generate,
    settings: LlmSettings,
    wanted: Callable[[], bool] = lambda: True,
) -> Iterator[str]:
    messages = _messages(model, request, settings)
    # The profile can change after start-up. A server would have to be asked, which takes too long.
    if settings.engine == "llama_cpp" and not model.keeps_system_prompt(messages):
        raise ValueError("the chat template drops the profile")

    def written(opening: str, first: int, end: int) -> Iterator[str]:
        with closing(model.stream(messages, opening, request.seed, request.unlike)) as pieces:
            sentences = stream_sentences(without_thoughts(takewhile(lambda _: wanted(), pieces)))
            yield from islice(_with_lead_ins(filter(for_speech, sentences)), first, end)

    if not request.leads or settings.engine != "llama_cpp":  # A server cannot go on from a lead.
        yield from written(request.opening, 0, request.max_sentences)
        return
    so_far: list[str] = []
    for at, lead in enumerate((request.opening, *request.leads)):
        if not (sentence := "".join(written(" ".join([*so_far, lead]), at, at + 1))):
            return
        so_far.append(sentence)
        yield sentence
        if sentence.endswith("?"):  # It is the person's turn.
            return


def _with_lead_ins(sentences: Iterator[str]) -> Iterator[str]:
    """A line that ends in a colon means nothing until what it leads to has been written."""
    lead_in = ""
    for sentence in sentences:
        if for_speech(sentence).endswith(":"):
            lead_in = f"{sentence}\n"
        else:
            yield lead_in + sentence
            lead_in = ""


class Responder:
    def __init__(
        self, model: LanguageModel, settings: LlmSettings, emit: Callable[[ToGuard], None]
    ) -> None:
        self._model, self._settings, self._emit = model, settings, emit
        self._proceed = threading.Event()
        self._latest_id = -1
        self._pace = Pace()
        self._thread: JobThread[Generate | Prime] = JobThread("The LLM", self._run, self._fail)

    @property
    def problem(self) -> str | None:
        return self._pace.problem

    @property
    def stalled_s(self) -> float:
        return self._pace.stalled_s

    def handle(self, event: FromGuard) -> None:
        if isinstance(event, Generate | Prime):
            self._latest_id = event.turn_id
            self._thread.submit(event)
        elif isinstance(event, Cancel):
            self._thread.cancel(event.turn_id)
        if isinstance(event, Proceed | Cancel) and event.turn_id >= self._latest_id:
            self._proceed.set()

    def close(self) -> None:
        self._thread.close()

    def _run(self, job: Generate | Prime) -> None:
        def wanted() -> bool:
            self._pace.step()
            return self._thread.wanted(job) and job.turn_id == self._latest_id

        with self._pace.working():
            if isinstance(job, Generate):
                self._draft(job, wanted)
            else:
                self._prime(job, wanted)

    def _prime(self, job: Prime, wanted: Callable[[], bool]) -> None:
        time.sleep(PRIMING_DELAY_S)
        fields = job.model_dump(exclude={"type", "text"})
        request = Generate(**fields, text=job.text + PLACEHOLDER, max_sentences=0, seed=0)
        self._model.prime(_messages(self._model, request, self._settings), wanted)

    def _draft(self, request: Generate, wanted: Callable[[], bool]) -> None:
        self._proceed.clear()
        sentences = draft_sentences(self._model, request, self._settings, wanted)
        for number, sentence in enumerate(sentences, 1):
            self._emit(Draft(turn_id=request.turn_id, text=sentence))
            if number == 1 < request.max_sentences and wanted():
                self._pace.rest()
                self._proceed.wait(LONGEST_REST_S)
        self._emit(DraftEnded(turn_id=request.turn_id))

    def _fail(self, job: Generate | Prime) -> None:
        self._emit(DraftEnded(turn_id=job.turn_id, failed=True))
