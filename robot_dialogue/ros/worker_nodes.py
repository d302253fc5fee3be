"""The three nodes that each hold one worker."""

from collections.abc import Callable
from functools import partial

from robot_dialogue import engines
from robot_dialogue.audio.devices import Loudspeaker, Microphone
from robot_dialogue.audio.memory import AudioEnds
from robot_dialogue.config import Settings
from robot_dialogue.events import Cancel, Event, Generate, Role, Say, State, ToGuard, Worker
from robot_dialogue.listen.listener import Listener
from robot_dialogue.profiles import load_profile
from robot_dialogue.respond.responder import Responder
from robot_dialogue.ros.link import Link
from robot_dialogue.ros.node import NODE_OF, DialogueNode
from robot_dialogue.speak.speaker import Speaker

MakeWorker = Callable[[Callable[[ToGuard], None]], Worker]


def _listener(settings: Settings, ends: AudioEnds | None) -> MakeWorker:
    finder = engines.load_finder(settings)
    return lambda emit: Listener(
        ends.source if ends else Microphone(settings.audio.microphone), finder, emit
    )


def _responder(settings: Settings, _: AudioEnds | None) -> MakeWorker:
    model = engines.load_language_model(settings, load_profile(settings.profile))
    return partial(Responder, model, settings.llm)


def _speaker(settings: Settings, ends: AudioEnds | None) -> MakeWorker:
    voice = engines.load_voice(settings)
    return lambda emit: Speaker(
        voice,
        ends.sink(voice.rate) if ends else Loudspeaker(settings.audio.speaker, voice.rate),
        emit,
    )


_LOADERS: dict[Role, Callable[[Settings, AudioEnds | None], MakeWorker]] = {
    "listener": _listener,
    "responder": _responder,
    "speaker": _speaker,
}


class WorkerNode(DialogueNode):
    def __init__(
        self, role: Role, settings: Settings | None = None, ends: AudioEnds | None = None
    ) -> None:
        super().__init__(NODE_OF[role], settings)
        self._role, self._ends = role, ends
        self._latest_turn = -1

    def load(self, settings: Settings) -> None:
        self._make_worker = _LOADERS[self._role](settings, self._ends)

    def unload(self) -> None:
        del self._make_worker

    def start(self) -> None:
        self._link = Link(self, self._role, "worker", self._obey, self._guard_changed)
        try:
            self._worker = self._make_worker(self._link.send)
        except Exception:
            self._link.close()
            raise

    def stop(self) -> None:
        self._link.close()
        self._worker.close()
        del self._worker

    def problem(self) -> str | None:
        if isinstance(self._worker, Listener) and self._worker.failure:
            return str(self._worker.failure)
        return None if self._link.up else "No word from safety_node."

    def _obey(self, event: Event) -> None:
        if isinstance(event, Generate | Say):
            self._latest_turn = event.turn_id
        if isinstance(event, Generate | Say | Cancel | State):
            self._worker.handle(event)

    def _guard_changed(self, present: bool) -> None:
        if not present:  # With the guard gone, nothing more is said.
            self._worker.handle(Cancel(turn_id=self._latest_turn))
            self._worker.handle(State(activity="paused"))
