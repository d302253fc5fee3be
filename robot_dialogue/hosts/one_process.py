"""The host that runs the guard and its workers in one process. It only delivers events."""

import logging
import queue
import threading
import time
from collections.abc import Callable, Iterator

from robot_dialogue.audio.streams import Sink, Source
from robot_dialogue.core.events import (
    RECIPIENTS,
    FromGuard,
    Heard,
    Role,
    ToGuard,
    TurnRecord,
    Worker,
)
from robot_dialogue.core.worker import POLL_S
from robot_dialogue.listen.listener import Listener
from robot_dialogue.listen.utterances import UtteranceFinder
from robot_dialogue.respond.engine import LanguageModel
from robot_dialogue.respond.responder import Responder
from robot_dialogue.settings.config import LlmSettings
from robot_dialogue.speak.speaker import Speaker, Voice
from robot_dialogue.turns.guard import Guard

INBOX_SIZE = 256


class Pipeline:
    """The guard runs on whichever thread is reading `events`."""

    def __init__(
        self,
        guard: Guard,
        model: LanguageModel,
        llm: LlmSettings,
        voice: Voice,
        sink: Sink,
        watch: Callable[[list[FromGuard], str | None], None] = lambda *_: None,
    ) -> None:
        """`watch` gets the guard's events once the workers have them, and any problem."""
        self._guard, self._watch = guard, watch
        self._inbox: queue.Queue[ToGuard | None] = queue.Queue(INBOX_SIZE)
        self._closed = threading.Event()
        self._problems: set[str] = set()
        self._listener: Listener | None = None
        self._workers: dict[Role, Worker] = {
            "speaker": Speaker(voice, sink, self.send),
            "responder": Responder(model, llm, self.send),
        }

    def __enter__(self) -> "Pipeline":
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        for worker in self._workers.values():
            worker.close()

    def listen(self, source: Source, finder: UtteranceFinder) -> None:
        self._listener = self._workers["listener"] = Listener(source, finder, self.send)

    def send(self, event: ToGuard | None) -> None:
        """With no event, it only wakes `events`."""
        while not self._closed.is_set():
            try:
                return self._inbox.put(event, timeout=POLL_S)
            except queue.Full:
                continue
        return None

    def events(self, more_to_come: Callable[[], bool] = lambda: False) -> Iterator[FromGuard]:
        """Runs the conversation until there is no more to hear and no turn is open."""
        while more_to_come() or not self._inbox.empty() or self._guard.busy:
            try:
                event = self._inbox.get(timeout=POLL_S)
            except queue.Empty:
                event = None
            yield from self._deliver(event)
        if self._listener and self._listener.failure:
            raise self._listener.failure

    def while_listening(self, sounding: Callable[[], bool] = lambda: True) -> Iterator[FromGuard]:
        listener = self._listener
        return self.events(lambda: listener is not None and listener.listening and sounding())

    def type_in(self, text: str) -> Iterator[FromGuard]:
        self.send(Heard(text=text, ended_at=time.monotonic()))
        return self.events()

    def _deliver(self, event: ToGuard | None) -> list[FromGuard]:
        ends = (self._listener, self._workers["speaker"])
        problems = {problem for end in ends if end and (problem := end.problem)}
        for problem in problems - self._problems:
            logging.getLogger("robot_dialogue").warning(problem)
        self._problems = problems
        outputs = self._guard.handle(event, time.monotonic())
        for output in outputs:
            for role in RECIPIENTS.get(type(output), ()):
                if worker := self._workers.get(role):
                    worker.handle(output)
        self._watch(outputs, min(problems, default=None))
        return outputs


def records(events: Iterator[FromGuard]) -> list[TurnRecord]:
    return [event for event in events if isinstance(event, TurnRecord)]
